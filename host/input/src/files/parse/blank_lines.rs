//! Stops a file that has nothing but blank lines and comments. A small compressed file can hold
//! gigabytes of them.

/// How many bytes can be between two lines of content.
const LIMIT: usize = 2 << 20;
/// A line break counts as this many bytes. The text of a comment does not count.
const LINE_COST: usize = 16;

#[derive(Debug, thiserror::Error)]
#[error(
    "this file has megabytes of nothing but blank lines or comments: check that it is the right file"
)]
pub struct TooManyBlankLines;

#[derive(Default)]
pub struct BlankLines {
    bytes: usize,
    is_in_comment: bool,
}

impl BlankLines {
    /// Takes the next part of the text, which can start and end anywhere in a line.
    pub fn count(&mut self, mut text: &[u8]) -> Result<(), TooManyBlankLines> {
        while let [byte, rest @ ..] = text {
            text = rest;
            match byte {
                b'\n' => *self = Self { bytes: self.bytes + LINE_COST, is_in_comment: false },
                _ if self.is_in_comment => {}
                b'#' => self.is_in_comment = true,
                // The last two are for `---` and `...`.
                b' ' | b'\t' | b'\r' | b'\x0c' | b'-' | b'.' => self.bytes += 1,
                // A part is much shorter than the limit, so only its last line still matters.
                _ => {
                    self.bytes = 0;
                    text = memchr::memrchr(b'\n', text).map_or(&[], |at| &text[at..]);
                }
            }
        }
        if self.bytes > LIMIT { Err(TooManyBlankLines) } else { Ok(()) }
    }
}
