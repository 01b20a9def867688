//! One file or stream, decompressed, capped and turned into UTF-8.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context as _, Result};
use liblzma::read::XzDecoder;
use upcheck_core::limits::{Limits, Size, exceeded};

pub const HEAD_BYTES: usize = 1 << 16;
/// Twice what `xz -9` takes to unpack.
const XZ_MEMORY: u64 = 130 << 20;

pub struct Input<R = Box<dyn BufRead + Send>> {
    pub name: String,
    pub(super) is_stdin: bool,
    /// Where it is on disk.
    pub(super) file: Option<PathBuf>,
    /// The first [`HEAD_BYTES`], which `reader` still yields.
    pub head: Vec<u8>,
    pub reader: R,
}

/// An input that may borrow from an archive.
pub type Text<'a> = Input<Box<dyn BufRead + 'a>>;

impl Input {
    pub fn open(path: &Path, limits: &Limits) -> Result<Self> {
        let input = Self::new(path.display().to_string(), open(path)?, limits)?;
        Ok(Self { file: Some(path.to_owned()), ..input })
    }

    pub fn new(name: String, source: impl Read + Send + 'static, limits: &Limits) -> Result<Self> {
        let (head, reader) = decode(&name, source, Allowance::new(limits))?;
        Ok(Self { name, is_stdin: false, file: None, head, reader: Box::new(reader) })
    }

    pub(super) fn into_text(self) -> Text<'static> {
        let Self { name, is_stdin, file, head, reader } = self;
        Text { name, is_stdin, file, head, reader }
    }
}

impl<R> Input<R> {
    pub(super) fn is_archive(&self) -> bool {
        is_tar(&self.head) || is_zip(&self.head)
    }
}

pub(super) fn is_tar(head: &[u8]) -> bool {
    head.get(257..262) == Some(b"ustar") && head[..512.min(head.len())].contains(&0)
}

/// With files, or with none.
pub(super) fn is_zip(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04") || head.starts_with(b"PK\x05\x06")
}

pub fn is_snapshot(head: &[u8]) -> bool {
    let first_line = head.split(|byte| *byte == b'\n').next().unwrap_or_default();
    first_line.starts_with(b"{")
        && memchr::memmem::find(first_line, b"\"upcheck.snapshot/").is_some()
}

pub(super) fn open(path: &Path) -> Result<impl Read + Send + use<>> {
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot open {name}: check the path"))?;
    let total = file.metadata().map_or(0, |metadata| metadata.len());
    Ok(Metered { file, name, done: 0, total })
}

/// Tells the progress bar how much of a file has been read, once for each mebibyte.
struct Metered {
    file: File,
    name: String,
    done: u64,
    total: u64,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (before, length) = (self.done, self.file.read(buffer)?);
        self.done += length as u64;
        if self.done >> 20 > before >> 20 {
            tracing::trace!(done = self.done, total = self.total, "reading {}", self.name);
        }
        Ok(length)
    }
}

pub(super) fn text<'a>(
    name: String,
    source: impl Read + 'a,
    allowance: Allowance,
) -> Result<Text<'a>> {
    let (head, reader) = decode(&name, source, allowance)?;
    Ok(Text { name, is_stdin: false, file: None, head, reader: Box::new(reader) })
}

fn decode<R: Read>(
    name: &str,
    source: R,
    allowance: Allowance,
) -> Result<(Vec<u8>, impl BufRead + use<R>)> {
    let context = || format!("cannot read {name}");
    // A snapshot is compressed already, and is often compressed again to be sent.
    let source = Unpacked::new(source).with_context(context)?;
    let source = Unpacked::new(allowance.fresh().cap(source)).with_context(context)?;
    let decoded = encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(allowance.cap(source));
    let (head, reader) = peek(decoded, HEAD_BYTES).with_context(context)?;
    let capacity = head.len().max(1);
    Ok((head, BufReader::with_capacity(capacity, reader)))
}

type Peeked<R> = io::Chain<Cursor<Vec<u8>>, R>;

/// The first `bytes` of a stream, and the whole stream.
fn peek<R: Read>(mut source: R, bytes: usize) -> io::Result<(Vec<u8>, Peeked<R>)> {
    let mut head = Vec::new();
    source.by_ref().take(bytes as u64).read_to_end(&mut head)?;
    Ok((head.clone(), Cursor::new(head).chain(source)))
}

/// Not a `Box<dyn Read>`, so that it is `Send` where its source is.
enum Unpacked<R: Read> {
    Plain(R),
    Gzip(Box<flate2::read::MultiGzDecoder<R>>),
    Zstd(zstd::Decoder<'static, BufReader<R>>),
    Xz(Box<XzDecoder<R>>),
    Bzip2(bzip2::read::MultiBzDecoder<R>),
}

impl<R: Read> Unpacked<Peeked<R>> {
    fn new(source: R) -> io::Result<Self> {
        let (magic, source) = peek(source, 6)?;
        Ok(match &magic[..] {
            [0x1f, 0x8b, ..] => Self::Gzip(Box::new(flate2::read::MultiGzDecoder::new(source))),
            // pzstd starts with a frame that is to be skipped.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                Self::Zstd(zstd::Decoder::new(source)?)
            }
            b"\xfd7zXZ\0" => {
                use liblzma::stream::{CONCATENATED, Stream};
                let stream = Stream::new_stream_decoder(XZ_MEMORY, CONCATENATED)?;
                Self::Xz(Box::new(XzDecoder::new_stream(source, stream)))
            }
            [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A'] => {
                Self::Bzip2(bzip2::read::MultiBzDecoder::new(source))
            }
            _ => Self::Plain(source),
        })
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let unpacked = match self {
            Self::Plain(source) => return source.read(buffer),
            Self::Gzip(source) => source.read(buffer),
            Self::Zstd(source) => source.read(buffer),
            Self::Xz(source) => source.read(buffer),
            Self::Bzip2(source) => source.read(buffer),
        };
        unpacked.map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted | io::ErrorKind::FileTooLarge => error,
            _ => io::Error::other(format!("it is cut off or damaged ({error}): copy it again")),
        })
    }
}

/// What is left of `input-size`. The files of one archive or folder share it.
#[derive(Clone)]
pub(super) struct Allowance {
    used: Arc<AtomicU64>,
    limit: Size,
}

impl Allowance {
    pub fn new(limits: &Limits) -> Self {
        Self { used: Arc::default(), limit: limits.input_size }
    }

    /// As much again.
    pub fn fresh(&self) -> Self {
        Self { used: Arc::default(), limit: self.limit }
    }

    pub fn cap<R: Read>(&self, source: R) -> impl Read + use<R> {
        Capped { source, allowance: self.clone() }
    }

    pub fn is_spent(&self) -> bool {
        self.used.load(Ordering::Relaxed) > self.limit.0
    }
}

struct Capped<R> {
    source: R,
    allowance: Allowance,
}

impl<R: Read> Read for Capped<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.allowance.used.fetch_add(length as u64, Ordering::Relaxed);
        if self.allowance.is_spent() {
            let over = exceeded("input-size", self.allowance.limit);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is {over}")));
        }
        Ok(length)
    }
}
