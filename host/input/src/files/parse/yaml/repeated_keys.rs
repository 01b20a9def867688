//! Top-level keys that repeat in one YAML document. Either `>>` has appended one object to another,
//! or a chart's template has a key twice, and then the last one wins.

use crate::files::parse::sink::Purpose;

/// The keys that tell where an object starts and whether it is complete.
const KEYS: [&str; 4] = ["apiVersion", "kind", "metadata", "items"];

/// How often each of [`KEYS`] has appeared in a part of a document.
#[derive(Default, Clone, Copy)]
struct Counts([u8; 4]);

impl Counts {
    fn is_complete(self) -> bool {
        let [versions, kinds, metadata, items] = self.0;
        versions > 0 && kinds > 0 && (metadata > 0 || items > 0)
    }

    fn has_repeat(self) -> bool {
        self.0.iter().any(|count| *count > 1)
    }
}

/// Where an appended object may start.
#[derive(Clone, Copy)]
pub struct Boundary {
    /// In the document's JSON, before the comma.
    pub offset: usize,
    pub line: u64,
    before: Counts,
}

#[derive(Default)]
pub struct RepeatedKeys {
    first: Option<String>,
    /// Since the boundary, if there is one.
    counts: Counts,
    boundary: Option<Boundary>,
    /// The last key that repeated, and its line.
    repeat: Option<(&'static str, u64)>,
    is_appended: bool,
}

impl RepeatedKeys {
    /// Takes a top-level key. Returns the boundary as soon as an object certainly ends there.
    pub fn key(
        &mut self,
        key: &str,
        offset: usize,
        line: u64,
        purpose: Purpose,
    ) -> Option<Boundary> {
        let first = self.first.get_or_insert_with(|| key.to_owned());
        let index = KEYS.iter().position(|known| *known == key);
        let starts_again = first == key || index.is_some_and(|at| at < 2 && self.counts.0[at] > 0);
        let had_repeat = self.counts.has_repeat();
        if starts_again && self.counts.is_complete() && !had_repeat && purpose != Purpose::Release {
            self.boundary =
                Some(Boundary { offset, line, before: std::mem::take(&mut self.counts) });
            self.repeat = Some((index.map_or(KEYS[0], |at| KEYS[at]), line));
        }
        if let Some(at) = index {
            self.counts.0[at] = self.counts.0[at].saturating_add(1);
            if self.counts.0[at] > 1 && !had_repeat {
                self.repeat = Some((KEYS[at], line));
            }
        }
        // Items go to the sink at once, so the decision cannot be delayed for a list.
        let boundary = self.boundary.take_if(|boundary| {
            self.counts.is_complete() || boundary.before.0[3] > 0 || self.counts.0[3] > 0
        });
        self.is_appended |= boundary.is_some();
        boundary
    }

    /// Returns whether keys repeat in the object that has ended. If the meaning of that is unclear,
    /// the error has the key and its line.
    pub fn finish(&self, purpose: Purpose) -> Result<bool, (&'static str, u64)> {
        let Some(repeat) = self.repeat else { return Ok(false) };
        let [versions, kinds, metadata, items] = self.counts.0;
        let is_clear = match purpose {
            _ if items > 1 => false,
            Purpose::Release => true,
            // One of two appended parts may be cut off.
            Purpose::Dump | Purpose::Entries if self.boundary.is_some() || items > 0 => false,
            _ if self.boundary.is_some() => metadata == 0,
            _ if self.is_appended && !self.counts.is_complete() => false,
            _ if versions == 0 => true,
            // Otherwise these may be two objects that have no metadata, or of which one has no type.
            _ => metadata == 1 || versions <= 1 && kinds <= 1 && purpose == Purpose::Plan,
        };
        let has_no_repeat = self.boundary.is_none() && !self.counts.has_repeat();
        match is_clear || has_no_repeat && (self.counts.is_complete() || items > 0) {
            true => Ok(!has_no_repeat),
            false => Err(repeat),
        }
    }
}
