//! The files of a tar archive, read as a stream.

use std::io::{self, BufRead, Read};

use anyhow::{Result, anyhow};
use upcheck_core::limits::{Limits, exceeded};

use super::links::{Links, entry_path};
use crate::files::file_type::Unreadable;
use crate::files::input::BorrowedInput;
use crate::files::input_file::{Container, Content, Visit};

const BLOCK_BYTES: u64 = 512;
/// Much longer than any real path. It limits the memory that a tar header can take.
const LONGEST_PATH: u64 = 1 << 16;

pub fn files(
    input: BorrowedInput,
    container: &Container,
    limits: &Limits,
    each: &mut Visit,
) -> Result<()> {
    let BorrowedInput { name, reader, .. } = input;
    // The errors of the tar crate are not shown, because they quote the archive's bytes.
    let damaged = |error: io::Error| match error.kind() {
        io::ErrorKind::FileTooLarge => {
            anyhow!("{name} is {}", exceeded("input-size", limits.input_size))
        }
        _ => anyhow!("{name} is cut off or damaged: copy it again"),
    };
    let (mut archive, mut links) = (tar::Archive::new(reader), Links::default());
    let (mut long_name, mut long_target) = (None, None);
    // Raw entries, because the tar crate does not limit the size of a long name.
    for entry in archive.entries().map_err(damaged)?.raw(true) {
        let mut entry = entry.map_err(damaged)?;
        let (kind, size) = (entry.header().entry_type(), entry.size());
        if kind.is_gnu_longname() || kind.is_gnu_longlink() || kind.is_pax_local_extensions() {
            let mut bytes = Vec::new();
            entry.by_ref().take(LONGEST_PATH).read_to_end(&mut bytes).map_err(damaged)?;
            if !kind.is_gnu_longlink() {
                long_name = path_in(&bytes, kind, "path").or(long_name);
            }
            if !kind.is_gnu_longname() {
                long_target = path_in(&bytes, kind, "linkpath").or(long_target);
            }
            continue;
        } else if kind.is_pax_global_extensions() {
            continue;
        }
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let path = long_name.take().unwrap_or_else(|| text(&entry.path_bytes()));
        let target = long_target.take().or_else(|| Some(text(&entry.link_name_bytes()?)));
        let Some(path) = entry_path(&path).filter(|_| !kind.is_dir()) else { continue };
        if kind.is_symlink() {
            links.symbolic(path, &target.unwrap_or_default());
        } else if kind.is_hard_link() {
            links.hard(path, &target.unwrap_or_default());
        } else if kind.is_file() || kind.is_contiguous() {
            links.file(&path);
            each(container.entry(&path, Content::Entry(&mut CheckedEntry { entry, left: size })))?;
        } else {
            each(container.entry(&path, Content::Missing).missing(Unreadable::NotRegular))?;
        }
    }
    read_end(archive.into_inner()).map_err(damaged)?;
    links.finish(container, each)
}

fn path_in(extension: &[u8], kind: tar::EntryType, key: &str) -> Option<String> {
    let path = match kind.is_pax_local_extensions() {
        false => extension.split(|byte| *byte == 0).next()?,
        true => tar::PaxExtensions::new(extension)
            .flatten()
            .find(|it| it.key_bytes() == key.as_bytes())?
            .value_bytes(),
    };
    Some(String::from_utf8_lossy(path).into_owned())
}

/// An archive ends in two blocks of zeros, and the tar crate has read the first. An archive that
/// was cut off between two files has neither. Reading to the end also verifies the checksum of the
/// compression format.
fn read_end(mut rest: impl BufRead) -> io::Result<()> {
    let mut zeros = 0;
    loop {
        let bytes = rest.fill_buf()?;
        let length = bytes.len();
        match length {
            0 if zeros >= BLOCK_BYTES => return Ok(()),
            1.. if bytes.iter().all(|byte| *byte == 0) => zeros += length as u64,
            _ => return Err(io::ErrorKind::InvalidData.into()),
        }
        rest.consume(length);
    }
}

/// Fails if the archive ends inside the entry. The tar crate does not notice that.
struct CheckedEntry<R> {
    entry: R,
    left: u64,
}

impl<R: Read> Read for CheckedEntry<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.entry.read(buffer)?;
        self.left -= length as u64;
        if length == 0 && self.left > 0 && !buffer.is_empty() {
            return Err(io::Error::other("the archive is cut off: copy it again"));
        }
        Ok(length)
    }
}
