//! Walking the lines of text that may not all have arrived.

use crate::RECORD_LIMIT;

/// What comes after the text at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ahead {
    /// More, perhaps.
    More,
    /// Nothing for now. A record that is whole is given out, without waiting for the lines after it.
    Pause,
    /// Nothing.
    End,
}

/// The answer depends on text that has not arrived.
pub(crate) struct NeedMore;

pub(crate) type Wait<T> = Result<T, NeedMore>;

/// A place in the text. It sees no further than one record may reach, so that what it finds never
/// depends on how much more is in the buffer.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    text: &'a [u8],
    /// Bytes passed.
    pub(crate) offset: usize,
    /// `None` if the input goes on out of reach.
    ahead: Option<Ahead>,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a [u8], ahead: Ahead) -> Cursor<'a> {
        match text.get(..=RECORD_LIMIT) {
            Some(reach) => Cursor { text: reach, offset: 0, ahead: None },
            None => Cursor { text, offset: 0, ahead: Some(ahead) },
        }
    }

    /// This cursor, for looking at text that is useful but not needed: it does not wait out a pause.
    pub(crate) fn impatient(self) -> Cursor<'a> {
        Cursor { ahead: self.ahead.filter(|&ahead| ahead != Ahead::Pause), ..self }
    }

    /// The text from here on, as far as it has arrived and is within reach.
    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.text[self.offset..]
    }

    /// Waits if more text could come within reach. Otherwise says whether the input ends there.
    pub(crate) fn wait(&self) -> Wait<bool> {
        match self.ahead {
            Some(Ahead::More | Ahead::Pause) => Err(NeedMore),
            ahead => Ok(ahead.is_some()),
        }
    }

    /// The length of all the text, but for a CR whose LF may be still to come.
    pub(crate) fn all(&self) -> Wait<usize> {
        match self.rest() {
            b"\r" => self.wait().map(|_| 1),
            rest => Ok(rest.len() - usize::from(rest.ends_with(b"\r"))),
        }
    }

    /// The next line without its ending, or `None` if there is none within reach.
    pub(crate) fn line(&mut self) -> Wait<Option<&'a [u8]>> {
        let rest = self.rest();
        let length = match line_length(rest, self.wait().is_err()) {
            Some(length) => length,
            None if self.wait()? && !rest.is_empty() => rest.len(),
            None => return Ok(None),
        };
        self.offset += length;
        let ([line @ .., b'\r', b'\n'] | [line @ .., b'\r' | b'\n'] | line) = &rest[..length];
        Ok(Some(line))
    }
}

/// The length of the first line with its LF, CRLF or CR. A CR that is last in `text` ends no line
/// yet if `more` may follow.
#[inline]
pub(crate) fn line_length(text: &[u8], more: bool) -> Option<usize> {
    let end = memchr::memchr2(b'\n', b'\r', text)?;
    match text[end..] {
        [b'\r', b'\n', ..] => Some(end + 2),
        [b'\r'] if more => None,
        _ => Some(end + 1),
    }
}
