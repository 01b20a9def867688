//! The report for a ticket or a pull request.

mod owners;
mod plan;

use anyhow::Result;
use upcheck_core::report::summary::{Cell, Section};
use upcheck_core::report::{Finding, Report};
use upcheck_core::text::{count, groups, join, join_some, printable};

use super::unchecked::{self, Entry};
use super::view::{self, Cause, Item, Row, lines_by_row, spans};
use super::{Style, steps};

/// How many items of a rule, subjects or lines of evidence are shown without `-v`.
const SHOWN: usize = 20;
/// Forges find mentions and references after rendering, where only an unseen character stops them.
const JOINER: &str = "&#8288;";

/// Text that can start no markup, link, mention or reference.
fn escape(text: &str) -> String {
    let (text, mut out) = (printable(text), String::new());
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        match c {
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '&' => out += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' | '!' => {
                out.extend(['\\', c])
            }
            // A bare address becomes a link, which would also swallow the backtick of a code span.
            ':' if rest.starts_with("//") => out += "\\:",
            '.' if out.ends_with("www") => out += "\\.",
            _ => out.push(c),
        }
        if c == '@' || "#!".contains(c) && rest.starts_with(|next: char| next.is_ascii_digit()) {
            out += JOINER;
        }
    }
    out
}

/// As [`escape`], but commands stay code.
fn prose(text: &str) -> String {
    let span = |(is_code, span): (bool, &str)| {
        if is_code { format!("`{}`", printable(span)) } else { escape(span) }
    };
    spans(text).into_iter().map(span).collect()
}

/// A remedy alone may have lines of its own.
fn fix(remedy: &str) -> String {
    format!("**Fix:** {}", Vec::from_iter(remedy.lines().map(prose)).join("<br>"))
}

pub fn render(report: &Report, style: Style) -> Result<String> {
    let verbose = style.verbose;
    let shown = if verbose { usize::MAX } else { SHOWN };
    let rows = view::rows(report);
    let mut page =
        format!("## upcheck: {}\n\n**{}**", report.outcome(), escape(&report.headline()));
    let qualifiers = view::qualifier_line(&report.qualifiers());
    if !qualifiers.is_empty() {
        page += &format!(" ({})", escape(&qualifiers));
    }
    let unchecked = Vec::from_iter(unchecked::entries(report).iter().map(Entry::title));
    if !unchecked.is_empty() {
        let (named, more) = unchecked.split_at(unchecked.len().min(shown));
        page += &format!("\n\n**{}:** {}", unchecked::LABEL, escape(&named.join("; ")));
        page += &if more.is_empty() { String::new() } else { format!("; and {} more", more.len()) };
    }
    page += &matrix(report, &rows);
    page += &plan::overview(report, shown);
    if style.by_owner {
        page += &owners::tasks(report, &rows, shown);
    }
    if report.is_plan() {
        page.extend(steps::plan(report, verbose).iter().map(|it| plan::hop(it, style, shown)));
    } else {
        page += &sections(&rows, style, shown);
    }
    page += &remarks(report, &rows, shown);

    let replaced =
        rows.iter().flat_map(|row| &row.cluster.votes).filter(|vote| vote.replaces.is_some());
    let replaced = groups(replaced, |vote| &vote.digest)
        .into_iter()
        .map(|same| format!("{} from {}", same[0].plugin, same[0].source));
    let footer = join([report.tool.clone(), report.as_of.to_string()].into_iter().chain(replaced));
    Ok(page + &format!("\n<sub>{}</sub>\n", escape(&footer)))
}

fn matrix(report: &Report, rows: &[Row]) -> String {
    let row = |Row { label, cluster }: &Row| {
        let cells = cluster.cells().map(|cell| match cell {
            Cell::Blocked(text) => format!("**{text}**"),
            _ => escape(&cell.text()),
        });
        let (label, hop) = (escape(label), escape(&cluster.hop()));
        format!("| {label} | {hop} | {} | {} |\n", cells.join(" | "), cluster.outcome())
    };
    let head = format!("| Cluster | Upgrade | {} | Verdict |", report.columns().join(" | "));
    format!("\n\n{head}\n|---|---|---|---|---|---|\n{}", rows.iter().map(row).collect::<String>())
}

