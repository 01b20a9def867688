//! Splits a stream of JSON documents. Only one item of a list is in memory at a time.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use serde::de::IgnoredAny;
use upcheck_core::limits::{Limits, Size, exceeded};

use super::sink::{DocumentSink, FileLine, SyntaxError};

const CHUNK_BYTES: usize = 1 << 20;

/// YAML in flow style starts with a bracket too, but does not quote its first key.
pub fn is_json(head: &[u8]) -> bool {
    let mut tokens = head.iter().filter(|byte| !byte.is_ascii_whitespace());
    match tokens.next() {
        Some(b'{') => matches!(tokens.next(), Some(b'"' | b'}')),
        Some(b'[') => matches!((tokens.next(), tokens.next()), (Some(b'{'), Some(b'"'))),
        _ => false,
    }
}

pub fn read(
    file: &str,
    source: &mut dyn Read,
    limits: &Limits,
    sink: &mut dyn DocumentSink,
) -> Result<()> {
    let mut reader = Reader {
        file,
        source,
        limit: limits.document_size,
        buffer: Vec::new(),
        position: 0,
        line: 1,
        ended: false,
        read_error: None,
    };
    while let Some(byte) = reader.peek()? {
        let line = reader.line;
        // Files that were joined keep their byte-order marks.
        if byte == 0xef {
            b"\xef\xbb\xbf".iter().try_for_each(|byte| reader.expect(&[*byte]).map(drop))?;
            continue;
        }
        let (rest, had_items) = match byte {
            b'{' => reader.object(sink)?,
            b'[' => (reader.items(sink).map(|()| "null".to_owned())?, true),
            // JSON documents can be between YAML's separators.
            b'-' => {
                (0..3).try_for_each(|_| reader.expect(b"-").map(drop))?;
                continue;
            }
            _ => bail!(reader.syntax_error(line, "expected another JSON document here")),
        };
        sink.document(&rest, had_items, reader.location(line))?;
    }
    Ok(())
}

struct Reader<'a> {
    file: &'a str,
    source: &'a mut dyn Read,
    limit: Size,
    buffer: Vec<u8>,
    position: usize,
    line: u64,
    ended: bool,
    /// It is reported after the text that came before it has been parsed.
    read_error: Option<io::Error>,
}

