//! The files of a tar archive, read as a stream.

use std::io::{self, BufRead, Read};

use anyhow::{Result, anyhow};
use upcheck_core::limits::{Limits, exceeded};

use super::input::Text;
use super::links::{Links, entry_path};
use super::members::{Content, Visit, Within};

const BLOCK_BYTES: u64 = 512;
/// Far above any path, and a bound on what a tar header makes us hold.
const LONGEST_PATH: u64 = 1 << 16;

pub fn members(input: Text, within: &Within, limits: &Limits, each: &mut Visit) -> Result<()> {
    let Text { name, reader, .. } = input;
    // tar's own errors quote the archive's bytes.
    let damaged = |error: io::Error| {
        let over = exceeded("input-size", limits.input_size);
        match error.to_string().contains(&over) {
            true => anyhow!("{name} is {over}"),
            false => anyhow!("{name} is cut off or damaged: copy it again"),
        }
    };
    let (mut archive, mut links) = (tar::Archive::new(reader), Links::default());
    let (mut long_name, mut long_target) = (None, None);
    // Raw, because tar would hold a long name of any size.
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
            each(within.entry(&path, Content::Entry(&mut Whole { entry, left: size })))?;
        } else {
            each(within.entry(&path, Content::Missing).missing("is no regular file"))?;
        }
    }
    read_end(archive.into_inner()).map_err(damaged)?;
    links.finish(within, each)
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

/// An archive ends in two blocks of zeros, of which tar has read one. One that was cut between two
/// files lacks them. Reading on also checks the compression's checksum.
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

/// tar ends an entry of a cut-off archive as if it were whole.
struct Whole<R> {
    entry: R,
    left: u64,
}

impl<R: Read> Read for Whole<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.entry.read(buffer)?;
        self.left -= length as u64;
        if length == 0 && self.left > 0 && !buffer.is_empty() {
            return Err(io::Error::other("the archive is cut off: copy it again"));
        }
        Ok(length)
    }
}
