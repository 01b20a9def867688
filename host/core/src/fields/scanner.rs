//! Finds where the values of valid JSON end, many bytes at a time. On other text it may give
//! nonsense, but it always ends.

use wide::u8x16;

pub struct Scanner<'a> {
    rest: &'a [u8],
}

impl<'a> Scanner<'a> {
    pub fn new(json: &'a str) -> Self {
        Self { rest: json.as_bytes() }
    }

    /// The next byte that is not white space.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        while *self.rest.first()? <= b' ' {
            self.rest = &self.rest[1..];
        }
        self.rest.first().copied()
    }

    /// Steps over this byte, if it is next.
    #[inline]
    pub fn take(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    /// A string with its quotes, and whether it has a backslash.
    #[inline]
    pub fn string(&mut self) -> Option<(&'a [u8], bool)> {
        self.peek().filter(|byte| *byte == b'"')?;
        let (mut at, mut has_escapes) = (1, false);
        loop {
            let block = Block::at(self.rest, at)?;
            match block.places_of(b'"') | block.places_of(b'\\') {
                0 => at += BLOCK,
                places => {
                    at += places.trailing_zeros() as usize;
                    if self.rest[at] == b'"' {
                        return Some((self.rest.split_off(..=at)?, has_escapes));
                    }
                    (at, has_escapes) = (at + 2, true);
                }
            }
        }
    }

    #[inline]
    pub fn value(&mut self) -> Option<&'a [u8]> {
        let length = match self.peek()? {
            b'"' => return Some(self.string()?.0),
            b'{' | b'[' => collection_length(self.rest)?,
            _ => {
                let end =
                    self.rest.iter().position(|it| matches!(it, 0..=b' ' | b',' | b'}' | b']'));
                Some(end.unwrap_or(self.rest.len())).filter(|length| *length > 0)?
            }
        };
        self.rest.split_off(..length)
    }
}

/// Counts brackets that are outside strings.
fn collection_length(json: &[u8]) -> Option<usize> {
    let (mut at, mut depth, mut starts_in_string) = (0, 0_usize, false);
    loop {
        let block = Block::at(json, at)?;
        // A block ends at a backslash, and the next starts after the byte that it escapes.
        let length = block.places_of(b'\\').trailing_zeros() as usize;
        let quotes = block.places_of(b'"') & ((1_u64 << length) - 1) as u32;
        // Each bit becomes the parity of the quotes up to it.
        let parity =
            [1, 2, 4, 8, 16].into_iter().fold(quotes, |bits, shift| bits ^ (bits << shift));
        let in_string = if starts_in_string { !parity } else { parity };
        // The two kinds of brackets differ only in this bit.
        let folded = Block(block.0.map(|half| half | u8x16::splat(0x20)));
        let opening = folded.places_of(b'{');
        let mut brackets =
            (opening | folded.places_of(b'}')) & !in_string & ((1_u64 << length) - 1) as u32;
        while brackets != 0 {
            let place = brackets.trailing_zeros();
            depth = depth + 2 * (opening >> place & 1) as usize - 1;
            if depth == 0 {
                return Some(at + place as usize + 1);
            }
            brackets &= brackets - 1;
        }
        starts_in_string = in_string >> (BLOCK - 1) == 1;
        at += if length < BLOCK { length + 2 } else { BLOCK };
    }
}

const BLOCK: usize = 32;

struct Block([u8x16; 2]);

impl Block {
    /// Near the end of the text, it is filled up with zeros.
    #[inline]
    fn at(text: &[u8], at: usize) -> Option<Self> {
        let rest = text.get(at..).filter(|rest| !rest.is_empty())?;
        let bytes = rest.first_chunk().copied().unwrap_or_else(|| {
            let mut bytes = [0; BLOCK];
            bytes[..rest.len()].copy_from_slice(rest);
            bytes
        });
        let halves = bytes.as_chunks().0;
        Some(Self([halves[0], halves[1]].map(u8x16::from)))
    }

    /// One bit for each byte, the first byte's lowest.
    #[inline]
    fn places_of(&self, byte: u8) -> u32 {
        let [low, high] = self.0.map(|half| half.simd_eq(u8x16::splat(byte)).to_bitmask());
        low | high << 16
    }
}
