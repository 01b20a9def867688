//! One file of a folder or an archive, which is opened only if it is wanted.

use std::io::{Cursor, Read};
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use upcheck_core::limits::Limits;

use super::input::{self, Allowance, Input, Text};
use super::sniff::{Name, Sort};
use super::{tar, zip};

/// An archive can hold itself.
const DEEPEST_ARCHIVE: usize = 4;

pub struct Member<'a> {
    /// As the operator would write it.
    pub name: String,
    /// With `/` between its parts, and one in front. Empty for a file that was named by itself.
    pub path: String,
    pub sort: Sort,
    pub(super) content: Content<'a>,
    pub(super) within: Within,
}

pub(super) enum Content<'a> {
    Alone(Input),
    File(PathBuf),
    Entry(&'a mut dyn Read),
    Open(Text<'a>),
    Held(Vec<u8>),
    /// Its sort says why.
    Missing,
}

/// What the files of one folder or archive share.
#[derive(Clone)]
pub(super) struct Within {
    pub allowance: Allowance,
    /// The archives around it, the outermost first.
    pub archives: Vec<String>,
}

pub type Visit<'a> = dyn FnMut(Member) -> Result<()> + 'a;

impl Within {
    pub fn new(limits: &Limits) -> Self {
        Self { allowance: Allowance::new(limits), archives: Vec::new() }
    }

    /// The file at `path` in the innermost archive.
    pub fn entry<'a>(&self, path: &str, content: Content<'a>) -> Member<'a> {
        let archive = self.archives.last().map_or("", String::as_str);
        Member {
            name: format!("{archive}/{path}"),
            path: format!("/{path}"),
            sort: Name::new(path).sort(),
            content,
            within: self.clone(),
        }
    }
}

impl<'a> Member<'a> {
    pub(super) fn alone(input: Input, limits: &Limits) -> Self {
        Self {
            name: input.name.clone(),
            path: String::new(),
            sort: if input.is_archive() { Sort::Archive } else { Sort::Manifest },
            content: Content::Alone(input),
            within: Within::new(limits),
        }
    }

    /// For a file whose bytes cannot be had. That matters only if its name promises objects.
    pub(super) fn missing(self, why: &'static str) -> Self {
        let is_promising =
            matches!(self.sort, Sort::Manifest | Sort::Archive | Sort::Unreadable(_));
        let sort = if is_promising { Sort::Unreadable(why) } else { Sort::Other };
        Self { sort, content: Content::Missing, ..self }
    }

    pub fn is_alone(&self) -> bool {
        self.path.is_empty()
    }

    pub fn can_be_opened(&self) -> bool {
        !matches!(self.content, Content::Missing)
    }

    pub fn is_stdin(&self) -> bool {
        matches!(&self.content, Content::Alone(input) if input.is_stdin)
    }

    pub fn file_name(&self) -> Name {
        Name::new(&self.name)
    }

    /// The innermost archive that it is in.
    pub fn archive(&self) -> Option<&str> {
        self.within.archives.last().map(String::as_str)
    }

