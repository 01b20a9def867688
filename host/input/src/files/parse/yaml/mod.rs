//! Reads a stream of YAML documents.
//!
//! This uses the parser's events and not serde, so that the items of a very large list can be read
//! one at a time, each with its line.

mod chars;
mod dialect;
mod json_writer;
mod repeated_keys;
mod scalars;

use std::cell::Cell;
use std::io::BufRead;

use anyhow::{Result, anyhow};
use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, ScanError};
use upcheck_core::limits::{Limits, exceeded};

use super::sink::{DocumentSink, Purpose, SyntaxError};
use chars::Chars;
use json_writer::{JsonWriter, TEMPLATE};

/// With `is_stdin`, locations refer to the templates that Helm's `# Source:` comments name.
pub fn read(
    file: &str,
    source: &mut dyn BufRead,
    is_stdin: bool,
    purpose: Purpose,
    limits: &Limits,
    sink: &mut dyn DocumentSink,
) -> Result<()> {
    let options = granit_parser::options! {
        emit_comments: is_stdin,
        flow_nesting_limit: limits.nesting_depth.0,
        block_nesting_limit: limits.nesting_depth.0,
    };
    let unparsed = Cell::new(0);
    let mut chars = Chars::new(source, limits.document_size, &unparsed);
    let mut writer = JsonWriter::new(file, purpose, limits, sink);
    let mut parser = Parser::new_from_fallible_iter_with_options(&mut chars, options);
    let error = loop {
        let (mut event, span) = match parser.next() {
            Some(Ok(event)) => event,
            Some(Err(error)) => break error,
            None => return Ok(()),
        };
        unparsed.set(0);
        if let Event::Scalar { value, style, .. } = &mut event
            && !value.is_ascii()
        {
            let is_double_quoted = matches!(style, ScalarStyle::DoubleQuoted { .. });
            *value = dialect::unescape(value, is_double_quoted).into();
        }
        writer.event(event, span.start.line() as u64)?;
    };
    drop(parser);
    Err(describe(file, &error, &chars, limits))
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
