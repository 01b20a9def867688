//! The release archive, as a user gets it.

use std::path::PathBuf;
use std::process::Command;

use crate::{Run, Scratch, binary, repository};

/// Packs the binary under test, verifies the checksum, and returns the folder that it unpacks to.
pub fn unpack(scratch: &Scratch) -> PathBuf {
    let mut release = Command::new(repository().join("scripts/release"));
    release.args(["--binary", binary()]).env("CARGO_TARGET_DIR", scratch.path("target"));
    let archive = PathBuf::from(Run::of(&mut release, "").expect(0).stdout.trim());
    let file = archive.file_name().unwrap().to_str().unwrap();

    let digest = crate::digest(&std::fs::read(&archive).unwrap());
    let checksum = scratch.read(&format!("target/dist/{file}.sha256"));
    assert_eq!(format!("sha256:{checksum}"), format!("{digest}  {file}\n"));

    let mut tar = Command::new("tar");
    scratch.isolate(&mut tar);
    Run::of(tar.arg("-xzf").arg(&archive), "").expect(0);
    scratch.path(file.strip_suffix(".tar.gz").unwrap())
}
