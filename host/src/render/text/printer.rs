//! Styled, wrapped lines. All text passes through [`printable`].

use anstyle::{AnsiColor, Style};
use upcheck_core::finding::Verdict;
use upcheck_core::report::summary::Section;
use upcheck_core::report::verification::UpgradeState;
use upcheck_core::text::printable;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();

/// Prose is wrapped here, whatever the terminal, so that a saved report reads the same.
const WIDTH: usize = 100;
/// How many subjects, findings of one rule, or lines of evidence are shown without `-v`.
const SHOWN: usize = 8;

pub fn outcome_style(verdict: Verdict, state: Option<UpgradeState>) -> Style {
    match verdict {
        _ if state == Some(UpgradeState::NotDone) => YELLOW,
        Verdict::Ready => GREEN,
        Verdict::Blocked => RED,
        Verdict::Unknown => YELLOW,
    }
}

pub fn section_style(section: Section) -> Style {
    match section {
        Section::Blockers | Section::Regressions => RED,
        Section::NotDone | Section::Settling | Section::Warnings => YELLOW,
        Section::NotCounted | Section::Notes => DIM,
    }
}

pub struct Printer {
    pub text: String,
    pub shown: usize,
}

impl Printer {
    pub fn new(verbose: bool) -> Self {
        Self { text: String::new(), shown: if verbose { usize::MAX } else { SHOWN } }
    }

    pub fn is_verbose(&self) -> bool {
        self.shown > SHOWN
    }

    pub fn line(&mut self, indent: usize, parts: &[(Style, &str)]) {
        self.text += &" ".repeat(indent);
        for (style, text) in parts {
            self.text += &format!("{style}{}{style:#}", printable(text));
        }
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    /// Wrapped text after a label, with later lines aligned under the first. A line break in it is
    /// spelt out.
    pub fn paragraph(&mut self, indent: usize, label: &[(Style, &str)], style: Style, text: &str) {
        self.wrapped(indent, label, style, &printable(text));
    }

    /// A remedy, which alone may have lines of its own.
    pub fn fix(&mut self, indent: usize, remedy: &str) {
        self.wrapped(indent, &[(GREEN, "Fix: ")], PLAIN, remedy);
    }

    fn wrapped(&mut self, indent: usize, label: &[(Style, &str)], style: Style, text: &str) {
        let hang = indent + label.iter().map(|(_, text)| text.chars().count()).sum::<usize>();
        let mut lines =
            text.lines().flat_map(|line| wrap(line, WIDTH.saturating_sub(hang).max(40)));
        let first = lines.next().unwrap_or_default();
        self.line(indent, &[label, &[(style, &first)]].concat());
        lines.for_each(|line| self.line(hang, &[(style, &line)]));
    }

    /// Columns that are as wide as their widest cell.
    pub fn table<const N: usize>(&mut self, head: [&str; N], rows: &[[(Style, String); N]]) {
        let head = [head.map(|title| (DIM, title.to_uppercase()))];
        let rows = || head.iter().chain(rows);
        let width =
            |column: usize| rows().map(|row| printable(&row[column].1).chars().count()).max();
        let widths = Vec::from_iter((0..N).map(|column| width(column).unwrap_or(0) + 2));
        for row in rows() {
            let last = row.iter().rposition(|(_, text)| !text.is_empty()).unwrap_or(0);
            let cells =
                Vec::from_iter(row[..=last].iter().enumerate().map(|(at, (style, text))| {
                    let width = if at == last { 0 } else { widths[at] };
                    (*style, format!("{:width$}", printable(text)))
                }));
            self.line(2, &Vec::from_iter(cells.iter().map(|(style, text)| (*style, &**text))));
        }
    }

    pub fn heading(&mut self, style: Style, title: &str) {
        self.text.push('\n');
        self.line(0, &[(style, title)]);
    }

    pub fn more(&mut self, indent: usize, hidden: usize) {
        if hidden > 0 {
            self.line(indent, &[(DIM, &format!("and {hidden} more: -v or -o json shows all"))]);
        }
    }
}

/// Breaks at spaces, but never inside backticks: a command must survive being copied. Nor before `::`,
/// which at the start of a line is a command to GitHub Actions.
fn wrap(line: &str, width: usize) -> Vec<String> {
    let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
    let mut in_code = false;
    let words = line[indent.len()..].split(|c| {
        in_code ^= c == '`';
        c == ' ' && !in_code
    });
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(last)
                if word.starts_with("::")
                    || word.is_empty()
                    || last.chars().count() + 1 + word.chars().count() <= width =>
            {
                *last += &format!(" {word}")
            }
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_never_broken() {
        assert_eq!(
            wrap("  run `kubectl get a` and wait", 12),
            ["  run", "  `kubectl get a`", "  and wait"]
        );
    }

    #[test]
    fn wrapping_starts_no_line_with_a_workflow_command() {
        assert_eq!(wrap("a long one   ::error::x b", 10), ["a long one   ::error::x", "b"]);
    }
}
