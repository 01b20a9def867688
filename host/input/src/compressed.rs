//! Many lines of text, held in memory in zstd-compressed pages.

use std::sync::Arc;

/// The size of a page before compression, here and at the plugin interface.
pub const PAGE_BYTES: usize = 1 << 20;

/// Cheap to clone.
#[derive(Clone, Default)]
pub struct Lines {
    pages: Arc<[Page]>,
    count: usize,
}

struct Page {
    compressed: Vec<u8>,
    bytes: usize,
}

impl Lines {
    pub fn count(&self) -> usize {
        self.count
    }

    /// One page's lines.
    pub fn page(&self, index: usize) -> Option<String> {
        let Page { compressed, bytes } = self.pages.get(index)?;
        let text = zstd::bulk::decompress(compressed, *bytes).expect("a page that we compressed");
        Some(String::from_utf8(text).expect("a page of text"))
    }

    pub fn iter(&self) -> impl Iterator<Item = String> {
        (0..).map_while(|index| self.page(index))
    }
}

/// Keeps lines in the order given.
#[derive(Default)]
pub struct LineWriter {
    full: Vec<Page>,
    open: String,
    count: usize,
}

impl LineWriter {
    /// `line` must have no line break.
    pub fn push(&mut self, line: &str) {
        self.open.push_str(line);
        self.open.push('\n');
        self.count += 1;
        if self.open.len() >= PAGE_BYTES {
            self.close_page();
        }
    }

    /// The page that the next line goes to, and its offset there.
    pub fn position(&self) -> (usize, usize) {
        (self.full.len(), self.open.len())
    }

    fn close_page(&mut self) {
        let mut compressed =
            zstd::bulk::compress(self.open.as_bytes(), 1).expect("compression into memory");
        compressed.shrink_to_fit();
        self.full.push(Page { compressed, bytes: self.open.len() });
        self.open.clear();
    }

    pub fn finish(mut self) -> Lines {
        if !self.open.is_empty() {
            self.close_page();
        }
        Lines { pages: self.full.into(), count: self.count }
    }
}
