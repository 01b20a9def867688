//! Reads the objects of one file, or says why the file was not read.

use std::fmt;

use anyhow::{Result, anyhow, ensure};
use tracing::{debug, warn};
use upcheck_core::limits::Limits;

use super::file_type::FileType;
use super::input::{HEAD_BYTES, Input};
use super::input_file::InputFile;
use super::objects::{ObjectReader, RawObject};
use super::parse::{self, sink::Purpose};
use super::tool_output::{FailedExport, Refusal};

const ONLY_TEXT: &str = "holds text, but no YAML or JSON object";

/// A file that may hold objects, but could not be read.
pub struct UnreadFile {
    pub file: String,
    /// The words that follow the name of the file in a message.
    pub why: String,
    /// Whether the command that wrote the file failed. This is false for a template or an
    /// encrypted file.
    pub is_failure: bool,
}

impl fmt::Display for UnreadFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.file, self.why)
    }
}

/// The error for an origin that has no objects, and not even an empty list.
pub fn no_objects(origin: &str, unread: Option<&UnreadFile>) -> anyhow::Error {
    let cause = match unread {
        Some(UnreadFile { file, why, .. }) if file == origin => format!(" (it {why})"),
        Some(unread) => format!(" ({unread})"),
        None => String::new(),
    };
    anyhow!(
        "{origin} holds no Kubernetes object{cause}: use YAML or JSON with apiVersion and kind, \
         such as the output of `kubectl get -o yaml` or `helm template`"
    )
}

impl InputFile<'_> {
    /// Gives the objects of the file to `objects`. The type of the file must be known.
    pub fn read(self, objects: &mut ObjectReader, limits: &Limits) -> Result<Option<UnreadFile>> {
        let file = self.name.clone();
        let is_failure = !matches!(self.file_type, FileType::Unreadable(_));
        objects.start_file();
        let why = match self.file_type {
            FileType::Manifest => self.read_manifest(objects, limits)?,
            FileType::Unreadable(cause) => Some(cause.reason().to_owned()),
            FileType::FailedExport(failure) if objects.purpose == Purpose::Dump => {
                Some(failure.reason().to_owned())
            }
            _ => {
                debug!("skipped {file}");
                None
            }
        };
        Ok(why.map(|why| UnreadFile { file, why, is_failure }))
    }

    /// Returns why some or all of the file was not read.
    fn read_manifest(self, objects: &mut ObjectReader, limits: &Limits) -> Result<Option<String>> {
        let (name, size_limit) = (self.name.clone(), self.size_limit());
        let (is_alone, is_named_as_manifest) =
            (self.is_alone(), self.file_name().is_yaml_or_json());
        let input = self.open()?;
        let head = input.head.clone();
        let failure =
            || FailedExport::of(&String::from_utf8_lossy(&head)).map(FailedExport::reason);
        let is_unrelated = || head.len() < HEAD_BYTES && !has_part_of_an_object(&head);
        let read = objects.read(input, limits);
        let file = &objects.file;
        let why = match read {
            Err(error)
                if is_alone
                    || size_limit.is_exceeded()
                    || error.downcast_ref() == Some(&Refusal::ErrorMessage) =>
            {
                return Err(error);
            }
            Err(_) if is_unrelated() && is_json_with_comments(&head) => {
                warn!("skipped {name}, which is not a manifest and does not parse");
                None
            }
            Err(_) if is_unrelated() => failure().or(Some(ONLY_TEXT)),
            Err(error) if is_named_as_manifest => return Err(error),
            Err(error) => return Ok(Some(format!("does not parse ({error:#})"))),
            Ok(()) => match file.unusable_document {
                Some((line, why)) if file.has_objects => {
                    return Ok(Some(format!("{why}, at line {line}")));
                }
                Some((_, why)) => Some(why),
                None if file.has_objects => None,
                None if file.has_text => failure().or(Some(ONLY_TEXT)),
                None if file.has_documents => None,
                // A repository can have a file with only comments, and a chart can render one.
                None if objects.purpose == Purpose::Plan && !file.has_tool_output => failure(),
                None => failure().or(Some("holds only comments or warnings")),
            },
        };
        Ok(why.map(str::to_owned))
    }

    /// Like [`Input::entries`].
    pub fn entries(self, limits: &Limits) -> Result<Vec<(String, u64)>> {
        parse::entries(self.open()?, limits)
    }
}

/// Whether a file that does not parse could be an object that is cut off or not rendered.
fn has_part_of_an_object(file: &[u8]) -> bool {
    let parts = ["apiVersion", "kind", "metadata", "items", "{{", "\0"];
    parts.iter().any(|part| memchr::memmem::find(file, part.as_bytes()).is_some())
}

/// Editors and bots keep their settings in such files. They are complete, but do not parse.
fn is_json_with_comments(file: &[u8]) -> bool {
    matches!(file.trim_ascii(), [b'{' | b'[' | b'/', .., b'}' | b']'])
}

impl Input {
    /// Gives `each` every object of a dump. It is an error if a part cannot be read, or if there
    /// are no objects and not even an empty list.
    pub fn objects(
        self,
        limits: &Limits,
        each: &mut impl FnMut(RawObject) -> Result<()>,
    ) -> Result<()> {
        let (name, mut objects) = (self.name.clone(), ObjectReader::new(Purpose::Dump, each));
        let read = || InputFile::alone(self, limits).read(&mut objects, limits);
        let unread = tracing::error_span!("objects").in_scope(read)?;
        ensure!(objects.has_objects(), no_objects(&name, unread.as_ref()));
        unread.map_or(Ok(()), |unread| Err(anyhow!("{unread}")))
    }

    /// Gives `each` every object in the manifest of a Helm release. There may be none.
    pub(crate) fn release_objects(
        self,
        limits: &Limits,
        each: &mut impl FnMut(RawObject) -> Result<()>,
    ) -> Result<()> {
        ObjectReader::new(Purpose::Release, each).read(self.into_borrowed(), limits)
    }

    /// Each document, or each element of a list, as JSON with its line. This is for files that do
    /// not hold Kubernetes objects.
    pub fn entries(self, limits: &Limits) -> Result<Vec<(String, u64)>> {
        parse::entries(self.into_borrowed(), limits)
    }
}
