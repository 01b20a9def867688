//! The differences between two snapshots.

use upcheck_core::text::{count, join_some};
use upcheck_engine::compare::{Diff, Difference, Topic, Unread};

use super::printer::{BOLD, DIM, PLAIN, Printer, YELLOW};

pub fn diff(diff: &Diff, verbose: bool) -> String {
    let mut printer = Printer::new(verbose);
    let certain = diff.differences.iter().filter(|it| it.certain).count();
    let mut total = count(certain, "difference");
    match diff.differences.len() - certain {
        _ if diff.unread.is_empty() => {}
        0 => total += " in what was read",
        doubtful => total += &format!(", and {doubtful} possible"),
    }
    printer.line(0, &[(BOLD, &format!("A is {}, B is {}: {total}", diff.a, diff.b))]);
    for topic in diff.differences.chunk_by(|a, b| a.topic == b.topic) {
        printer.heading(BOLD, &title(topic[0].topic, diff));
        let shown = printer.shown.saturating_mul(2);
        topic.iter().take(shown).for_each(|difference| printer.difference(difference));
        printer.more(2, topic.len().saturating_sub(shown));
    }
    if !diff.unread.is_empty() {
        printer.heading(YELLOW, "Not read completely, so there may be more differences");
        for Unread { side, facts } in &diff.unread {
            printer.line(2, &[(BOLD, side)]);
            printer.paragraph(4, &[], PLAIN, &join_some(facts, printer.shown));
        }
        let remedy = "Compare files of `upcheck snapshot`, or, if both dumps are complete, pass \
                      --assume-complete and --current. `upcheck check --from FILE` shows what is missing from a file.";
        printer.fix(2, remedy);
    }
    printer.text
}

fn title(topic: Topic, diff: &Diff) -> String {
    let title = match (topic, diff.target) {
        (Topic::Findings, Some(target)) => return format!("Findings, for {target}"),
        (Topic::Findings, None) => "Findings",
        (Topic::Version, _) => "Version",
        (Topic::Crds, _) => "CRD versions",
        (Topic::Webhooks, _) => "Webhooks",
        (Topic::Nodes, _) => "Nodes",
        (Topic::HelmReleases, _) => "Helm charts",
        (Topic::Workloads, _) => "Images of add-ons and workloads",
    };
    title.to_owned()
}

impl Printer {
    fn difference(&mut self, Difference { name, a, b, certain, .. }: &Difference) {
        self.line(2, &[(PLAIN, name)]);
        for (side, value) in [("A", a), ("B", b)] {
            let lack = if *certain { "none" } else { "none in what was read" };
            let (style, value) = value.as_deref().map_or((DIM, lack), |value| (PLAIN, value));
            self.paragraph(4, &[(YELLOW, side), (PLAIN, "  ")], style, value);
        }
    }
}