fn sections(rows: &[Row], style: Style, shown: usize) -> String {
    let (mut page, is_fleet) = (String::new(), rows.len() > 1);
    let findings = view::findings(rows).filter(|(_, it)| !style.gives_to_owner(it));
    let causes = view::causes(findings, is_fleet);
    for causes in causes.chunk_by(|a, b| a.first.section() == b.first.section()) {
        let section = causes[0].first.section();
        let is_folded = section > Section::Warnings;
        page += &match is_folded {
            true => format!("\n<details><summary>{}</summary>\n", section.title()),
            false => format!("\n### {}\n", section.title()),
        };
        for cause in causes {
            let Finding { summary, phase, .. } = cause.first;
            let (summary, rule) = (escape(summary), rule(cause.first));
            page += &format!("\n#### {summary}\n\nRule {rule}{}\n\n", view::when(*phase));
            page.extend(items(cause, is_fleet, shown).into_iter().map(|line| line + "\n"));
        }
        page += if is_folded { "\n</details>\n" } else { "" };
    }
    page
}

fn rule(Finding { plugin, rule, .. }: &Finding) -> String {
    escape(&format!("{plugin}/{rule}"))
}

fn items(cause: &Cause, name_clusters: bool, shown: usize) -> Vec<String> {
    let (items, hidden) = view::cut(&cause.items, shown, |item| item.first);
    let hidden: usize = hidden.iter().map(|item| item.places.len()).sum();
    let more = (hidden > 0).then(|| format!("- and {hidden} more: `-v` shows all"));
    // Items that follow each other share their fix.
    let with_fix = |same: &[Item]| {
        let remedy = Some(&same[0].first.remedy).filter(|it| !it.is_empty());
        let indent = if same.len() == 1 { "  " } else { "" };
        let last = remedy.map(|remedy| format!("{indent}- {}", fix(remedy)));
        Vec::from_iter(same.iter().flat_map(|it| item(it, name_clusters, shown)).chain(last))
    };
    let runs = items.chunk_by(|a, b| a.first.remedy == b.first.remedy);
    runs.flat_map(with_fix).chain(more).collect()
}

/// Each line starts with markup or words of ours, so that no text can start a list or a heading.
fn item(item: &Item, name_clusters: bool, shown: usize) -> Vec<String> {
    let subjects = Some(join_some(item.subjects(), shown)).filter(|it| !it.is_empty());
    let subjects = escape(subjects.as_deref().unwrap_or("Cluster"));
    let mut lines = vec![format!("- **{subjects}**: {}", prose(&item.first.message))];
    if name_clusters {
        let clusters = item.clusters();
        let number = count(clusters.len(), "cluster");
        lines.push(format!("  - On {number}: {}", escape(&join_some(clusters, shown))));
    }
    lines.extend(item.first.why_not_counted().map(|why| format!("  - {}", escape(&why))));
    let ownership = item.ownership(shown).into_iter();
    lines.extend(ownership.map(|(label, names)| format!("  - {label}: {}", escape(&names))));
    let evidence = item.evidence();
    lines.extend(evidence.iter().take(shown).map(|it| format!("  - Evidence: {}", prose(it))));
    if evidence.len() > shown {
        lines.push(format!("  - and {} more", evidence.len() - shown));
    }
    lines
}

/// What bears on the verdict and is no finding.
fn remarks(report: &Report, rows: &[Row], shown: usize) -> String {
    let named = |lines: Vec<(String, Vec<&str>)>| {
        Vec::from_iter(lines.into_iter().map(|(line, labels)| {
            format!("**{}**: {}", escape(&join_some(labels, shown)), prose(&line))
        }))
    };
    let refusals = lines_by_row(rows, |it| it.bare_refusals().map(|(_, why)| why));
    let mut doubts = named(lines_by_row(rows, |it| it.doubts()));
    let remedies = lines_by_row(rows, |it| it.gap_remedies().map(str::to_owned));
    doubts.extend(remedies.iter().map(|(remedy, _)| fix(remedy)));
    let suppressed = lines_by_row(rows, |it| {
        it.gaps.iter().filter_map(|gap| Some(format!("{}, {}", gap.fact, gap.why_not_counted()?)))
    });
    let sections = [
        ("Blocked without a finding", named(refusals)),
        ("Not checked", doubts),
        ("Not read, and not counted", named(suppressed)),
        ("To renew or remove", report.stale_waivers().map(|notice| escape(&notice)).collect()),
    ];
    let sections = sections.iter().filter(|(_, lines)| !lines.is_empty());
    sections.map(|(title, lines)| format!("\n### {title}\n\n- {}\n", lines.join("\n- "))).collect()
}
