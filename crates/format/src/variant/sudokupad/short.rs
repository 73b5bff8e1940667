//! SudokuPad's shortened JSON: short bare keys, single quotes, `t` and `f`, and nothing for `{}`.

use serde_json::{Map, Value};

/// How deep brackets may go.
const DEEPEST: usize = 16;

const KEYS: [(&str, &str); 21] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
    ("te", "text"),
    ("t", "title"),
    ("ct", "center"),
    ("wp", "wayPoints"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("th", "thickness"),
    ("hl", "headLength"),
    ("fs", "fontSize"),
];

/// The same as JSON with long keys. Numbers stay text, since a colour such as `000100` looks like one.
pub(super) fn parse(mut text: &str) -> Option<Value> {
    let value = value(&mut text, 0)?;
    text.trim().is_empty().then_some(value)
}

/// Passes `mark`, if the text starts with it.
fn eat(text: &mut &str, mark: char) -> bool {
    text.trim_start().strip_prefix(mark).map(|rest| *text = rest).is_some()
}

fn value(text: &mut &str, depth: usize) -> Option<Value> {
    if depth > DEEPEST {
        None
    } else if eat(text, '[') {
        let mut items = Vec::new();
        if !eat(text, ']') {
            while items.is_empty() || eat(text, ',') {
                let is_empty = text.trim_start().starts_with([',', ']']);
                items.push(if is_empty { Map::new().into() } else { value(text, depth + 1)? });
            }
            eat(text, ']').then_some(())?;
        }
        Some(items.into())
    } else if eat(text, '{') {
        let mut members = Map::new();
        while !eat(text, '}') {
            (members.is_empty() || eat(text, ',')).then_some(())?;
            let key = quoted(text).or_else(|| bare(text))?;
            let key = KEYS.iter().find(|it| it.0 == key).map_or(key, |it| it.1.to_owned());
            eat(text, ':').then_some(())?;
            members.insert(key, value(text, depth + 1)?);
        }
        Some(members.into())
    } else if text.trim_start().starts_with(['\'', '"']) {
        quoted(text).map(Value::from)
    } else {
        Some(match &*bare(text)? {
            "t" | "true" => true.into(),
            "f" | "false" => false.into(),
            "null" => Value::Null,
            word => word.into(),
        })
    }
}

fn bare(text: &mut &str) -> Option<String> {
    let (word, rest) = text.split_at(text.find([',', ':', ']', '}'])?);
    *text = rest;
    Some(word.trim().to_owned())
}

fn quoted(text: &mut &str) -> Option<String> {
    let mut characters = text.trim_start().chars();
    let quote = characters.next().filter(|it| matches!(it, '\'' | '"'))?;
    let mut string = String::new();
    loop {
        match characters.next()? {
            '\\' => {
                string.push(characters.next().map(|it| if "nrt".contains(it) { ' ' } else { it })?)
            }
            character if character == quote => break,
            character => string.push(character),
        }
    }
    *text = characters.as_str();
    Some(string)
}
