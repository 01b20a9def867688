//! One file of a folder or an archive, or a file that the user named. It is opened only if needed.

use std::io::{Cursor, Read};
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use upcheck_core::limits::Limits;

use super::file_type::{FileName, FileType, Unreadable};
use super::input::{self, BorrowedInput, Input};
use super::size_limit::SizeLimit;
use super::tool_output::FailedExport;

pub struct InputFile<'a> {
    /// The name for messages.
    pub name: String,
    /// Starts with `/`, and has `/` between its parts. Empty for a file that the user named.
    pub path: String,
    pub file_type: FileType,
    pub(super) content: Content<'a>,
    pub(super) container: Container,
}

pub(super) enum Content<'a> {
    /// A file that the user named.
    Alone(Input),
    File(PathBuf),
    Entry(&'a mut dyn Read),
    Open(BorrowedInput<'a>),
    /// Compressed with zstd.
    Buffered(Vec<u8>),
    /// The type of the file says why.
    Missing,
}

/// What the files of one folder or archive share.
#[derive(Clone)]
pub(super) struct Container {
    pub size_limit: SizeLimit,
    /// The archives that contain the files, starting with the outermost.
    pub archives: Vec<String>,
}

pub type Visit<'a> = dyn FnMut(InputFile) -> Result<()> + 'a;

impl Container {
    pub fn new(limits: &Limits) -> Self {
        Self { size_limit: SizeLimit::new(limits), archives: Vec::new() }
    }

    /// The file at `path` in the innermost archive.
    pub fn entry<'a>(&self, path: &str, content: Content<'a>) -> InputFile<'a> {
        let archive = self.archives.last().map_or("", String::as_str);
        InputFile {
            name: format!("{archive}/{path}"),
            path: format!("/{path}"),
            file_type: FileName::new(path).file_type(),
            content,
            container: self.clone(),
        }
    }
}

impl<'a> InputFile<'a> {
    pub(super) fn alone(input: Input, limits: &Limits) -> Self {
        Self {
            name: input.name.clone(),
            path: String::new(),
            file_type: if input.is_archive() { FileType::Archive } else { FileType::Manifest },
            content: Content::Alone(input),
            container: Container::new(limits),
        }
    }

    /// Marks a file that cannot be opened. That matters only if its name suggests objects.
    pub(super) fn missing(self, cause: Unreadable) -> Self {
        let may_have_objects = matches!(
            self.file_type,
            FileType::Manifest | FileType::Archive | FileType::Unreadable(_)
        );
        let file_type =
            if may_have_objects { FileType::Unreadable(cause) } else { FileType::Other };
        Self { file_type, content: Content::Missing, ..self }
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

    pub fn file_name(&self) -> FileName {
        FileName::new(&self.name)
    }

    /// The innermost archive that it is in.
    pub fn archive(&self) -> Option<&str> {
        self.container.archives.last().map(String::as_str)
    }

    pub fn open(self) -> Result<BorrowedInput<'a>> {
        let Self { name, content, container: Container { size_limit, .. }, .. } = self;
        match content {
            Content::Alone(input) => Ok(input.into_borrowed()),
            Content::File(path) => {
                let text = input::borrowed(name, input::open(&path)?, size_limit)?;
                Ok(BorrowedInput { file: Some(path), ..text })
            }
            Content::Entry(entry) => input::borrowed(name, entry, size_limit),
            Content::Open(text) => Ok(text),
            Content::Buffered(bytes) => {
                input::borrowed(name, zstd::Decoder::new(Cursor::new(bytes))?, size_limit)
            }
            Content::Missing => bail!("cannot read {name}"),
        }
    }

    /// Opens it as if the user had named it.
    pub fn into_input(self, limits: &Limits) -> Result<Input> {
        let InputFile { name, content, .. } = self.detach()?;
        match content {
            Content::Alone(input) => Ok(input),
            Content::File(path) => Input::open(&path, limits),
            Content::Buffered(bytes) => {
                Input::new(name, zstd::Decoder::new(Cursor::new(bytes))?, limits)
            }
            _ => bail!("cannot read {name}"),
        }
    }

    /// If the name does not show the type of the file, this looks at the start of its content.
    pub fn detect_type(self) -> Result<Self> {
        if self.file_type != FileType::Unknown {
            return Ok(self);
        }
        self.type_by_content(|name, head| name.type_by_content(head))
    }

    /// Makes a file be skipped if it holds a Go template, or if it is too long to check.
    pub fn unless_template(self) -> Result<Self> {
        self.type_by_content(|_, head| {
            match head.len() < input::HEAD_BYTES && memchr::memmem::find(head, b"{{").is_none() {
                true => FileType::Manifest,
                false => FileType::Other,
            }
        })
    }

    fn type_by_content(self, decide: impl Fn(FileName, &[u8]) -> FileType) -> Result<Self> {
        let (name, path) = (self.name.clone(), self.path.clone());
        let container = self.container.clone();
        let (file_type, content) = match self.open() {
            Ok(input) => {
                let file_type = decide(FileName::new(&name), &input.head);
                // Thousands of files can wait to be read, so they are closed until then.
                let on_disk = input.file.clone().filter(|_| !path.is_empty());
                (file_type, on_disk.map_or(Content::Open(input), Content::File))
            }
            Err(error) if container.size_limit.is_exceeded() => return Err(error),
            // Other files are often logs, which collectors cut off or link to.
            Err(_) if FileName::new(&name).may_be_an_export() => {
                (FileType::FailedExport(FailedExport::Damaged), Content::Missing)
            }
            Err(_) => (FileType::Other, Content::Missing),
        };
        Ok(Self { name, path, file_type, content, container })
    }

    /// Makes the file readable after its archive is closed, by copying it into memory.
    pub fn detach(self) -> Result<InputFile<'static>> {
        let Self { name, path, file_type, content, container } = self;
        let pack = |bytes: &mut dyn Read| {
            let buffer = zstd::encode_all(container.size_limit.separate().apply(bytes), 1);
            buffer.map(Content::Buffered).with_context(|| format!("cannot read {name}"))
        };
        let content = match content {
            _ if matches!(
                file_type,
                FileType::Other | FileType::Unreadable(_) | FileType::FailedExport(_)
            ) =>
            {
                Content::Missing
            }
            Content::Alone(input) => Content::Alone(input),
            Content::File(path) => Content::File(path),
            Content::Buffered(bytes) => Content::Buffered(bytes),
            Content::Missing => Content::Missing,
            Content::Entry(entry) => pack(entry)?,
            Content::Open(mut text) => pack(&mut text.reader)?,
        };
        Ok(InputFile { name, path, file_type, content, container })
    }

    /// After an error, this shows whether `input-size` caused it.
    pub fn size_limit(&self) -> SizeLimit {
        self.container.size_limit.clone()
    }
}
