//! The files of a zip archive. Its index is at its end, so one that is no file of its own is read
//! into memory.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use rawzip::{CompressionMethod, ZipArchive};
use upcheck_core::limits::{Limits, exceeded};

use super::input::{Text, is_zip};
use super::links::{Links, entry_path};
use super::members::{Content, Visit, Within};

const LONGEST_TARGET: u64 = 4096;

pub fn members(input: Text, within: &Within, limits: &Limits, each: &mut Visit) -> Result<()> {
    let Text { name, file, reader, .. } = input;
    // It may be compressed once more, and a pipe cannot be read twice.
    let as_it_is = |path| {
        let (mut file, mut magic) = (File::open(path).ok()?, [0; 4]);
        (file.read_exact(&mut magic).is_ok() && is_zip(&magic)).then_some(file)
    };
    if let Some(file) = file.filter(|path| path.is_file()).and_then(as_it_is) {
        return walk(&name, file, within, each);
    }
    let (mut bytes, limit) = (Vec::new(), limits.document_size);
    reader.take(limit.0).read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() < limit.bytes(),
        "{name} must be read into memory, unless it is a file of its own, and is {}",
        exceeded("document-size", limit)
    );
    walk(&name, Cursor::new(bytes), within, each)
}

fn walk(name: &str, source: impl Read + Seek, within: &Within, each: &mut Visit) -> Result<()> {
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
            "{name} has a password: unpack it, and name the folder"
        );
        let entry = archive.get_entry(header.wayfinder()).map_err(|_| damaged())?;
        let unpacked: Box<dyn Read> = match header.compression_method() {
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => {
                Box::new(flate2::read::DeflateDecoder::new(entry.reader()))
            }
            _ => bail!("{name} is not compressed with Deflate: unpack it, and name the folder"),
        };
        let mut content = Checked(entry.verifying_reader(unpacked));
        if header.mode().is_symlink() {
            let target = io::read_to_string(content.take(LONGEST_TARGET));
            links.symbolic(path, &target.unwrap_or_default());
        } else {
            links.file(&path);
            each(within.entry(&path, Content::Entry(&mut content)))?;
        }
    }
    // Some writers let the count of a large archive wrap around.
    ensure!(count >= archive.entries_hint(), damaged());
    links.finish(within, each)
}

/// Gives a failed checksum the words that other damage has.
struct Checked<R>(R);

impl<R: Read> Read for Checked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|_| io::Error::other("the archive is damaged: copy it again"))
    }
}
