//! Reads saved JSON reports, from files, logs, folders and archives.

use std::collections::BTreeSet;
use std::io::Read as _;
use std::path::PathBuf;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use serde::Deserialize;
use tracing::{debug, warn};
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::report::{Report, SCHEMA};

use crate::files::{FileRef, Member, Name, Sort};

/// How a report starts, on one line.
const OPENINGS: [&str; 2] = [r#"{"schema": "upcheck.report/"#, r#"{"schema":"upcheck.report/"#];
const DAMAGED: &str = "this report is cut off or damaged: save it again";
const MAKE_ONE: &str = "make one with `upcheck check -o json`";

const MARK: &str = "\"upcheck.report/";

/// Each report, with its file and, where that holds several, its line.
pub fn load(paths: &[PathBuf], limits: &Limits) -> Result<Vec<(String, Report)>> {
    let mut found = Found::default();
    for origin in FileRef::open_all(&FileRef::paths(paths), limits)? {
        let (name, before) = (origin.name(), found.count());
        origin.members(limits, &mut |member| {
            member.flatten(limits, &mut |file| found.read(file, limits))
        })?;
        if found.count() == before {
            found.barren.push(name);
        }
    }
    let Found { mut reports, logged, mut barren, failed, stems } = found;
    // `tee` leaves the same report in a log and in a file.
    let json = |report: &Report| serde_json::to_string(report).unwrap_or_default();
    let mut known =
        BTreeSet::from_iter(reports.iter().filter(|_| !logged.is_empty()).map(|it| json(&it.1)));
    reports.extend(logged.into_iter().filter(|(_, report)| known.insert(json(report))));
    barren.extend(failed.into_iter().filter(|file| !stems.contains(Name::new(file).stem())));
    // A run that failed leaves an empty file. Only shards can tell which clusters it stood for.
    let are_shards = reports.first().is_some_and(|(_, report)| report.shard.is_some());
    for file in barren {
        ensure!(are_shards, "{file} holds no report: {MAKE_ONE}");
        warn!("{file} holds no report");
    }
    Ok(reports)
}

#[derive(Default)]
struct Found {
    reports: Vec<(String, Report)>,
    /// Those in files whose names promised none.
    logged: Vec<(String, Report)>,
    /// The files whose names promised one, and that have none.
    barren: Vec<String>,
    /// Other files that show a run, and no JSON report of it.
    failed: Vec<String>,
    /// The names of the files with reports, without their endings.
    stems: BTreeSet<String>,
}

impl Found {
    fn count(&self) -> usize {
        self.reports.len() + self.logged.len() + self.barren.len() + self.failed.len()
    }

    fn read(&mut self, member: Member, limits: &Limits) -> Result<()> {
        let (file, name) = (member.name.clone(), member.file_name());
        let is_promised =
            member.is_alone() || member.sort == Sort::Manifest && name.is_yaml_or_json();
        if let Sort::Unreadable(why) = member.sort
            && (!member.can_be_opened() || name.sort() == member.sort)
        {
            bail!("{file} {why}: give the reports as JSON files");
        } else if !is_promised
            && (name.is_prose() || member.sort == Sort::Snapshot || !member.can_be_opened())
        {
            debug!("skipped {file}");
            return Ok(());
        }
        let (mut bytes, limit) = (Vec::new(), limits.document_size);
        let input = member.open()?;
        if !is_promised && input.head.contains(&0) {
            debug!("skipped {file}, which is not text");
            return Ok(());
        }
        let read = input.reader.take(limit.0).read_to_end(&mut bytes);
        read.with_context(|| format!("cannot read {file}"))?;
        ensure!(bytes.len() < limit.bytes(), "{file} is {}", exceeded("document-size", limit));
        let text = String::from_utf8_lossy(&bytes);
        let found =
            if is_promised || text.contains(MARK) { parse(&text, &file)? } else { Vec::new() };
        let is_alone = found.len() == 1;
        match found.is_empty() {
            false => drop(self.stems.insert(name.stem().to_owned())),
            true if is_promised => self.barren.push(file.clone()),
            true if (name.may_be_an_export() || name.ending() == "log") && shows_a_run(&text) => {
                self.failed.push(file.clone());
            }
            true => debug!("skipped {file}"),
        }
        let place = |line| if is_alone { file.clone() } else { format!("{file}:{line}") };
        let list = if is_promised { &mut self.reports } else { &mut self.logged };
        list.extend(found.into_iter().map(|(line, report)| (place(line), report)));
        Ok(())
    }
}

/// Whether it is what a check leaves that failed, or that printed text and was not ready.
fn shows_a_run(text: &str) -> bool {
    let is_sign = |line: &str| {
        ["error: ", "BLOCKED", "UNKNOWN"].iter().any(|it| line.trim_start().starts_with(it))
    };
    text.trim().is_empty() || text.lines().any(is_sign)
}

/// Each report, with its line. Other lines, as in a pod's log, are passed over, and so is what
/// `kubectl logs --prefix` puts before a report.
fn parse(text: &str, file: &str) -> Result<Vec<(usize, Report)>> {
    let (mut reports, mut rest, mut number) = (Vec::new(), text, 1);
    while let Some(line) = rest.split_inclusive('\n').next() {
        let start = match line.trim_start_matches([' ', '\t', '\u{feff}']).starts_with('{') {
            true => line.find('{'),
            false => OPENINGS.iter().filter_map(|opening| line.find(opening)).min(),
        };
        let length = match start {
            Some(start) => {
                let (report, length) = read(&rest[start..])
                    .map_err(|(line, why)| anyhow!("{file}:{}: {why}", number + line.max(1) - 1))?;
                reports.push((number, report));
                start + length
            }
            None if line.contains(MARK) => bail!("{file}:{number}: {DAMAGED}"),
            None => line.len(),
        };
        number += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    Ok(reports)
}

/// The report that `text` starts with, and its length; or else the line that is wrong, and why.
fn read(text: &str) -> Result<(Report, usize), (usize, String)> {
    #[derive(Deserialize)]
    struct Head {
        #[serde(default)]
        schema: serde_json::Value,
    }
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<Head>();
    let head = stream.next().transpose().map_err(|error| (error.line(), DAMAGED.to_owned()))?;
    match head.as_ref().and_then(|head| head.schema.as_str()) {
        Some(SCHEMA) => {}
        Some(other) if other.starts_with("upcheck.report/") => {
            return Err((1, "this report is of a newer format: upgrade upcheck".to_owned()));
        }
        _ => return Err((1, format!("this is no report: {MAKE_ONE}"))),
    }
    let length = stream.byte_offset();
    let report = serde_json::from_str(&text[..length]).map_err(|error| {
        // Its other errors quote the input.
        let message = error.to_string();
        let fault = match message.split_once(" at line ") {
            Some((missing, _)) if missing.starts_with("missing field") => missing,
            _ => &format!("the value that ends at column {}", error.column()),
        };
        (error.line(), format!("this report does not fit its schema ({fault}): save it again"))
    })?;
    Ok((report, length))
}
