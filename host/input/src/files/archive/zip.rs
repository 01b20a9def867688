//! The files of a zip archive. The index is at the end, so an archive that is not a file on disk
//! is read into memory.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use rawzip::{CompressionMethod, ZipArchive};
use upcheck_core::limits::{Limits, exceeded};

use super::links::{Links, entry_path};
use crate::files::input::{BorrowedInput, is_zip};
use crate::files::input_file::{Container, Content, Visit};

const LONGEST_TARGET: u64 = 4096;

pub fn files(
    input: BorrowedInput,
    container: &Container,
    limits: &Limits,
    each: &mut Visit,
) -> Result<()> {
    let BorrowedInput { name, file, reader, .. } = input;
    // The file on disk may be a compressed zip file, and a pipe cannot be read twice.
    let open_if_zip = |path| {
        let (mut file, mut magic) = (File::open(path).ok()?, [0; 4]);
        (file.read_exact(&mut magic).is_ok() && is_zip(&magic)).then_some(file)
    };
    if let Some(file) = file.filter(|path| path.is_file()).and_then(open_if_zip) {
        return walk(&name, file, container, each);
    }
    let (mut bytes, limit) = (Vec::new(), limits.document_size);
    reader.take(limit.0).read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() < limit.bytes(),
        "{name} is not a zip file on disk, so it must be read into memory, but it is {}",
        exceeded("document-size", limit)
    );
    walk(&name, Cursor::new(bytes), container, each)
}

fn walk(
    name: &str,
    source: impl Read + Seek,
    container: &Container,
    each: &mut Visit,
) -> Result<()> {
    let damaged = || anyhow!("{name} is cut off or damaged: copy it again");
    let mut buffer = vec![0; rawzip::MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
    let archive = ZipArchive::from_seekable(source, &mut buffer).map_err(|_| damaged())?;
    let (mut headers, mut links, mut count) = (archive.entries(&mut buffer), Links::default(), 0);
    while let Some(header) = headers.next_entry().map_err(|_| damaged())? {
        count += 1;
        // Windows PowerShell writes backslashes.
        let path = String::from_utf8_lossy(header.file_path().as_bytes()).replace('\\', "/");
        let Some(path) = entry_path(&path).filter(|_| !path.ends_with('/')) else { continue };
        ensure!(
            !header.flags().is_encrypted(),
            "{name} has a password: unpack it, then use the folder"
        );
        let entry = archive.get_entry(header.wayfinder()).map_err(|_| damaged())?;
        let unpacked: Box<dyn Read> = match header.compression_method() {
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => {
                Box::new(flate2::read::DeflateDecoder::new(entry.reader()))
            }
            _ => bail!("{name} is not compressed with Deflate: unpack it, then use the folder"),
        };
        let mut content = Checked(entry.verifying_reader(unpacked));
        if header.mode().is_symlink() {
            let target = io::read_to_string(content.take(LONGEST_TARGET));
            links.symbolic(path, &target.unwrap_or_default());
        } else {
            links.file(&path);
            each(container.entry(&path, Content::Entry(&mut content)))?;
        }
    }
    // Some writers let the count of a large archive wrap around.
    ensure!(count >= archive.entries_hint(), damaged());
    links.finish(container, each)
}

/// Reports a wrong checksum with the same message as other damage.
struct Checked<R>(R);

impl<R: Read> Read for Checked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|_| io::Error::other("the archive is damaged: copy it again"))
    }
}
