//! Many lines of text, held in memory in zstd-compressed pages.

use std::sync::Arc;

/// The size of a page before compression, here and at the plugin interface. It fits a processor's cache.
pub const PAGE_BYTES: usize = 256 << 10;

/// Setting up zstd costs more than it saves on less than this.
const LEAST_COMPRESSED: usize = 32 << 10;

/// Cheap to clone.
#[derive(Clone, Default)]
pub struct Lines {
    pages: Arc<[Page]>,
    count: usize,
}

enum Page {
    Plain(String),
    Compressed { data: Vec<u8>, bytes: usize },
}

impl Lines {
    pub fn count(&self) -> usize {
        self.count
    }

    /// One page's lines.
    pub fn page(&self, index: usize) -> Option<String> {
        Some(match self.pages.get(index)? {
            Page::Plain(text) => text.clone(),
            Page::Compressed { data, bytes } => {
                let text = zstd::bulk::decompress(data, *bytes).expect("a page that we compressed");
                String::from_utf8(text).expect("a page of text")
            }
        })
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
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
        let text = &self.open;
        self.full.push(if text.len() < LEAST_COMPRESSED {
            Page::Plain(text.clone())
        } else {
            let data = zstd::bulk::compress(text.as_bytes(), 1).expect("compression into memory");
            Page::Compressed { data: data.as_slice().into(), bytes: text.len() }
        });
        self.open.clear();
    }

    pub fn finish(mut self) -> Lines {
        if !self.open.is_empty() {
            self.close_page();
        }
        Lines { pages: self.full.into(), count: self.count }
    }
}

/// The lines of a page. Unlike `str::lines`, it searches with vector instructions.
pub fn lines_of(page: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', page.as_bytes());
    ends.map(move |end| &page[std::mem::replace(&mut start, end + 1)..end])
}
