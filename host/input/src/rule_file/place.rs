//! The YAML of a rule file, and where in it a mistake is.

use std::fmt::Display;

use anyhow::{Error, Result, anyhow};
use granit_parser::Parser;
use serde::de::DeserializeOwned;
use serde_saphyr::{Location, Spanned};
use upcheck_core::text::{place, printable};

/// The keys whose values are expressions.
const EXPRESSION_KEYS: [&str; 5] =
    ["require", "when", "expression", "messageExpression", "remedyExpression"];

const TAG: &str = "YAML reads a leading ! as a tag: put the whole value in double quotes";

#[derive(Clone, Copy)]
pub struct File<'a> {
    pub text: &'a str,
    pub name: &'a str,
}

impl File<'_> {
    pub fn error(self, offset: usize, message: impl Display) -> Error {
        anyhow!("{}: {}", place(self.name, self.text, offset), printable(&message.to_string()))
    }

    pub fn error_at<T>(self, value: &Spanned<T>, message: impl Display) -> Error {
        self.error(self.offset(value.defined), message)
    }

    fn line_start(self, at: Location) -> usize {
        self.text
            .split_inclusive('\n')
            .take(at.line().saturating_sub(1) as usize)
            .map(str::len)
            .sum()
    }

    pub fn offset(self, at: Location) -> usize {
        let (start, column) = (self.line_start(at), at.column().saturating_sub(1) as usize);
        self.text[start..].char_indices().nth(column).map_or(self.text.len(), |(at, _)| start + at)
    }

    /// The place of byte `offset` of `value`, which the file has somewhere after `from`. YAML may
    /// have folded, quoted or escaped it.
    pub fn find(self, from: usize, value: &str, offset: usize) -> usize {
        let (wanted, own) = (plain(value), plain(&self.text[from..]));
        let is_at = |window: &[(usize, char)]| window.iter().zip(&wanted).all(|(a, b)| a.1 == b.1);
        let start = own.windows(wanted.len().max(1)).position(is_at).filter(|_| !wanted.is_empty());
        let index = wanted.iter().position(|(at, _)| *at >= offset);
        start.map_or(from, |start| match index {
            Some(index) => from + own[start + index].0,
            None => from + own[start + wanted.len() - 1].0 + 1,
        })
    }

    /// As in Kubernetes' own files, `0644` is octal.
    pub fn documents<T: DeserializeOwned>(self) -> Result<Vec<T>> {
        let options = serde_saphyr::options! { legacy_octal_numbers: true };
        serde_saphyr::from_multiple_with_options(self.text, options).map_err(|it| self.yaml(&it))
    }

    fn yaml(self, error: &serde_saphyr::Error) -> Error {
        let message =
            error.without_snippet().render_with_formatter(&serde_saphyr::UserMessageFormatter);
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let Some(at) = error.location() else {
            return anyhow!("{}: {}", self.name, printable(message));
        };
        let start = self.line_start(at);
        let line = self.text[start..].lines().next().unwrap_or_default();
        if let Some(text) = expression(line).filter(|it| it.starts_with('!')) {
            return self.error(start + line.len() - text.len(), TAG);
        }
        let needs_quotes = expression(line)
            .is_some_and(|it| it.contains(": ") || it.starts_with(['\'', '"', '[', '{']));
        let hint = match needs_quotes {
            true => ": put the whole expression in double quotes",
            false if message.starts_with("mapping values") => {
                ": check the indentation, and put quotes around a text that holds a colon"
            }
            false => "",
        };
        self.error(self.offset(at), format_args!("{message}{hint}"))
    }

    /// YAML would take `!has(x)` for a tag, and drop it.
    pub fn refuse_tags(self) -> Result<()> {
        for (event, span) in Parser::new_from_str(self.text).map_while(Result::ok) {
            if event.tag().is_some_and(|tag| !tag.is_yaml_core_schema()) {
                let offset = span.tag_start().unwrap_or(span.start).byte_offset();
                return Err(self.error(offset.unwrap_or_default(), TAG));
            }
        }
        Ok(())
    }
}

/// The rest of a line that gives an expression.
fn expression(line: &str) -> Option<&str> {
    let (key, rest) = line.trim_start_matches([' ', '-']).split_once(": ")?;
    EXPRESSION_KEYS.contains(&key).then(|| rest.trim_start_matches(' '))
}

/// The characters that every style of YAML leaves as they are, with their places.
fn plain(text: &str) -> Vec<(usize, char)> {
    let is_escape = |at: usize, c: char| "nrt".contains(c) && text[..at].ends_with('\\');
    let is_kept =
        |&(at, c): &(usize, char)| !(c.is_whitespace() || "'\"\\".contains(c) || is_escape(at, c));
    text.char_indices().filter(is_kept).collect()
}
