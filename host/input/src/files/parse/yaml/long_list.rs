//! Parses a long list of `items` in parts, on the other processors.
//!
//! This reader stands in front of the main parser. It cuts the list where an item starts, and in
//! place of each part that parses alone it gives one item, [`MARK`]. From the first part that does
//! not, it gives the text as it is, so that the main parser resolves anchors and reports mistakes.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use anyhow::Result;
use memchr::{memchr, memchr_iter};
use upcheck_core::limits::Limits;

use crate::files::parse::sink::{DocumentSink, FileLine};
use crate::workers::Jobs;

/// A private-use character, like those of `dialect`.
pub const MARK: &str = "\u{f8fb}";
const KEY: &[u8] = b"items:\n";
pub const PART_BYTES: usize = 256 << 10;
/// Only an item that no cluster would store makes a part longer.
const LONGEST_PART: usize = 16 << 20;

/// A part's items as JSON, each with its line, counted from 0 at the start of the part.
#[derive(Default)]
pub struct Items(pub Vec<(String, u64)>);

/// What each [`MARK`] stands for, until the main parser has reached it.
pub type Parsed = RefCell<VecDeque<Items>>;

pub struct LongLists<'a> {
    source: &'a mut dyn BufRead,
    limits: &'a Limits,
    parsed: &'a Parsed,
    part_bytes: usize,
    /// Whether the source is at the start of an item of a list that is being cut.
    is_cutting: bool,
    has_failed_part: bool,
    jobs: Jobs<(Vec<u8>, Option<Items>)>,
    /// What was read after the last part, and the error that ended it.
    rest: (Vec<u8>, Option<io::Error>),
    output: Vec<u8>,
    position: usize,
}

impl<'a> LongLists<'a> {
    pub fn new(
        source: &'a mut dyn BufRead,
        part_bytes: usize,
        limits: &'a Limits,
        parsed: &'a Parsed,
    ) -> Self {
        let (is_cutting, has_failed_part, jobs, rest, output, position) = Default::default();
        Self {
            source,
            limits,
            parsed,
            part_bytes,
            is_cutting,
            has_failed_part,
            jobs,
            rest,
            output,
            position,
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        while self.is_cutting && !self.jobs.is_full() {
            self.cut();
        }
        let starts_line = self.output.last().is_none_or(|byte| *byte == b'\n');
        self.output.clear();
        self.position = 0;
        if let Some((text, items)) = self.jobs.finish_next() {
            self.give(&text[KEY.len()..], items);
        } else if !self.rest.0.is_empty() {
            self.output = std::mem::take(&mut self.rest.0);
        } else if let Some(error) = self.rest.1.take() {
            return Err(error);
        } else {
            self.source.take(self.part_bytes as u64).read_until(b'\n', &mut self.output)?;
            self.is_cutting = starts_line && self.output.trim_ascii_end() == KEY.trim_ascii_end();
            self.has_failed_part = false;
        }
        Ok(())
    }

    fn give(&mut self, text: &[u8], items: Option<Items>) {
        match items.filter(|_| !self.has_failed_part) {
            Some(items) => {
                self.parsed.borrow_mut().push_back(items);
                self.output.extend(format!("- '{MARK}'").bytes());
                // Later lines keep their numbers.
                self.output.extend(std::iter::repeat_n(b'\n', memchr_iter(b'\n', text).count()));
            }
            None => {
                (self.has_failed_part, self.is_cutting) = (true, false);
                self.output.extend(text);
            }
        }
    }

    /// Starts to parse the next part. The end of a list is left to the main parser.
    fn cut(&mut self) {
        let mut text = KEY.to_vec();
        match self.read_part(&mut text) {
            Ok(true) => {
                let limits = self.limits.clone();
                self.jobs.start(move || {
                    // A carriage return alone is a line break too, which `give` would not count.
                    let is_in_pair = |at: usize| text.get(at + 1) == Some(&b'\n');
                    let has_usual_lines = memchr_iter(b'\r', &text).all(is_in_pair);
                    let items = super::read_part(&text, &limits).filter(|_| has_usual_lines);
                    (text, items)
                });
            }
            ended => {
                (self.is_cutting, self.rest) = (false, (text.split_off(KEY.len()), ended.err()))
            }
        }
    }

    /// Reads whole items. Returns whether they fill a part, and another item follows.
    fn read_part(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        while text.len() < LONGEST_PART {
            let (bytes, mut length) = (self.source.fill_buf()?, 0);
            let mut starts_line = text.ends_with(b"\n");
            let mut ended = bytes.is_empty().then_some(false);
            while ended.is_none() && length < bytes.len() {
                let read = text.len() + length - KEY.len();
                match bytes[length] {
                    _ if !starts_line => {}
                    b'-' if read >= self.part_bytes => ended = Some(true),
                    b'-' => {}
                    b' ' | b'\r' | b'\n' if read > 0 => {}
                    _ => ended = Some(false),
                }
                if ended.is_none() {
                    length =
                        memchr(b'\n', &bytes[length..]).map_or(bytes.len(), |at| length + at + 1);
                    starts_line = true;
                }
            }
            text.extend(&bytes[..length]);
            self.source.consume(length);
            if let Some(is_full) = ended {
                return Ok(is_full);
            }
        }
        Ok(false)
    }
}

impl BufRead for LongLists<'_> {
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

impl Read for LongLists<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

impl DocumentSink for Items {
    fn item(&mut self, json: &str, location: FileLine) -> Result<()> {
        // The part's text starts with the key.
        self.0.push((json.to_owned(), location.line - 2));
        Ok(())
    }

