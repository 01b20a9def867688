//! What the JSON and YAML parsers give to their caller.

use std::fmt;

use anyhow::Result;

/// Where a text comes from, if that changes how it is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// What a program printed about a cluster.
    Dump,
    /// What people wrote, or a tool rendered.
    Plan,
    /// The manifest in a Helm release, which Helm has already read and applied.
    Release,
    /// Data other than Kubernetes objects.
    Entries,
}

#[derive(Clone, Copy)]
pub struct FileLine<'a> {
    pub file: &'a str,
    pub line: u64,
}

impl fmt::Display for FileLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Receives the documents of a file as JSON. A list can have gigabytes, so its items come one at
/// a time.
pub trait DocumentSink {
    /// An element of a top-level array, or of a document's `items`.
    fn item(&mut self, json: &str, location: FileLine) -> Result<()>;

    /// The end of a document. If its items were given one at a time, `json` does not have them.
    fn document(&mut self, json: &str, had_items: bool, location: FileLine) -> Result<()>;
}

/// The text is not valid JSON or YAML.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    pub line: u64,
    /// Starts with the location.
    pub message: String,
}
