//! Standard output, and the flags that say where a report goes.

use std::io::{self, IsTerminal as _, Write as _};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context as _, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use upcheck_core::report::Report;
use upcheck_core::text::printable;
use upcheck_input::disk::Destination;

use crate::render::{FORMATS, Format, Style};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// The report's format
    #[arg(short, long, value_name = "FORMAT", default_value = FORMATS[0].name, value_parser = format())]
    output: &'static Format,
    /// Write the report to this file. If that fails, the file is left unchanged
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Give each owner a list of tasks, in text, Markdown or HTML
    #[arg(long, value_name = "WHAT", value_parser = ["owner"])]
    group_by: Option<String>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

pub struct Output {
    format: &'static Format,
    file: Option<Destination>,
    by_owner: bool,
}

fn format() -> impl TypedValueParser<Value = &'static Format> {
    PossibleValuesParser::new(FORMATS.iter().map(|format| format.name))
        .try_map(|name| FORMATS.iter().find(|format| format.name == name).ok_or("no such format"))
}

impl OutputArgs {
    /// Before the work, so that a wrong path costs no wait.
    pub fn open<'a>(&self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<Output> {
        let path = self.out.as_ref().filter(|path| !is_stdin(path));
        let file = path.map(|path| Destination::new(path)?.apart_from(inputs)).transpose()?;
        Ok(Output { format: self.output, file, by_owner: self.group_by.is_some() })
    }
}

impl Output {
    pub fn write(&self, report: &Report, verbose: bool) -> Result<()> {
        crate::progress::clear();
        let page = (self.format.render)(report, Style { verbose, by_owner: self.by_owner })?;
        match &self.file {
            Some(file) => file.write(|out| {
                out.write_all(anstream::adapter::strip_str(&page).to_string().as_bytes())
            }),
            None => print(&page),
        }
    }
}

/// Keeps colour only on a terminal, and never under `NO_COLOR`. A reader that has seen enough, as
/// `head` has, is no error.
pub fn print(text: &str) -> Result<()> {
    crate::progress::clear();
    let choice = if io::stdout().is_terminal() { ColorChoice::Auto } else { ColorChoice::Never };
    let mut out = AutoStream::new(io::stdout().lock(), choice);
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn check_one_stdin<'a>(inputs: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    let readers = inputs.filter(|path| is_stdin(path));
    ensure!(readers.count() < 2, "standard input can be read only once: save one input to a file");
    Ok(())
}

/// Prints one line, with its control characters spelt out.
pub fn print_line(text: &str) -> Result<()> {
    print(&(printable(text) + "\n"))
}
