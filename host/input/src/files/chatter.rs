//! Lines that kubectl and Helm print around objects: warnings, notes, and the logs of a dump.

use anyhow::{Result, ensure};

use super::documents::{Place, Sink};

/// What to do with one line.
#[derive(Debug, PartialEq)]
pub enum Line {
    Content,
    Chatter,
    /// kubectl's `error: …`, which may also be a key of a chart's values.
    Doubtful,
    /// Why the file cannot be used.
    Refused(&'static str),
}

pub const FAILURE: &str =
    "this is an error message, not an object: mend its cause, and save it again";

const AFTER_NOTES: &str = "this stands in Helm's notes, and may be an example or an object: cut the notes out, or use `helm template`";

const WARNINGS: [&str; 10] = [
    "NAME: ",
    "Warning: ",
    "WARNING: ",
    "warning: ",
    "Flag --",
    "No resources found",
    "Cluster info dumped to ",
    "Pulled: ",
    "Digest: sha256:",
    "Release \"",
];
const FAILURES: [&str; 4] = [
    "Error from server",
    "Error: ",
    "Unable to connect to the server",
    "The connection to the server ",
];
const LOG_START: &str = "==== START logs for ";

#[derive(Default)]
pub struct Chatter {
    section: Section,
    /// The first line that was left out, but for logs, and how many were.
    skipped: Option<(u64, u64)>,
}

#[derive(Default)]
enum Section {
    #[default]
    None,
    /// What Helm prints around a release's manifests.
    Values,
    Prose,
    /// With the line that ends it.
    Log(Vec<u8>),
}

impl Chatter {
    /// Takes every line that does not stand within a JSON document.
    #[inline]
    pub fn sort(&mut self, line: &[u8], number: u64) -> Line {
        match (&self.section, line.first()) {
            (Section::None, None | Some(b' ' | b'-')) => Line::Content,
            _ => self.examine(line.trim_ascii_end(), number),
        }
    }

    fn examine(&mut self, line: &[u8], number: u64) -> Line {
        let starts = |heads: &[&str]| heads.iter().any(|head| line.starts_with(head.as_bytes()));
        let is_separator = line == b"---" || starts(&["--- "]);
        match &self.section {
            Section::Log(end) => {
                // A log need not end in a line break.
                if line.ends_with(end) {
                    self.section = Section::None;
                }
                return Line::Chatter;
            }
            Section::None if starts(&["error: "]) => return Line::Doubtful,
            Section::Prose if starts(&["error: "]) => return Line::Refused(FAILURE),
            _ if starts(&FAILURES) => return Line::Refused(FAILURE),
            _ if starts(&["USER-SUPPLIED VALUES:", "COMPUTED VALUES:"]) => {
                self.section = Section::Values
            }
            _ if starts(&["LAST DEPLOYED: ", "NOTES:"]) => self.section = Section::Prose,
            _ if line == b"HOOKS:" || line == b"MANIFEST:" => self.section = Section::None,
            Section::Prose if is_separator => return Line::Content,
            Section::Prose if starts(&["apiVersion:", "{apiVersion:", "{\""]) || line == b"{" => {
                return Line::Refused(AFTER_NOTES);
            }
            Section::Prose | Section::Values if is_separator || starts(&["# Source: "]) => {
                self.section = Section::None;
                return Line::Content;
            }
            Section::Prose | Section::Values => {}
            Section::None if starts(&[LOG_START]) => {
                self.section =
                    Section::Log([b"==== END logs for ", &line[LOG_START.len()..]].concat());
                return Line::Chatter;
            }
            Section::None if starts(&WARNINGS) || is_logged(line) => {}
            Section::None => return Line::Content,
        }
        self.skipped.get_or_insert((number, 0)).1 += 1;
        Line::Chatter
    }

    pub fn finish(&self, end: Place, sink: &mut dyn Sink) -> Result<()> {
        ensure!(
            !matches!(self.section, Section::Log(_)),
            "{end}: the dump ends within a pod's log, as a cut-off file does: save it again"
        );
        if let Some((line, lines)) = self.skipped {
            sink.chatter(lines, Place { line, ..end });
        }
        Ok(())
    }

    pub fn is_in_section(&self) -> bool {
        !matches!(self.section, Section::None)
    }
}

/// klog's `W0102 15:04:05.000000 …`, and Go's `coalesce.go:286: …`.
fn is_logged(line: &[u8]) -> bool {
    if let [b'I' | b'W' | b'E', a, b, c, d, b' ', _, _, b':', _, _, b':', ..] = line {
        return [a, b, c, d].iter().all(|digit| digit.is_ascii_digit());
    }
    let mut parts = line.splitn(3, |byte| *byte == b':');
    parts.next().is_some_and(|file| file.ends_with(b".go") && !file.contains(&b' '))
        && parts.next().is_some_and(|number| number.first().is_some_and(u8::is_ascii_digit))
}

pub fn is_logged_error(line: &[u8]) -> bool {
    line.starts_with(b"E") && is_logged(line)
}

/// A text's start, from its first line of content.
pub fn skip(mut head: &[u8]) -> &[u8] {
    let mut chatter = Chatter::default();
    while let Some(end) = memchr::memchr(b'\n', head)
        && (head[..end].trim_ascii().is_empty() || chatter.sort(&head[..end], 0) == Line::Chatter)
    {
        head = &head[end + 1..];
    }
    head
}
