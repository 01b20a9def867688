//! Users' files, folders, archives and standard input, read as streams of objects.

mod chatter;
mod dialect;
mod documents;
mod folder;
mod input;
mod json;
mod lines;
mod links;
mod members;
mod path;
mod repeats;
mod scalars;
mod sniff;
mod strays;
mod tar;
mod yaml;
mod zip;

use std::fmt;
use std::io::{self, IsTerminal as _};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use tracing::{debug, warn};
use upcheck_core::limits::Limits;

use documents::Sink;
pub use documents::{Documents, Found, Place, Purpose, Type};
use input::Text;
pub use input::{Input, is_snapshot};
pub use members::Member;
pub use path::FileRef;
pub use sniff::{Name, Sort};

/// What one `--from` or `--planned` names.
pub enum Origin {
    Stream(Input),
    Archive(Input),
    Folder(PathBuf),
}

impl Origin {
    pub fn open(path: &Path, limits: &Limits) -> Result<Self> {
        let input = if path == Path::new("-") {
            ensure!(!io::stdin().is_terminal(), "`-` reads standard input: pipe manifests into it");
            Input { is_stdin: true, ..Input::new("stdin".to_owned(), io::stdin(), limits)? }
        } else if path.is_dir() {
            return Ok(Self::Folder(path.to_owned()));
        } else {
            Input::open(path, limits)?
        };
        Ok(if input.is_archive() { Self::Archive(input) } else { Self::Stream(input) })
    }

    pub fn name(&self) -> String {
        match self {
            Self::Stream(input) | Self::Archive(input) => input.name.clone(),
            Self::Folder(path) => path.display().to_string(),
        }
    }

    /// The stream itself, or each file of the folder or archive. An archive within those is one file.
    pub fn members(self, limits: &Limits, each: &mut members::Visit) -> Result<()> {
        match self {
            Self::Stream(input) => each(Member::alone(input, limits)),
            Self::Archive(input) => Member::alone(input, limits).unpack(limits, each),
            Self::Folder(path) => folder::members(&path, limits, each),
        }
    }
}

/// A file that may hold objects, and was not read as such.
pub struct Unread {
    pub file: String,
    /// It follows the file's name.
    pub why: String,
    /// Whether what wrote it has failed. A template or an encrypted file is as it should be.
    pub is_failure: bool,
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.file, self.why)
    }
}

/// For an origin that has not even an empty list of objects.
pub fn no_objects(origin: &str, unread: Option<&Unread>) -> anyhow::Error {
    let cause = match unread {
        Some(Unread { file, why, .. }) if file == origin => format!(" (it {why})"),
        Some(unread) => format!(" ({unread})"),
        None => String::new(),
    };
    anyhow!(
        "{origin} holds no Kubernetes object{cause}: give YAML or JSON with apiVersion and kind, \
         as `kubectl get -o yaml` or `helm template` prints it"
    )
}

impl Member<'_> {
    /// Gives `documents` the objects of a file whose sort is settled, and says what it could not.
    pub fn read(self, documents: &mut Documents, limits: &Limits) -> Result<Option<Unread>> {
        let (file, is_dump) = (self.name.clone(), documents.purpose == Purpose::Dump);
        let is_failure = !matches!(self.sort, Sort::Unreadable(_));
        documents.start_file();
        let why = match self.sort {
            Sort::Manifest => self.parse(documents, limits)?,
            Sort::Unreadable(why) => Some(why.to_owned()),
            Sort::FailedExport(why) if is_dump => Some(why.to_owned()),
            _ => {
                debug!("skipped {file}");
                None
            }
        };
        Ok(why.map(|why| Unread { file, why, is_failure }))
    }

    /// Returns why some or all of it was not read.
    fn parse(self, documents: &mut Documents, limits: &Limits) -> Result<Option<String>> {
        let (name, is_alone, is_over_limit) =
            (self.name.clone(), self.is_alone(), self.over_limit());
        let is_guess = !is_alone && !self.file_name().is_yaml_or_json();
        let text = self.open()?;
        let head = text.head.clone();
        let is_foreign = !is_alone && head.len() < input::HEAD_BYTES && strays::has_no_trace(&head);
        let failure = || sniff::failure(&String::from_utf8_lossy(&head));
        let why = match parse(text, limits, documents) {
            Err(error) if is_over_limit() || error.to_string().contains(chatter::FAILURE) => {
                return Err(error);
            }
            Err(_) if is_foreign && strays::is_commented_json(&head) => {
                warn!("skipped {name}, which is no manifest and does not parse");
                None
            }
            Err(_) if is_foreign => failure().or(Some(strays::TEXT)),
            Err(error) if is_guess => return Ok(Some(format!("does not parse ({error:#})"))),
            Err(error) => return Err(error),
            Ok(()) => match documents.suspect {
                Some((line, what)) if documents.any_in_file => {
                    return Ok(Some(format!("{what}, at line {line}")));
                }
                Some((_, what)) => Some(what),
                None if documents.any_in_file => None,
                None if documents.any_text => failure().or(Some(strays::TEXT)),
                None if !documents.is_file_empty() => None,
                // A repository may keep a file of comments, and a chart may render nothing else.
                None if documents.purpose == Purpose::Plan && !documents.any_chatter => failure(),
                None => failure().or(Some("holds only comments or warnings")),
            },
        };
        Ok(why.map(str::to_owned))
    }

    /// A file that says something about a dump, as JSON.
    pub fn entries(self, limits: &Limits) -> Result<Vec<(String, u64)>> {
        entries(self.open()?, limits)
    }
}

