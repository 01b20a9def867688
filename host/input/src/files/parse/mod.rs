//! Splits a JSON or YAML file into JSON documents.

mod blank_lines;
mod json;
mod line_filter;
pub mod sink;
mod yaml;

use anyhow::{Error, Result, ensure};
use upcheck_core::limits::Limits;

use super::input::BorrowedInput;
use super::tool_output::{self, Refusal, SkippedLines};
use line_filter::LineFilter;
use sink::{DocumentSink, FileLine, Purpose};

/// Gives each document to `sink`, and returns the warnings and notes that were around them.
pub fn documents(
    input: BorrowedInput,
    purpose: Purpose,
    limits: &Limits,
    sink: &mut dyn DocumentSink,
) -> Result<Option<SkippedLines>> {
    let BorrowedInput { name, is_stdin, head, reader, .. } = input;
    // Only the start is checked, because the logs in a dump can hold any byte.
    ensure!(
        !head.iter().take(512).any(|byte| *byte == 0),
        "{name} is not text: use YAML or JSON, or a tar or zip archive of such files"
    );
    if tool_output::is_http_error(&head) {
        return Err(Error::new(Refusal::ErrorMessage).context(format!("{name}:1")));
    }
    let drops_tool_output = matches!(purpose, Purpose::Dump | Purpose::Plan);
    let mut text = LineFilter::new(reader, drops_tool_output, limits.document_size.0);
    let parsed = match json::is_json(tool_output::skip(&head)) {
        true => json::read(&name, &mut text, limits, sink),
        false => yaml::read(&name, &mut text, is_stdin, purpose, limits, sink),
    };
    text.finish(&name, parsed)
}

/// Each document, or each element of a list, as JSON with its line.
pub fn entries(input: BorrowedInput, limits: &Limits) -> Result<Vec<(String, u64)>> {
    let (name, mut sink) = (input.name.clone(), Entries::default());
    documents(input, Purpose::Entries, limits, &mut sink)?;
    ensure!(
        sink.has_list || !sink.entries.is_empty(),
        "{name} is empty: write `[]` if there is nothing to list"
    );
    Ok(sink.entries)
}

#[derive(Default)]
struct Entries {
    entries: Vec<(String, u64)>,
    has_list: bool,
}

impl DocumentSink for Entries {
    fn item(&mut self, json: &str, location: FileLine) -> Result<()> {
        self.entries.push((json.to_owned(), location.line));
        Ok(())
    }

    fn document(&mut self, json: &str, had_items: bool, location: FileLine) -> Result<()> {
        self.has_list |= had_items;
        if had_items || json == "null" { Ok(()) } else { self.item(json, location) }
    }
}
