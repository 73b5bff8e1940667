//! Where a JSON value ends.
//!
//! serde_json reads each record, but it stops at the first fault. This looks only at brackets and
//! quotes, so it also finds where a damaged record ends, and takes the arrays that Python prints.

use crate::text::decode;

/// How deep brackets may go inside a record, and around one.
pub(crate) const DEEPEST: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Whole,
    /// It lacks a bracket or a quote, and ends where the next record seems to start.
    Broken,
    /// The text ends first.
    Open,
}

pub(crate) struct Scan {
    pub(crate) length: usize,
    pub(crate) ending: Ending,
    pub(crate) is_too_deep: bool,
}

pub(crate) fn is_filler(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b':')
}

/// How a value starts: an object up to the end of its first key, an array up to its first cell.
/// Records that follow each other start alike.
pub(crate) fn opening(value: &[u8]) -> &[u8] {
    let head = &value[..value.len().min(64)];
    let length = match head {
        [b'{', ..] => memchr::memchr_iter(b'"', head).nth(1).map_or(0, |quote| quote + 1),
        [b'[', ..] => {
            let run = head.iter().take_while(|&&it| it == b'[' || it.is_ascii_whitespace()).count();
            let is_shallow = head[..run].iter().filter(|&&byte| byte == b'[').count() <= 3;
            if is_shallow { run + usize::from(head.get(run) == Some(&b'"')) } else { 0 }
        }
        _ => 0,
    };
    &head[..length]
}

/// The length of the string at the start of `text`, and whether it has its closing quote. Without
/// that, it ends with its line.
fn string(text: &[u8]) -> Option<(usize, bool)> {
    let mut end = 1;
    loop {
        end += memchr::memchr3(b'"', b'\n', b'\r', &text[end..])?;
        let escapes = text[..end].iter().rev().take_while(|&&byte| byte == b'\\').count();
        match text[end] {
            b'"' if escapes % 2 == 1 => end += 1,
            b'"' => return Some((end + 1, true)),
            _ => return Some((end, false)),
        }
    }
}

/// Walks the value at the start of `text`. `sibling` is the opening of the record before it.
pub(crate) fn scan(text: &[u8], sibling: &[u8]) -> Scan {
    let mut scan = Scan { length: text.len(), ending: Ending::Open, is_too_deep: false };
    let ended = |scan: Scan, length, ending| Scan { length, ending, ..scan };
    let is_end = |&byte: &u8| is_filler(byte) || b"[]{}\"".contains(&byte);
    let length = match text {
        [b'[' | b'{', ..] => None,
        [b'"', ..] => Some(string(text).map(|(length, _)| length)),
        _ => Some(text.iter().skip(1).position(is_end).map(|length| length + 1)),
    };
    if let Some(length) = length {
        return length.map_or(Scan { ..scan }, |length| ended(scan, length, Ending::Whole));
    }
    let own = opening(text);
    let openings = [own, sibling].map(|it| Some(it).filter(|it| it.first() == text.first()));
    // Where the next record starts, if this one turns out to be broken before `end`.
    let next_record = |end: usize| {
        let find = |it: &[u8]| memchr::memmem::find(&text[1..text.len().min(end + it.len())], it);
        openings.iter().flatten().filter_map(|it| find(it)).min().map(|at| at + 1)
    };
    let mut open = Vec::new();
    let (mut at, mut previous, mut is_broken) = (0, b':', false);
    while let Some(&byte) = text.get(at) {
        let is_misplaced = match byte {
            b'{' => {
                !(matches!(previous, b':' | b'[') || previous == b',' && open.last() == Some(&b'['))
            }
            // No array has its own opening inside it, unless a field comes before.
            b'[' if at > 0 && text[0] == b'[' && !own.is_empty() && text[at..].starts_with(own) => {
                own == sibling || matches!(text[at - 1], b'\n' | b'\r')
            }
            b']' => !open.contains(&b'['),
            b'}' => !open.contains(&b'{'),
            _ => false,
        };
        if is_misplaced {
            return ended(scan, next_record(at).unwrap_or(at), Ending::Broken);
        }
        at += 1;
        match byte {
            b'[' | b'{' if open.len() > DEEPEST => {
                scan.is_too_deep = true;
                return too_deep(text, scan);
            }
            b'[' | b'{' => open.push(byte),
            // In ASCII, each opening bracket is two before its closing one.
            b']' | b'}' => {
                while open.pop().is_some_and(|bracket| bracket != byte - 2) {
                    is_broken = true;
                }
            }
            b'"' => {
                let Some((length, is_closed)) = string(&text[at - 1..]) else { break };
                at += length - 1;
                let is_whole = is_closed && text.get(at).is_none_or(is_end);
                if !is_whole && !is_broken {
                    is_broken = true;
                    // Quotes are out of step from here, and may hide the brackets that follow.
                    let line =
                        at + memchr::memchr2(b'\n', b'\r', &text[at..]).unwrap_or(text.len() - at);
                    if let Some(next) = next_record(line) {
                        return ended(scan, next, Ending::Broken);
                    }
                }
            }
            _ => {}
        }
        if open.is_empty() {
            return match is_broken {
                true => ended(scan, next_record(at - 1).unwrap_or(at), Ending::Broken),
                false => ended(scan, at, Ending::Whole),
            };
        }
        previous = if byte.is_ascii_whitespace() { previous } else { byte };
    }
    scan.length = next_record(text.len()).unwrap_or(text.len());
    scan
}

/// Finds the end of a value that is too deep, by its brackets alone.
fn too_deep(text: &[u8], scan: Scan) -> Scan {
    let mut depth = 0_usize;
    let end = text.iter().position(|byte| {
        depth = depth + usize::from(b"[{".contains(byte)) - usize::from(b"]}".contains(byte));
        depth == 0
    });
    end.map_or(Scan { ..scan }, |end| Scan { length: end + 1, ending: Ending::Whole, ..scan })
}

/// The items of the array, or the members of the object, at the start of `text`: each one's key with
/// its quotes, and its value. A member whose end is unclear has all the text that is left.
pub(crate) fn children(text: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let is_object = text.starts_with(b"{");
    siblings(text.get(1..).unwrap_or_default(), is_object)
}

/// The values from the start of `rest` to the end of the array or object that they are in.
pub(crate) fn siblings(mut rest: &[u8], have_keys: bool) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut next = move |is_key: bool| {
        rest = &rest[rest.iter().position(|&byte| !is_filler(byte))?..];
        if matches!(rest[0], b']' | b'}') || is_key && rest[0] != b'"' {
            return None;
        }
        let scan = scan(rest, &[]);
        let is_unclear = have_keys && scan.ending != Ending::Whole;
        rest.split_off(..if is_unclear { rest.len() } else { scan.length })
    };
    std::iter::from_fn(move || Some((if have_keys { next(true)? } else { &[][..] }, next(false)?)))
}

/// A key without its quotes.
pub(crate) fn name(key: &[u8]) -> String {
    let key = decode(key);
    serde_json::from_str(&key).unwrap_or_else(|_| key.trim_matches('"').to_owned())
}
