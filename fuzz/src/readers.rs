//! What `--from`, `--planned` and `--baseline` read.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::LazyLock;
use std::{env, fs, process};

use serde::de::IgnoredAny;
use serde_json::Value;
use upcheck_core::limits::Limits;
use upcheck_core::manifest::Manifest;
use upcheck_core::report::merge;
use upcheck_input::files::{Input, Origin, is_snapshot};
use upcheck_input::intake::Intake;
use upcheck_input::need_set::NeedSet;
use upcheck_input::planned::Planned;
use upcheck_input::snapshot::Snapshot;
use upcheck_input::snapshot::need_data::NeedData;
use upcheck_input::{dump, reports, snapshot_file};

use crate::limits;

/// No error may quote it. The unit tests, which are seeds, use it as their secret.
pub const SECRET: &str = "hunter2";

/// Starts the line that names the next file of a dump.
pub const NEXT_FILE: &str = "\n==> ";

/// What the built-in plugins read. `scripts/fuzz` builds their complete manifests.
static NEEDS: LazyLock<NeedSet> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/builtin-plugins");
    let files = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "toml"));
    let texts = files.map(|path| fs::read_to_string(path).unwrap());
    let manifests: Vec<_> = texts.map(|text| Manifest::parse(&text, "f").unwrap()).collect();
    assert!(!manifests.is_empty(), "run `cargo run -p upcheck-plugin-build` first");
    NeedSet::new(manifests.iter().flat_map(|manifest| manifest.needs.values()))
});

pub fn input(data: &[u8], limits: &Limits) -> Option<Input> {
    Input::new("f".to_owned(), Cursor::new(data.to_vec()), limits).ok()
}

pub fn intake() -> Intake {
    Intake::new(BTreeSet::from(["LOG_LEVEL".to_owned()]), limits())
}

pub fn tar<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Option<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        archive.append_data(&mut header, path, content).ok()?;
    }
    archive.into_inner().ok()
}

/// Whatever comes out is JSON, and no error quotes a file's content.
pub fn files(data: &[u8]) -> Option<()> {
    let limits = &limits();
    let is_json = |json: &str| assert!(serde_json::from_str::<IgnoredAny>(json).is_ok(), "{json}");
    let stream = input(data, limits)?;
    let is_archive = stream.head.get(257..262) == Some(b"ustar") || stream.head.starts_with(b"PK");
    let result = if is_archive {
        Planned::read(vec![Origin::Archive(stream)], &NEEDS, &intake()).map(drop)
    } else if data.len().is_multiple_of(2) {
        Planned::read(vec![Origin::Stream(stream)], &NEEDS, &intake()).map(drop)
    } else {
        stream.objects(limits, &mut |object| {
            is_json(object.json);
            Ok(())
        })
    };
    if let Err(error) = result {
        // The names of an archive's files are quoted.
        assert!(is_archive || !format!("{error:#}").contains(SECRET), "{error:#}");
    }
    input(data, limits)?.entries(limits).ok()?.iter().for_each(|(json, _)| is_json(json));
    Some(())
}

/// The splitter agrees with serde_json, wherever its buffer ends.
pub fn json(data: &[u8]) -> Option<()> {
    const BUFFER_BYTES: usize = 1 << 20;
    let limits = &Limits::default();
    // The first document makes it JSON. Now and then it nearly fills the buffer, which is slow.
    let sum: usize = data.iter().map(|byte| usize::from(*byte)).sum();
    let padding = match sum % 251 {
        1 => BUFFER_BYTES - "{\"\":\"\"}\n".len() - sum / 251 % data.len(),
        _ => 0,
    };
    let text = [b"{\"\":\"", &*vec![b'x'; padding], b"\"}\n", data].concat();
    let entries = input(&text, limits)?.entries(limits);

    // serde_json keeps the last of two such keys, and takes an escaped one for the same.
    if data.windows(5).filter(|it| it == b"items").count() > 1
        || data.windows(4).any(|it| it == b"\\u00")
    {
        return None;
    }
    let expected = match serde_json::from_slice(data).ok()? {
        Value::Array(items) => items,
        Value::Object(mut map) => match map.get_mut("items") {
            Some(Value::Array(items)) => std::mem::take(items),
            Some(Value::Null) => Vec::new(),
            _ => vec![map.into()],
        },
        _ => return None,
    };
    let parse = |(json, _): &(String, u64)| serde_json::from_str::<Value>(json).unwrap();
    assert_eq!(Vec::from_iter(entries.unwrap()[1..].iter().map(parse)), expected);
    Some(())
}

/// The input is files, each after [`NEXT_FILE`] and its path.
pub fn dump(data: &[u8]) -> Option<()> {
    let files = str::from_utf8(data).ok()?.split(NEXT_FILE).filter_map(|it| it.split_once('\n'));
    let archive = tar(files.map(|(path, content)| (path, content.as_bytes())))?;
    let origins = vec![Origin::Archive(input(&archive, &limits())?)];
    let assume_complete = data.starts_with(b"!");
    check_snapshot(&dump::read(origins, assume_complete, &NEEDS, &intake()).ok()?);
    Some(())
}

pub fn snapshot(data: &[u8]) -> Option<()> {
    check_snapshot(&snapshot_file::read(input(data, &limits())?, &NEEDS, &intake()).ok()?);
    Some(())
}

/// Every built-in need can be read from it, and is just as complete after saving and opening it.
fn check_snapshot(snapshot: &Snapshot) {
    for need in NEEDS.as_slice() {
        let (data, mut position) = (NeedData::new(need, snapshot), 0);
        // A page that cannot be made fails its plugin, so it cannot cause a false "ready".
        while let Ok(Some(page)) = data.next_page(&mut position) {
            serde_json::from_str::<IgnoredAny>(&page).unwrap();
        }
    }
    let (mut file, limits) = (Vec::new(), Limits::default());
    snapshot_file::write(snapshot, &mut file).unwrap();
    let file = input(&file, &limits).unwrap();
    assert!(is_snapshot(&file.head));
    let again = snapshot_file::read(file, &NEEDS, &Intake::new(BTreeSet::new(), limits)).unwrap();
    let states = |snapshot: &Snapshot| {
        let needs = NEEDS.as_slice().iter().map(|need| NeedData::new(need, snapshot));
        Vec::from_iter(needs.map(|data| data.state.is_complete()))
    };
    assert_eq!(states(&again), states(snapshot));
}

/// What merging prints is a report again.
pub fn report(data: &[u8]) -> Option<()> {
    let load = |bytes: &[u8]| {
        let path = [env::temp_dir().join(format!("upcheck-fuzz-{}.json", process::id()))];
        fs::write(&path[0], bytes).unwrap();
        let loaded = reports::load(&path, &limits());
        fs::remove_file(&path[0]).unwrap();
        loaded
    };
    let merged = merge::merge(load(data).ok()?).ok()?;
    let printed = serde_json::to_vec(&merged).unwrap();
    if printed.len() < limits().input_size.bytes() {
        assert_eq!(load(&printed).unwrap().len(), 1);
    }
    Some(())
}