fn parse(text: Text, limits: &Limits, sink: &mut dyn Sink) -> Result<()> {
    let Text { name, head, .. } = &text;
    // The logs in a dump may hold any byte.
    ensure!(
        !head.iter().take(512).any(|byte| *byte == 0),
        "{name} is not text: give YAML or JSON, or a tar or zip archive of such files"
    );
    // What a failed `curl` leaves in a file is valid YAML.
    ensure!(
        !matches!(head[..], [b'4' | b'5', b'0'..=b'9', b'0'..=b'9', b':', b' ', b'A'..=b'Z', ..]),
        "{name}:1: {}",
        chatter::FAILURE
    );
    if json::is_json(chatter::skip(head)) {
        json::read(text, limits, sink)
    } else {
        yaml::read(text, limits, sink)
    }
}

impl Input {
    /// Gives `each` every object of a dump. It is an error if there is not even an empty list of
    /// them, or if a part cannot be read.
    pub fn objects(self, limits: &Limits, each: &mut dyn FnMut(Found) -> Result<()>) -> Result<()> {
        let (name, mut documents) = (self.name.clone(), Documents::new(Purpose::Dump, each));
        let read = || Member::alone(self, limits).read(&mut documents, limits);
        let unread = tracing::error_span!("objects").in_scope(read)?;
        ensure!(documents.any_kubernetes(), no_objects(&name, unread.as_ref()));
        unread.map_or(Ok(()), |unread| Err(anyhow!("{unread}")))
    }

    /// Gives `each` every object of a Helm release's manifest, if it has any.
    pub fn release_objects(
        self,
        limits: &Limits,
        each: &mut dyn FnMut(Found) -> Result<()>,
    ) -> Result<()> {
        parse(self.into_text(), limits, &mut Documents::new(Purpose::Release, each))
    }

    /// Each document, or element of a list, as JSON with its line: for files of other things than
    /// Kubernetes objects.
    pub fn entries(self, limits: &Limits) -> Result<Vec<(String, u64)>> {
        entries(self.into_text(), limits)
    }
}

fn entries(text: Text, limits: &Limits) -> Result<Vec<(String, u64)>> {
    #[derive(Default)]
    struct Entries {
        found: Vec<(String, u64)>,
        any_list: bool,
    }
    impl Sink for Entries {
        fn document(&mut self, json: &str, had_items: bool, place: Place) -> Result<()> {
            self.any_list |= had_items;
            if had_items || json == "null" { Ok(()) } else { self.item(json, place) }
        }

        fn item(&mut self, json: &str, place: Place) -> Result<()> {
            self.found.push((json.to_owned(), place.line));
            Ok(())
        }
    }

    let (name, mut entries) = (text.name.clone(), Entries::default());
    parse(text, limits, &mut entries)?;
    ensure!(
        entries.any_list || !entries.found.is_empty(),
        "{name} is empty: write `[]` if there is nothing to list"
    );
    Ok(entries.found)
}

#[cfg(test)]
mod tests;
