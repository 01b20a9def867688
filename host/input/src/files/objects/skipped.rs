//! Counts what was skipped, for one note at the end.

use tracing::{debug, warn};
use upcheck_core::text::count;

use crate::files::parse::sink::FileLine;

/// How many locations `-v` lists.
const MOST_LISTED: usize = 1000;

#[derive(Default)]
pub struct Skipped {
    count: usize,
    locations: Vec<String>,
}

impl Skipped {
    pub fn add(&mut self, count: usize, location: FileLine) {
        self.count += count;
        self.locations.extend((self.locations.len() < MOST_LISTED).then(|| location.to_string()));
    }

    pub fn report(&self, noun: &str, about: &str) {
        if let Some((first, rest)) = self.locations.split_first() {
            warn!("skipped {} {about}, first {first}", count(self.count, noun));
            rest.iter().for_each(|location| debug!("skipped {location}"));
        }
    }
}
