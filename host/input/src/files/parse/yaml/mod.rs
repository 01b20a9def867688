//! Reads a stream of YAML documents.
//!
//! This uses the parser's events and not serde, so that the items of a very large list can be read
//! one at a time, each with its line.

mod chars;
mod dialect;
mod json_writer;
mod long_list;
mod repeated_keys;
mod scalars;

use std::cell::Cell;
use std::io::BufRead;

use anyhow::{Result, anyhow};
use granit_parser::{ErrorKind, Event, Options, Parser, ScalarStyle, ScanError};
use upcheck_core::limits::{Limits, exceeded};

use super::sink::{DocumentSink, Purpose, SyntaxError};
use chars::Chars;
use json_writer::{JsonWriter, TEMPLATE};
use long_list::{Items, LongLists, MARK, PART_BYTES, Parsed};

/// With `is_stdin`, locations refer to the templates that Helm's `# Source:` comments name.
pub fn read(
    file: &str,
    source: &mut dyn BufRead,
    is_stdin: bool,
    purpose: Purpose,
    limits: &Limits,
    sink: &mut dyn DocumentSink,
) -> Result<()> {
    // The blank lines that stand for a part count toward this limit.
    let part_bytes = PART_BYTES.min(limits.document_size.bytes() / 4).max(1);
    read_in_parts(file, source, part_bytes, is_stdin, purpose, limits, sink)
}

fn read_in_parts(
    file: &str,
    source: &mut dyn BufRead,
    part_bytes: usize,
    is_stdin: bool,
    purpose: Purpose,
    limits: &Limits,
    sink: &mut dyn DocumentSink,
) -> Result<()> {
    let (unparsed, parts) = (Cell::new(0), Parsed::default());
    let mut source = LongLists::new(source, part_bytes, limits, &parts);
    let mut chars = Chars::new(&mut source, limits.document_size, &unparsed);
    let mut writer = JsonWriter::new(file, purpose, limits, sink);
    let mut parser =
        Parser::new_from_fallible_iter_with_options(&mut chars, options(limits, is_stdin));
    let error = loop {
        let (mut event, span) = match parser.next() {
            Some(Ok(event)) => event,
            Some(Err(error)) => break error,
            None => return Ok(()),
        };
        unparsed.set(0);
        let line = span.start.line() as u64;
        let has_mark = matches!(&event, Event::Scalar { value, .. } if value.contains(MARK));
        match has_mark.then(|| parts.borrow_mut().pop_front()).flatten() {
            Some(items) => writer.items(&items.0, line)?,
            None => writer.event(unescaped(&mut event), line)?,
        }
    };
    drop(parser);
    Err(describe(file, &error, &chars, limits))
}

/// A part of a long list, after its key. `None` unless it is only items, which need no other part.
fn read_part(text: &[u8], limits: &Limits) -> Option<Items> {
    let (text, mut items) = (dialect::escape_lines(str::from_utf8(text).ok()?), Items::default());
    let mut writer = JsonWriter::new("", Purpose::Dump, limits, &mut items);
    let (mut depth, mut has_list_ended) = (0, false);
    for mut event in Parser::new_from_str_with_options(&text, options(limits, false)) {
        let (event, span) = event.as_mut().ok()?;
        match event {
            Event::MappingStart { .. } | Event::SequenceStart { .. } if has_list_ended => {
                return None;
            }
            Event::Scalar { .. } | Event::DocumentStart { .. } if has_list_ended => return None,
            // A line such as `-a:` is a key, and leaves `items` empty.
            Event::Scalar { value, .. } if depth == 1 && value != "items" => return None,
            Event::MappingStart { .. } | Event::SequenceStart { .. } => depth += 1,
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                depth -= 1;
                has_list_ended |= depth < 2;
            }
            _ => {}
        }
        writer.event(unescaped(event), span.start.line() as u64).ok()?;
    }
    (!writer.has_anchors()).then_some(items)
}

fn options(limits: &Limits, emit_comments: bool) -> Options {
    granit_parser::options! {
        emit_comments: emit_comments,
        flow_nesting_limit: limits.nesting_depth.0,
        block_nesting_limit: limits.nesting_depth.0,
    }
}

#[inline]
fn unescaped<'a, 'text>(event: &'a mut Event<'text>) -> &'a Event<'text> {
    if let Event::Scalar { value, style, .. } = event
        && !value.is_ascii()
    {
        let is_double_quoted = matches!(style, ScalarStyle::DoubleQuoted { .. });
        *value = dialect::unescape(value, is_double_quoted).into();
    }
    event
}

fn describe(file: &str, error: &ScanError, chars: &Chars, limits: &Limits) -> anyhow::Error {
    let (line, column) = (error.marker().line() as u64, error.marker().col() + 1);
    let cause = match error.kind() {
        ErrorKind::RecursionLimitExceeded => {
            let over = exceeded("nesting-depth", format_args!("{} levels", limits.nesting_depth.0));
            return anyhow!("{file}:{line}:{column}: the nesting is {over}");
        }
        ErrorKind::InputDecoding { message } => return anyhow!("{file}:{}: {message}", chars.line),
        _ if chars.template_line.is_some_and(|at| at + 1 >= line) => {
            format!("not valid YAML. {TEMPLATE}")
        }
        ErrorKind::UnexpectedCharacter { .. } => {
            "not valid YAML: a value cannot start with this character: quote it".to_owned()
        }
        other if chars.has_ended && line + 1 >= chars.line => {
            format!("not valid YAML: {other}: check that the file is not cut off")
        }
        other => format!("not valid YAML: {other}"),
    };
    SyntaxError { line, message: format!("{file}:{line}:{column}: {cause}") }.into()
}
