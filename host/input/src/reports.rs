//! Reads saved JSON reports, from files, logs, folders and archives.

use std::collections::BTreeSet;
use std::io::Read as _;
use std::path::PathBuf;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use serde::Deserialize;
use tracing::{debug, warn};
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::report::{Report, SCHEMA};

use crate::files::{FileName, FileRef, FileType, InputFile};

/// How a report starts, on one line.
const OPENINGS: [&str; 2] = [r#"{"schema": "upcheck.report/"#, r#"{"schema":"upcheck.report/"#];
const DAMAGED: &str = "this report is cut off or damaged: save it again";
const MAKE_ONE: &str = "make one with `upcheck check -o json`";

const SCHEMA_PREFIX: &str = "\"upcheck.report/";

/// Each report, with its file and, where that holds several, its line.
pub fn load(paths: &[PathBuf], limits: &Limits) -> Result<Vec<(String, Report)>> {
    let mut loader = Loader::default();
    for origin in FileRef::open_all(&FileRef::paths(paths), limits)? {
        let (name, before) = (origin.name(), loader.count());
        origin.files(limits, &mut |input_file| {
            input_file.flatten(limits, &mut |file| loader.read(file, limits))
        })?;
        if loader.count() == before {
            loader.without_report.push(name);
        }
    }
    let Loader { mut reports, from_logs, mut without_report, failed_runs, report_stems } = loader;
    // `tee` leaves the same report in a log and in a file.
    let json = |report: &Report| serde_json::to_string(report).unwrap_or_default();
    let mut known =
        BTreeSet::from_iter(reports.iter().filter(|_| !from_logs.is_empty()).map(|it| json(&it.1)));
    reports.extend(from_logs.into_iter().filter(|(_, report)| known.insert(json(report))));
    without_report.extend(
        failed_runs.into_iter().filter(|file| !report_stems.contains(FileName::new(file).stem())),
    );
    // A run that failed leaves an empty file. Only shards can tell which clusters are missing.
    let are_shards = reports.first().is_some_and(|(_, report)| report.shard.is_some());
    for file in without_report {
        ensure!(are_shards, "{file} holds no report: {MAKE_ONE}");
        warn!("{file} holds no report");
    }
    Ok(reports)
}

#[derive(Default)]
struct Loader {
    reports: Vec<(String, Report)>,
    /// The reports in files that are not named like reports.
    from_logs: Vec<(String, Report)>,
    /// The files that are named like reports, but have none.
    without_report: Vec<String>,
    /// Other files that show a run, but have no JSON report of it.
    failed_runs: Vec<String>,
    /// The names of the files with reports, without their extensions.
    report_stems: BTreeSet<String>,
}

impl Loader {
    fn count(&self) -> usize {
        self.reports.len()
            + self.from_logs.len()
            + self.without_report.len()
            + self.failed_runs.len()
    }

    fn read(&mut self, input_file: InputFile, limits: &Limits) -> Result<()> {
        let (file, name) = (input_file.name.clone(), input_file.file_name());
        let expects_report = input_file.is_alone()
            || input_file.file_type == FileType::Manifest && name.is_yaml_or_json();
        if let FileType::Unreadable(cause) = input_file.file_type
            && (!input_file.can_be_opened() || name.file_type() == input_file.file_type)
        {
            bail!("{file} {}: pass the reports as JSON files", cause.reason());
        } else if !expects_report
            && (name.is_documentation()
                || input_file.file_type == FileType::Snapshot
                || !input_file.can_be_opened())
        {
            debug!("skipped {file}");
            return Ok(());
        }
        let (mut bytes, limit) = (Vec::new(), limits.document_size);
        let input = input_file.open()?;
        if !expects_report && input.head.contains(&0) {
            debug!("skipped {file}, which is not text");
            return Ok(());
        }
        let read = input.reader.take(limit.0).read_to_end(&mut bytes);
        read.with_context(|| format!("cannot read {file}"))?;
        ensure!(bytes.len() < limit.bytes(), "{file} is {}", exceeded("document-size", limit));
        let text = String::from_utf8_lossy(&bytes);
        let found = if expects_report || text.contains(SCHEMA_PREFIX) {
            parse(&text, &file)?
        } else {
            Vec::new()
        };
        let is_alone = found.len() == 1;
        match found.is_empty() {
            false => drop(self.report_stems.insert(name.stem().to_owned())),
            true if expects_report => self.without_report.push(file.clone()),
            true if (name.may_be_an_export() || name.extension() == "log")
                && shows_a_run(&text) =>
            {
                self.failed_runs.push(file.clone());
            }
            true => debug!("skipped {file}"),
        }
        let place = |line| if is_alone { file.clone() } else { format!("{file}:{line}") };
        let list = if expects_report { &mut self.reports } else { &mut self.from_logs };
        list.extend(found.into_iter().map(|(line, report)| (place(line), report)));
        Ok(())
    }
}

/// Whether it is the output of a check that failed, or the text report of one that was not ready.
fn shows_a_run(text: &str) -> bool {
    let is_sign = |line: &str| {
        ["error: ", "BLOCKED", "UNKNOWN"].iter().any(|it| line.trim_start().starts_with(it))
    };
    text.trim().is_empty() || text.lines().any(is_sign)
}

/// Each report, with its line. Other lines, as in a pod's log, are skipped, and so is what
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
            None if line.contains(SCHEMA_PREFIX) => bail!("{file}:{number}: {DAMAGED}"),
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
            return Err((1, "this report has a newer format: upgrade upcheck".to_owned()));
        }
        _ => return Err((1, format!("this is not a report: {MAKE_ONE}"))),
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