    fn document(&mut self, _: &str, _: bool, _: FileLine) -> Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::parse::sink::Purpose;

    impl DocumentSink for Vec<String> {
        fn item(&mut self, json: &str, location: FileLine) -> Result<()> {
            self.push(format!("{location}: item {json}"));
            Ok(())
        }

        fn document(&mut self, json: &str, had_items: bool, location: FileLine) -> Result<()> {
            self.push(format!("{location}: {had_items} {json}"));
            Ok(())
        }
    }

    fn read(text: &str, part_bytes: usize, buffer_bytes: usize) -> Result<Vec<String>, String> {
        let (mut source, mut seen) =
            (io::BufReader::with_capacity(buffer_bytes, text.as_bytes()), Vec::new());
        let limits = &Limits::default();
        super::super::read_in_parts(
            "f",
            &mut source,
            part_bytes,
            false,
            Purpose::Dump,
            limits,
            &mut seen,
        )
        .map_err(|error| error.to_string())?;
        Ok(seen)
    }

    #[test]
    fn parts_give_what_one_parser_gives() {
        let plain = [
            "- a: 1\n  b:\n  - c: yes\n",
            "- name: 1e3\n  labels: {a: on}\n",
            "- a: |+\n    items:\n    - b\n\n\n",
            "- a: long\n    text # comment\n",
            "- a: ***HIDDEN***\n  b: \"it\\'s\"\n",
            "-\n  - [-c, -, x]\n",
            "- é: \"one\n    two\"\r\n",
        ];
        let odd = [
            "- &x {a: 1}\n",
            "- <<: *x\n",
            "- a: \"one\n- two\n- three\"\n",
            "- [a,\n- b]\n",
            "- a: b: c\n",
            "-a: 1\n",
            "-a:\n",
            "# comment\n",
            "- a\r- b\n",
            "---\n",
            "---\n- a\n",
            "---\napiVersion: v1\nitems:\n",
            "kind: List\napiVersion: v1\nitems:\n",
            "...\n",
        ];
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let mut piece = || if rng.u8(..12) == 0 { rng.choice(odd) } else { rng.choice(plain) };
            let items = String::from_iter((0..12).filter_map(|_| piece()));
            let text = format!("apiVersion: v1\nitems:\n{items}kind: List\n");
            let in_parts = read(&text, rng.usize(8..120), rng.usize(1..200));
            assert_eq!(in_parts, read(&text, usize::MAX, 200), "{text}");
        }
    }

    #[test]
    fn the_main_parser_gets_only_the_end_of_a_long_list() {
        let (text, limits, parsed) =
            ("items:\n- a\n- b\n- c\n- d\n- e\nz: 1\n", Limits::default(), Parsed::default());
        let mut rest = String::new();
        LongLists::new(&mut text.as_bytes(), 8, &limits, &parsed)
            .read_to_string(&mut rest)
            .unwrap();
        assert_eq!(rest.replace(MARK, "M"), "items:\n- 'M'\n\n- 'M'\n\n- e\nz: 1\n");
        assert_eq!(parsed.borrow()[1].0, [("\"c\"".to_owned(), 0), ("\"d\"".to_owned(), 1)]);
    }
}
