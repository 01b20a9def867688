//! Top-level keys that repeat in one YAML document. Either `>>` has appended one object to another,
//! or a chart's template has stated a key twice, and then the last one wins.

use super::documents::Purpose;

/// The keys that tell where an object starts and whether it is whole.
const KEYS: [&str; 4] = ["apiVersion", "kind", "metadata", "items"];

/// How often each of [`KEYS`] has stood in a part of a document.
#[derive(Default, Clone, Copy)]
struct Counts([u8; 4]);

impl Counts {
    fn is_whole(self) -> bool {
        let [versions, kinds, metadata, items] = self.0;
        versions > 0 && kinds > 0 && (metadata > 0 || items > 0)
    }

    fn has_repeat(self) -> bool {
        self.0.iter().any(|count| *count > 1)
    }
}

/// Where an appended object may start.
#[derive(Clone, Copy)]
pub struct Seam {
    /// In the document's JSON, before the comma.
    pub offset: usize,
    pub line: u64,
    before: Counts,
}

#[derive(Default)]
pub struct Repeats {
    first: Option<String>,
    /// Since the seam, if there is one.
    counts: Counts,
    seam: Option<Seam>,
    /// The key that last gave cause for doubt, and its line.
    repeat: Option<(&'static str, u64)>,
    is_appended: bool,
}

impl Repeats {
    /// Takes a top-level key. Returns the seam, once it is sure that an object ends there.
    pub fn key(&mut self, key: &str, offset: usize, line: u64, purpose: Purpose) -> Option<Seam> {
        let first = self.first.get_or_insert_with(|| key.to_owned());
        let index = KEYS.iter().position(|known| *known == key);
        let starts_again = first == key || index.is_some_and(|at| at < 2 && self.counts.0[at] > 0);
        let had_repeat = self.counts.has_repeat();
        if starts_again && self.counts.is_whole() && !had_repeat && purpose != Purpose::Release {
            self.seam = Some(Seam { offset, line, before: std::mem::take(&mut self.counts) });
            self.repeat = Some((index.map_or(KEYS[0], |at| KEYS[at]), line));
        }
        if let Some(at) = index {
            self.counts.0[at] = self.counts.0[at].saturating_add(1);
            if self.counts.0[at] > 1 && !had_repeat {
                self.repeat = Some((KEYS[at], line));
            }
        }
        // Items are passed on as they come, so no list can wait.
        let seam = self
            .seam
            .take_if(|seam| self.counts.is_whole() || seam.before.0[3] > 0 || self.counts.0[3] > 0);
        self.is_appended |= seam.is_some();
        seam
    }

    pub fn states_a_type(&self) -> bool {
        self.counts.0[0] > 0 || self.counts.0[3] > 0 || self.seam.is_some()
    }

    /// At the end of an object: whether keys repeat within it. If it is unclear what that means,
    /// the key and its line.
    pub fn finish(&self, purpose: Purpose) -> Result<bool, (&'static str, u64)> {
        let Some(repeat) = self.repeat else { return Ok(false) };
        let [versions, kinds, metadata, items] = self.counts.0;
        let is_clear = match purpose {
            _ if items > 1 => false,
            Purpose::Release => true,
            // One of two appended parts may be cut off.
            Purpose::Dump if self.seam.is_some() || items > 0 => false,
            _ if self.seam.is_some() => metadata == 0,
            _ if self.is_appended && !self.counts.is_whole() => false,
            _ if versions == 0 => true,
            // Otherwise these may be two objects that have no metadata, or of which one has no type.
            _ => metadata == 1 || versions <= 1 && kinds <= 1 && purpose == Purpose::Plan,
        };
        let is_untouched = self.seam.is_none() && !self.counts.has_repeat();
        match is_clear || is_untouched && (self.counts.is_whole() || items > 0) {
            true => Ok(!is_untouched),
            false => Err(repeat),
        }
    }
}
