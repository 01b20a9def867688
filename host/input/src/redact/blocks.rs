//! Finds secrets in YAML inside a string, such as a ConfigMap's data, by the lines around them.
//!
//! It uses indentation and does not parse, so that the rest of the text stays as it was written.

use std::ops::Range;

use super::names::{ends_as_credential, has_word, mentions_credential};

/// The spans of `text` to remove.
pub fn secrets(text: &str) -> Vec<Range<usize>> {
    let mut offset = 0;
    let lines = text.split_inclusive('\n').map(|line| {
        offset += line.len();
        Line::new(line, offset - line.len())
    });
    let lines: Vec<Line> = lines.filter(|line| !line.body.is_empty()).collect();
    let has_secret = lines.iter().any(|line| (line.key, line.value()) == ("kind", "Secret"));

    let (mut spans, mut parents, mut name) = (Vec::new(), Vec::<&Line>::new(), "");
    for (index, line) in lines.iter().enumerate() {
        parents.truncate(parents.iter().take_while(|parent| parent.indent < line.indent).count());
        let nested = lines[index + 1..].iter().take_while(|next| next.indent > line.indent);
        let is_secret = match (line.key, line.value()) {
            (_, "true" | "false" | "\"true\"" | "\"false\"") | ("", _) => false,
            ("stringData" | "valuesObject" | "valuesContent", _) => true,
            ("data", _) => has_secret,
            ("values", value) => {
                !value.starts_with('[') && nested.clone().next().is_some_and(|first| !first.is_item)
            }
            ("value", _) => {
                let is_private =
                    |parent: &&Line| has_word(parent.key, &["env", "envs", "header", "headers"]);
                mentions_credential(name) || parents.last().is_some_and(is_private)
            }
            (key, value) => value.starts_with(['|', '>']) && ends_as_credential(key),
        };
        if is_secret {
            // The space or line break after the colon stays, and so the text stays YAML.
            let first = if line.value().is_empty() {
                nested.clone().next().map(|next| next.start)
            } else {
                Some(line.end() - line.value().len())
            };
            spans.extend(first.map(|start| start..nested.last().unwrap_or(line).end()));
        }
        if line.key == "name" || line.is_item {
            name = if line.key == "name" { line.value().trim_matches(['"', '\'']) } else { "" };
        }
        parents.push(line);
    }
    spans
}

struct Line<'a> {
    /// Without indentation and list markers.
    body: &'a str,
    /// Empty unless the line is `key: value` or `key:`.
    key: &'a str,
    start: usize,
    indent: usize,
    is_item: bool,
}

impl<'a> Line<'a> {
    fn new(line: &'a str, offset: usize) -> Self {
        let body = line.trim_start_matches([' ', '-']);
        let indent = line.len() - body.len();
        let body = body.trim_end();
        let key = body.split_once(": ").map(|(key, _)| key).or(body.strip_suffix(':'));
        Self {
            body,
            key: key.filter(|key| !key.contains(' ')).unwrap_or_default(),
            start: offset + indent,
            indent,
            is_item: line[..indent].contains('-'),
        }
    }

    fn value(&self) -> &'a str {
        self.body.split_once(": ").map_or("", |(_, value)| value.trim())
    }

    fn end(&self) -> usize {
        self.start + self.body.len()
    }
}
