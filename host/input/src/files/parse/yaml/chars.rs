//! Gives the YAML parser the characters of a file, and limits how much of the file it can hold.

use std::cell::Cell;
use std::io::{BufRead, Read as _};

use granit_parser::ErrorKind;
use upcheck_core::limits::{Size, exceeded};

use super::dialect;

pub struct Chars<'a> {
    reader: &'a mut dyn BufRead,
    text: String,
    position: usize,
    limit: Size,
    /// The bytes that were read since the parser's last event. The parser may hold all of them.
    unparsed: &'a Cell<u64>,
    pub line: u64,
    pub has_ended: bool,
    /// The last line that has `{{`.
    pub template_line: Option<u64>,
}

impl<'a> Chars<'a> {
    pub fn new(reader: &'a mut dyn BufRead, limit: Size, unparsed: &'a Cell<u64>) -> Self {
        Self {
            reader,
            text: String::new(),
            position: 0,
            limit,
            unparsed,
            line: 0,
            has_ended: false,
            template_line: None,
        }
    }

    #[inline(never)]
    fn next_line(&mut self) -> Result<(), String> {
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.clear();
        self.position = 0;
        let room = self.limit.0.saturating_sub(self.unparsed.get()).saturating_add(1);
        let length = (&mut self.reader).take(room).read_until(b'\n', &mut bytes);
        let length = length.map_err(|error| format!("cannot read further: {error}"))?;
        self.has_ended = length == 0;
        self.line += u64::from(length > 0);
        self.unparsed.set(self.unparsed.get() + length as u64);
        if self.unparsed.get() > self.limit.0 {
            return Err(format!("this object is {}", exceeded("document-size", self.limit)));
        }
        // Files that were joined keep their byte-order marks.
        if bytes.starts_with(b"\xef\xbb\xbf") {
            bytes.drain(..3);
        }
        self.text = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        if memchr::memchr(b'{', self.text.as_bytes()).is_some() && self.text.contains("{{") {
            self.template_line = Some(self.line);
        }
        if let Some(text) = dialect::escape(&self.text) {
            self.text = text;
        }
        Ok(())
    }
}

impl Iterator for &mut Chars<'_> {
    type Item = Result<char, ErrorKind>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.position == self.text.len()
            && let Err(message) = self.next_line()
        {
            return Some(Err(ErrorKind::InputDecoding { message }));
        }
        let next = self.text[self.position..].chars().next()?;
        self.position += next.len_utf8();
        Some(Ok(next))
    }
}
