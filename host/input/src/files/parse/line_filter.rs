//! The reader in front of the JSON and YAML parsers. It replaces each line of tool output with an
//! empty line, so that the other lines keep their numbers.

use std::io::{self, BufRead, Read};

use anyhow::{Error, Result};

use super::blank_lines::BlankLines;
use super::sink::{FileLine, SyntaxError};
use crate::files::tool_output::{Refusal, SkippedLines, ToolOutput};

pub struct LineFilter<R> {
    source: R,
    /// `None` if every line is content.
    tool_output: Option<ToolOutput>,
    blank_lines: BlankLines,
    /// A longer line is not examined. It goes to the parser, which applies the same limit.
    longest_line: u64,
    /// The number of the last line that was started, and whether the rest of it is still to come.
    line: u64,
    is_in_line: bool,
    output: Vec<u8>,
    position: usize,
    /// Why the filter stopped, and at which line.
    error: Option<(u64, Error)>,
}

impl<R: BufRead> LineFilter<R> {
    pub fn new(source: R, drops_tool_output: bool, longest_line: u64) -> Self {
        Self {
            source,
            tool_output: drops_tool_output.then(ToolOutput::default),
            blank_lines: BlankLines::default(),
            longest_line,
            line: 0,
            is_in_line: false,
            output: Vec::new(),
            position: 0,
            error: None,
        }
    }

    /// Takes the parser's result. If tool output made the parser fail, the error says so instead.
    pub fn finish(self, file: &str, parsed: Result<()>) -> Result<Option<SkippedLines>> {
        let tool_output = self.tool_output.unwrap_or_default();
        let (line, error) = match (self.error, parsed) {
            (Some(error), _) => error,
            // A message of several lines is invalid YAML a line or two after its start.
            (None, Err(error)) => match (tool_output.possible_error, error.downcast_ref()) {
                (Some(start), Some(SyntaxError { line, .. }))
                    if (start..=start + 2).contains(line) =>
                {
                    (start, Refusal::ErrorMessage.into())
                }
                _ => return Err(error),
            },
            (None, Ok(())) if tool_output.is_in_log() => (self.line, Refusal::UnfinishedLog.into()),
            (None, Ok(())) => return Ok(tool_output.skipped),
        };
        Err(error.context(FileLine { file, line }.to_string()))
    }

    /// Puts into `output` either the lines that are clearly content, or one other line.
    fn refill(&mut self) -> io::Result<()> {
        self.output.clear();
        self.position = 0;
        let (bytes, mut length) = (self.source.fill_buf()?, 0);
        while length < bytes.len() {
            let rest = &bytes[length..];
            if !self.is_in_line {
                match &self.tool_output {
                    Some(tool_output) if !tool_output.is_clearly_content(rest) => break,
                    _ => self.line += 1,
                }
            }
            (length, self.is_in_line) = match memchr::memchr(b'\n', rest) {
                Some(end) => (length + end + 1, false),
                None => (bytes.len(), true),
            };
        }
        if length > 0 || bytes.is_empty() {
            self.output.extend_from_slice(&bytes[..length]);
            self.source.consume(length);
        } else if !self.read_line()? {
            self.output.clear();
            self.output.push(b'\n');
            return Ok(());
        }
        self.blank_lines.count(&self.output).map_err(|error| self.stop(self.line, error))
    }

    /// Returns whether the line is content.
    fn read_line(&mut self) -> io::Result<bool> {
        let mut source = (&mut self.source).take(self.longest_line.saturating_add(1));
        source.read_until(b'\n', &mut self.output)?;
        self.line += 1;
        self.is_in_line = source.limit() == 0 && !self.output.ends_with(b"\n");
        let Some(tool_output) = self.tool_output.as_mut().filter(|_| !self.is_in_line) else {
            return Ok(true);
        };
        let is_content = tool_output.is_content(&self.output, self.line);
        is_content.map_err(|(line, refusal)| self.stop(line, refusal))
    }

    /// The returned error only stops the parser. [`Self::finish`] gives the cause.
    fn stop(&mut self, line: u64, cause: impl Into<Error>) -> io::Error {
        self.output.clear();
        self.error = Some((line, cause.into()));
        io::ErrorKind::InvalidData.into()
    }
}

impl<R: BufRead> BufRead for LineFilter<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.position == self.output.len() {
            self.refill()?;
        }
        Ok(&self.output[self.position..])
    }

    fn consume(&mut self, length: usize) {
        self.position += length;
    }
}

impl<R: BufRead> Read for LineFilter<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    fn filter(text: &str, buffer_bytes: usize) -> Result<String> {
        let source = BufReader::with_capacity(buffer_bytes, text.as_bytes());
        let (mut filter, mut output) = (LineFilter::new(source, true, 100), String::new());
        let read = filter.read_to_string(&mut output).map(drop).map_err(Error::from);
        filter.finish("f", read).map(|_| output)
    }

    #[test]
    fn lines_keep_their_numbers_wherever_the_buffer_ends() {
        let long = format!("a: {}Error: b\n", "x".repeat(98));
        let text = format!(
            "Warning: a\n{long}b:\n- c\n  Warning: d\n==== START logs for p\n{{}}\nError: e\n\
             f==== END logs for p\n{{}}\nNOTES:\n  g"
        );
        for buffer_bytes in 1..text.len() {
            let expected = format!("\n{long}b:\n- c\n  Warning: d\n\n\n\n\n{{}}\n\n\n");
            assert_eq!(filter(&text, buffer_bytes).unwrap(), expected, "{buffer_bytes}");
        }
    }

    #[test]
    fn the_key_error_is_refused_only_in_an_object() {
        for (text, location) in [
            ("apiVersion: v1\nerror: a\n", "f:2"),
            ("error: a\nb: c\n\"apiVersion\": v1\n", "f:1"),
            ("items: []\n\nerror: a", "f:3"),
        ] {
            let error = filter(text, 64).unwrap_err();
            assert_eq!(error.downcast_ref(), Some(&Refusal::ErrorMessage), "{text}");
            assert_eq!(error.to_string(), location);
        }
        let values = "apiVersion: v1\n---\nerror: page.html\n---\napiVersion: v1\n";
        assert_eq!(filter(values, 64).unwrap(), values);
    }

    #[test]
    fn only_a_syntax_error_just_after_an_error_message_is_blamed_on_it() {
        for (line, is_blamed) in [(2, false), (3, true), (5, true), (6, false)] {
            let mut filter = LineFilter::new("a: b\n---\nerror: c\n".as_bytes(), true, 100);
            filter.read_to_string(&mut String::new()).unwrap();
            let syntax = SyntaxError { line, message: String::new() };
            let error = filter.finish("f", Err(syntax.into())).err().unwrap();
            assert_eq!(error.downcast_ref() == Some(&Refusal::ErrorMessage), is_blamed, "{line}");
        }
    }

    #[test]
    fn a_long_log_does_not_count_as_blank_lines() {
        let log = format!("==== START logs for p\n{}==== END logs for p\n", "\n".repeat(140_000));
        assert_eq!(filter(&log, 1 << 16).unwrap().len(), 140_002);
    }
}