    pub fn open(self) -> Result<Text<'a>> {
        let Self { name, content, within: Within { allowance, .. }, .. } = self;
        match content {
            Content::Alone(input) => Ok(input.into_text()),
            Content::File(path) => {
                let text = input::text(name, input::open(&path)?, allowance)?;
                Ok(Text { file: Some(path), ..text })
            }
            Content::Entry(entry) => input::text(name, entry, allowance),
            Content::Open(text) => Ok(text),
            Content::Held(bytes) => {
                input::text(name, zstd::Decoder::new(Cursor::new(bytes))?, allowance)
            }
            Content::Missing => bail!("cannot read {name}"),
        }
    }

    /// For a reader that takes a file that was named by itself.
    pub fn into_input(self, limits: &Limits) -> Result<Input> {
        let Member { name, content, .. } = self.hold()?;
        match content {
            Content::Alone(input) => Ok(input),
            Content::File(path) => Input::open(&path, limits),
            Content::Held(bytes) => {
                Input::new(name, zstd::Decoder::new(Cursor::new(bytes))?, limits)
            }
            _ => bail!("cannot read {name}"),
        }
    }

    /// Settles an unknown sort by how the file starts.
    pub fn sniff(self) -> Result<Self> {
        if self.sort != Sort::Unknown {
            return Ok(self);
        }
        self.sort_by(|name, head| name.sort_by(head))
    }

    /// Leaves out a file that holds a Go template, or is too long to tell.
    pub fn unless_template(self) -> Result<Self> {
        self.sort_by(|_, head| {
            match head.len() < input::HEAD_BYTES && memchr::memmem::find(head, b"{{").is_none() {
                true => Sort::Manifest,
                false => Sort::Other,
            }
        })
    }

    fn sort_by(self, judge: impl Fn(Name, &[u8]) -> Sort) -> Result<Self> {
        let (name, path, within) = (self.name.clone(), self.path.clone(), self.within.clone());
        let (sort, content) = match self.open() {
            Ok(text) => {
                let sort = judge(Name::new(&name), &text.head);
                // Thousands may wait their turn, so none keeps its file open.
                (
                    sort,
                    text.file
                        .clone()
                        .filter(|_| !path.is_empty())
                        .map_or(Content::Open(text), Content::File),
                )
            }
            Err(error) if within.allowance.is_spent() => return Err(error),
            // Collectors cut logs off, and leave links to them behind.
            Err(_) if Name::new(&name).may_be_an_export() => {
                (Sort::FailedExport("cannot be opened, or is damaged"), Content::Missing)
            }
            Err(_) => (Sort::Other, Content::Missing),
        };
        Ok(Self { name, path, sort, content, within })
    }

    /// Lets it be read after an archive has moved on. Its bytes wait in memory, compressed.
    pub fn hold(self) -> Result<Member<'static>> {
        let Self { name, path, sort, content, within } = self;
        let pack = |bytes: &mut dyn Read| {
            let held = zstd::encode_all(within.allowance.fresh().cap(bytes), 1);
            held.map(Content::Held).with_context(|| format!("cannot read {name}"))
        };
        let content = match content {
            _ if matches!(sort, Sort::Other | Sort::Unreadable(_) | Sort::FailedExport(_)) => {
                Content::Missing
            }
            Content::Alone(input) => Content::Alone(input),
            Content::File(path) => Content::File(path),
            Content::Held(bytes) => Content::Held(bytes),
            Content::Missing => Content::Missing,
            Content::Entry(entry) => pack(entry)?,
            Content::Open(mut text) => pack(&mut text.reader)?,
        };
        Ok(Member { name, path, sort, content, within })
    }

    /// Gives `each` the files of this archive, in its order. Nothing is written to disk.
    pub fn unpack(self, limits: &Limits, each: &mut Visit) -> Result<()> {
        let (name, path, mut within) = (self.name.clone(), self.path.clone(), self.within.clone());
        let text = self.open()?;
        if !text.is_archive() {
            let sort = Sort::Unreadable("is named as an archive, and is none");
            return each(Member { name, path, sort, content: Content::Missing, within });
        }
        ensure!(
            within.archives.len() < DEEPEST_ARCHIVE,
            "{name} lies within {DEEPEST_ARCHIVE} archives: unpack those first"
        );
        within.archives.push(name);
        match input::is_zip(&text.head) {
            true => zip::members(text, &within, limits, each),
            false => tar::members(text, &within, limits, each),
        }
    }

    /// Gives `each` this file or, if it is an archive, every file within it at any depth. Their
    /// sorts are settled.
    pub fn flatten(self, limits: &Limits, each: &mut Visit) -> Result<()> {
        let member = self.sniff()?;
        match member.sort {
            Sort::Archive => member.unpack(limits, &mut |inner| inner.flatten(limits, each)),
            _ => each(member),
        }
    }

    /// Says afterwards whether `input-size` is what stopped it.
    pub fn over_limit(&self) -> impl Fn() -> bool + use<> {
        let allowance = self.within.allowance.clone();
        move || allowance.is_spent()
    }
}
