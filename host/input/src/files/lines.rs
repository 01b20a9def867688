//! Feeds the YAML parser a line at a time, without what surrounds or breaks the YAML.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, Read as _};

use anyhow::Result;
use granit_parser::ErrorKind;
use upcheck_core::limits::{Size, exceeded};

use super::chatter::{Chatter, Line};
use super::dialect;
use super::documents::{Place, Sink};

/// How much may stand between two lines of content. A comment or a `---` counts as [`LINE_COST`]
/// bytes, and so does a shorter line of white space.
pub const MOST_FILLER: usize = 2 << 20;
const LINE_COST: usize = 16;
pub const ONLY_FILLER: &str = "nothing but blank lines or comments goes on here for megabytes: check that this is the right file";

/// What the lines so far have shown. The parser owns their reader, and its caller needs this too.
#[derive(Default)]
pub struct Seen {
    pub line: Cell<u64>,
    pub ended: Cell<bool>,
    /// The last line with `{{`.
    pub template: Cell<Option<u64>>,
    /// Bytes read since the caller last zeroed it, all of which the parser may be holding.
    pub pending: Cell<u64>,
    /// The last line that starts with `error: `.
    pub error: Cell<Option<u64>>,
    pub any_disguised: Cell<bool>,
    chatter: Option<RefCell<Chatter>>,
}

impl Seen {
    pub fn new(skips_chatter: bool) -> Self {
        Self { chatter: skips_chatter.then(RefCell::default), ..Self::default() }
    }

    pub fn finish(&self, file: &str, sink: &mut dyn Sink) -> Result<()> {
        let end = Place { file, line: self.line.get() };
        self.chatter.iter().try_for_each(|chatter| chatter.borrow().finish(end, sink))
    }
}

pub struct Chars<'a> {
    reader: Box<dyn BufRead + 'a>,
    text: String,
    position: usize,
    limit: Size,
    filler: usize,
    seen: &'a Seen,
}

impl<'a> Chars<'a> {
    pub fn new(reader: Box<dyn BufRead + 'a>, limit: Size, seen: &'a Seen) -> Self {
        Self { reader, text: String::new(), position: 0, limit, filler: 0, seen }
    }

    /// A line that is left out becomes an empty one, so that the others keep their numbers.
    #[inline(never)]
    fn next_line(&mut self) -> Result<(), String> {
        let Seen { line, ended, template, pending, error, any_disguised, chatter } = self.seen;
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.clear();
        self.position = 0;
        let room = self.limit.0.saturating_sub(pending.get()).saturating_add(1);
        let length = (&mut self.reader).take(room).read_until(b'\n', &mut bytes);
        let length = length.map_err(|error| format!("cannot read further: {error}"))?;
        ended.set(length == 0);
        line.set(line.get() + u64::from(length > 0));
        // Files that were joined keep their byte-order marks.
        if bytes.starts_with(b"\xef\xbb\xbf") {
            bytes.drain(..3);
        }
        match chatter
            .as_ref()
            .filter(|_| length > 0)
            .map(|it| it.borrow_mut().sort(&bytes, line.get()))
        {
            Some(Line::Refused(why)) => return Err(why.to_owned()),
            Some(Line::Chatter) if (length as u64) < room => bytes = vec![b'\n'],
            sort => {
                error.set(if sort == Some(Line::Doubtful) {
                    Some(line.get())
                } else {
                    error.get()
                });
                pending.set(pending.get() + length as u64);
                self.filler = match bytes.trim_ascii() {
                    [] => self.filler + length.max(LINE_COST),
                    [b'#', ..] | b"---" | b"..." => self.filler + LINE_COST,
                    _ => 0,
                };
            }
        }
        if self.filler > MOST_FILLER {
            return Err(ONLY_FILLER.to_owned());
        }
        if pending.get() > self.limit.0 {
            return Err(format!("this object is {}", exceeded("document-size", self.limit)));
        }
        self.text = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        if memchr::memchr(b'{', self.text.as_bytes()).is_some() && self.text.contains("{{") {
            template.set(Some(line.get()));
        }
        if let Some(text) = dialect::disguise(&self.text) {
            any_disguised.set(true);
            self.text = text;
        }
        Ok(())
    }
}

impl Iterator for Chars<'_> {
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