impl Reader<'_> {
    fn location(&self, line: u64) -> FileLine<'_> {
        FileLine { file: self.file, line }
    }

    /// Streams a top-level object's `items`, and returns the rest of it.
    fn object(&mut self, sink: &mut dyn DocumentSink) -> Result<(String, bool)> {
        let (mut fields, mut had_items, line) = (String::from("{"), false, self.line);
        self.elements(b'}', |reader| {
            let key = reader.value().map(|span| reader.text(span).into_owned())?;
            ensure!(
                key.starts_with('"'),
                "{}: a JSON key needs quotes",
                reader.location(reader.line)
            );
            reader.expect(b":")?;
            if key == r#""items""# && reader.peek()? == Some(b'[') {
                had_items = true;
                return reader.items(sink);
            }
            let span = reader.value()?;
            had_items |= key == r#""items""# && reader.text(span.clone()) == "null";
            fields.extend([if fields.len() > 1 { "," } else { "" }, &key, ":", &reader.text(span)]);
            ensure!(fields.len() <= reader.limit.bytes(), reader.too_large(line));
            Ok(())
        })?;
        Ok((fields + "}", had_items))
    }

    fn items(&mut self, sink: &mut dyn DocumentSink) -> Result<()> {
        self.elements(b']', |reader| {
            reader.peek()?;
            let line = reader.line;
            let span = reader.value()?;
            sink.item(&reader.text(span), reader.location(line))
        })
    }

    /// Reads from an opening bracket to its `closing` one.
    fn elements(
        &mut self,
        closing: u8,
        mut each: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.position += 1;
        if self.peek()? == Some(closing) {
            return self.expect(&[closing]).map(drop);
        }
        loop {
            each(self)?;
            if self.expect(&[b',', closing])? == closing {
                return Ok(());
            }
        }
    }

    fn expect(&mut self, allowed: &[u8]) -> Result<u8> {
        let byte = self.peek()?.ok_or_else(|| self.cut_off())?;
        if !allowed.contains(&byte) {
            let allowed: Vec<_> =
                allowed.iter().map(|byte| format!("`{}`", *byte as char)).collect();
            let cause = format!("not valid JSON: expected {}", allowed.join(" or "));
            bail!(self.syntax_error(self.line, &cause));
        }
        self.position += 1;
        Ok(byte)
    }

    /// The next byte that is not white space.
    fn peek(&mut self) -> Result<Option<u8>> {
        loop {
            match self.buffer.get(self.position) {
                Some(byte) if byte.is_ascii_whitespace() => {
                    self.line += u64::from(*byte == b'\n');
                    self.position += 1;
                }
                Some(byte) => return Ok(Some(*byte)),
                None if self.ended => return Ok(None),
                None => self.refill()?,
            }
        }
    }

    /// Checks the syntax of the next value, and returns where it is in the buffer.
    fn value(&mut self) -> Result<Range<usize>> {
        self.peek()?;
        loop {
            let rest = &self.buffer[self.position..];
            let mut stream = serde_json::Deserializer::from_slice(rest).into_iter::<IgnoredAny>();
            let (result, length) = (stream.next(), stream.byte_offset());
            let pending = if matches!(result, Some(Ok(_))) { length } else { rest.len() };
            match result {
                // The buffer may end inside a number, which serde_json calls invalid.
                Some(Err(error)) if !error.is_eof() && (self.ended || !is_at_end(rest, &error)) => {
                    let line = self.line + error.line() as u64 - 1;
                    let cause = error.to_string();
                    let cause = cause.split(" at line ").next().unwrap_or_default();
                    bail!(self.syntax_error(line, &format!("not valid JSON: {cause}")));
                }
                _ if pending > self.limit.bytes() => return Err(self.too_large(self.line)),
                Some(Ok(_)) if length < rest.len() || self.ended => {
                    self.line += memchr::memchr_iter(b'\n', &rest[..length]).count() as u64;
                    self.position += length;
                    return Ok(self.position - length..self.position);
                }
                _ if self.ended => return Err(self.cut_off()),
                _ => self.refill()?,
            }
        }
    }

    fn text(&self, span: Range<usize>) -> Cow<'_, str> {
        let bytes = &self.buffer[span];
        // Checking first is several times faster on text that needs no change.
        str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
    }

    /// At least doubles the unparsed text, so that a large value is scanned only a few times.
    fn refill(&mut self) -> Result<()> {
        if let Some(error) = self.read_error.take() {
            return Err(error).context(format!("cannot read {}", self.file));
        }
        self.buffer.drain(..self.position);
        self.position = 0;
        let room = (self.limit.bytes().saturating_add(1)).saturating_sub(self.buffer.len());
        let wanted = self.buffer.len().min(room).max(CHUNK_BYTES);
        self.buffer.reserve_exact(wanted);
        match (&mut self.source).take(wanted as u64).read_to_end(&mut self.buffer) {
            Ok(length) => self.ended = length < wanted,
            Err(error) => self.read_error = Some(error),
        }
        Ok(())
    }

    fn syntax_error(&self, line: u64, cause: &str) -> SyntaxError {
        SyntaxError { line, message: format!("{}: {cause}", self.location(line)) }
    }

    fn too_large(&self, line: u64) -> anyhow::Error {
        anyhow!("{}: this object is {}", self.location(line), exceeded("document-size", self.limit))
    }

    fn cut_off(&self) -> anyhow::Error {
        anyhow!(
            "{}: the JSON ends inside a document, so it looks like a cut-off file: save it again",
            self.location(self.line)
        )
    }
}

fn is_at_end(text: &[u8], error: &serde_json::Error) -> bool {
    let last_line = text.rsplit(|byte| *byte == b'\n').next().unwrap_or_default();
    error.line() > memchr::memchr_iter(b'\n', text).count() && error.column() >= last_line.len()
}
