//! Splits a stream of JSON documents over a sliding buffer, holding one item at a time.

use std::borrow::Cow;
use std::io::Read as _;
use std::ops::Range;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use serde::de::IgnoredAny;
use upcheck_core::limits::{Limits, Size, exceeded};

use super::chatter::{Chatter, FAILURE, Line};
use super::documents::{Place, Sink};
use super::input::Text;
use super::lines::{MOST_FILLER, ONLY_FILLER};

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

pub fn read(input: Text, limits: &Limits, sink: &mut dyn Sink) -> Result<()> {
    let limit = limits.document_size;
    let mut reader =
        Reader { input, limit, buffer: Vec::new(), position: 0, line: 1, ended: false };
    let mut chatter = Chatter::default();
    while let Some(byte) = reader.peek()? {
        let line = reader.line;
        // Files that were joined keep their byte-order marks.
        if byte == 0xef {
            b"\xef\xbb\xbf".iter().try_for_each(|byte| reader.expect(&[*byte]).map(drop))?;
            continue;
        }
        if sink.skips_chatter() && (chatter.is_in_section() || !b"{[-".contains(&byte)) {
            let text = reader.rest_of_line()?;
            match chatter.sort(&reader.buffer[text.clone()], line) {
                Line::Chatter => {
                    reader.position = text.end;
                    continue;
                }
                Line::Refused(why) => bail!("{}: {why}", reader.place(line)),
                Line::Doubtful => bail!("{}: {FAILURE}", reader.place(line)),
                Line::Content => {}
            }
        }
        let (rest, had_items) = match byte {
            b'{' => reader.object(sink)?,
            b'[' => (reader.items(sink).map(|()| "null".to_owned())?, true),
            // JSON documents may stand between YAML's separators.
            b'-' => {
                (0..3).try_for_each(|_| reader.expect(b"-").map(drop))?;
                continue;
            }
            _ => bail!("{}: expected another JSON document here", reader.place(line)),
        };
        sink.document(&rest, had_items, reader.place(line))?;
    }
    chatter.finish(reader.place(reader.line), sink)
}

struct Reader<'a> {
    input: Text<'a>,
    limit: Size,
    buffer: Vec<u8>,
    position: usize,
    line: u64,
    ended: bool,
}

impl Reader<'_> {
    fn place(&self, line: u64) -> Place<'_> {
        Place { file: &self.input.name, line }
    }

    /// Streams a top-level object's `items`, and returns the rest of it.
    fn object(&mut self, sink: &mut dyn Sink) -> Result<(String, bool)> {
        let (mut fields, mut had_items, line) = (String::from("{"), false, self.line);
        self.elements(b'}', |reader| {
            let key = reader.value().map(|span| reader.text(span).into_owned())?;
            ensure!(key.starts_with('"'), "{}: a JSON key needs quotes", reader.place(reader.line));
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

    fn items(&mut self, sink: &mut dyn Sink) -> Result<()> {
        self.elements(b']', |reader| {
            reader.peek()?;
            let line = reader.line;
            let span = reader.value()?;
            sink.item(&reader.text(span), reader.place(line))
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
            bail!("{}: not valid JSON: expected {}", self.place(self.line), allowed.join(" or "));
        }
        self.position += 1;
        Ok(byte)
    }

    /// The next byte that is not white space.
    fn peek(&mut self) -> Result<Option<u8>> {
        let mut refilled = 0;
        loop {
            match self.buffer.get(self.position) {
                Some(byte) if byte.is_ascii_whitespace() => {
                    self.line += u64::from(*byte == b'\n');
                    self.position += 1;
                }
                Some(byte) => return Ok(Some(*byte)),
                None if self.ended => return Ok(None),
                None if refilled >= MOST_FILLER => {
                    bail!("{}: {ONLY_FILLER}", self.place(self.line))
                }
                None => {
                    self.refill()?;
                    refilled += self.buffer.len();
                }
            }
        }
    }

    /// Where it is in the buffer, without its line break.
    fn rest_of_line(&mut self) -> Result<Range<usize>> {
        loop {
            let rest = &self.buffer[self.position..];
            match memchr::memchr(b'\n', rest) {
                Some(length) => return Ok(self.position..self.position + length),
                None if self.ended => return Ok(self.position..self.buffer.len()),
                None if rest.len() > self.limit.bytes() => return Err(self.too_large(self.line)),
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
                    bail!("{}: not valid JSON: {cause}", self.place(line));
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

    /// At least doubles what is pending, so that a large value is rescanned only a few times.
    fn refill(&mut self) -> Result<()> {
        self.buffer.drain(..self.position);
        self.position = 0;
        let room = (self.limit.bytes().saturating_add(1)).saturating_sub(self.buffer.len());
        let wanted = self.buffer.len().min(room).max(CHUNK_BYTES);
        self.buffer.reserve_exact(wanted);
        let read = (&mut self.input.reader).take(wanted as u64).read_to_end(&mut self.buffer);
        self.ended = read.with_context(|| format!("cannot read {}", self.input.name))? < wanted;
        Ok(())
    }

    fn too_large(&self, line: u64) -> anyhow::Error {
        anyhow!("{}: this object is {}", self.place(line), exceeded("document-size", self.limit))
    }

    fn cut_off(&self) -> anyhow::Error {
        anyhow!(
            "{}: the JSON ends in mid-document, as a cut-off file does: save it again",
            self.place(self.line)
        )
    }
}

fn is_at_end(text: &[u8], error: &serde_json::Error) -> bool {
    let last_line = text.rsplit(|byte| *byte == b'\n').next().unwrap_or_default();
    error.line() > memchr::memchr_iter(b'\n', text).count() && error.column() >= last_line.len()
}
