//! What makes the page a change record: what was accepted, what was not read, and who voted.

use std::collections::BTreeSet;

use upcheck_core::report::{Gap, Report};
use upcheck_core::text::{groups, join};

use super::markup::{badge, escape, prose, table};
use crate::render::view::Row;

/// The facts that the same clusters lack for the same reason are one row. Those that count come first.
pub fn gaps(rows: &[Row]) -> String {
    let all = rows.iter().flat_map(|row| row.cluster.gaps.iter().map(move |gap| (&row.label, gap)));
    let facts = groups(all, |(_, gap)| (&gap.fact, &gap.reason, effect(gap)));
    let mut facts = Vec::from_iter(
        facts
            .into_iter()
            .map(|same| (same[0].1, BTreeSet::from_iter(same.iter().map(|(label, _)| *label)))),
    );
    facts.sort_by_key(|(gap, _)| (!gap.required, gap.suppression.is_none()));
    let alike = groups(facts, |(gap, labels)| (&gap.reason, effect(gap), labels.clone()));
    let row = |same: Vec<(&Gap, BTreeSet<&String>)>| {
        let (gap, labels) = &same[0];
        let facts = escape(&join(same.iter().map(|(gap, _)| &gap.fact)));
        let what = format!("{}<br><span class=\"dim\">{facts}</span>", prose(&gap.reason));
        let is_all = labels.len() == rows.len() && rows.len() > 1;
        vec![
            if is_all { "all".to_owned() } else { escape(&join(labels)) },
            what,
            escape(&effect(gap)),
        ]
    };
    table("Not read", &["Clusters", "Why, and what", "Counts"], alike.into_iter().map(row))
}

fn effect(gap: &Gap) -> String {
    match gap.why_not_counted() {
        _ if gap.required => "yes".to_owned(),
        Some(why) => format!("no: {why}"),
        None => "no: optional".to_owned(),
    }
}

pub fn waivers(report: &Report) -> String {
    let rows = report.waivers.iter().map(|it| {
        let (terms, covers) = (&it.info, format!("{} {}", it.noun(), it.covers));
        vec![
            escape(&covers),
            escape(&terms.reason),
            escape(&terms.owner),
            terms.expires.to_string(),
            badge(it.state),
        ]
    });
    table("Waivers", &["Covers", "Reason", "Owner", "Expires", "State"], rows)
}

pub fn votes(rows: &[Row]) -> String {
    let snapshots = rows.iter().map(|Row { label, cluster }| {
        let votes = groups(&cluster.votes, |vote| (vote.vote.to_string(), vote.counted))
            .into_iter()
            .map(|same| {
                let advisory = if same[0].counted { "" } else { " (advisory)" };
                format!(
                    "{}{advisory} {}",
                    badge(same[0].vote),
                    escape(&join(same.iter().map(|vote| &vote.plugin)))
                )
            });
        let taken = cluster
            .taken_at
            .map(|time| format!("<span class=\"cell\">{time:.0}</span>"))
            .unwrap_or_default();
        vec![
            escape(label),
            format!(
                "<span class=\"id\">{}</span>",
                escape(cluster.uid.as_deref().unwrap_or_default())
            ),
            taken,
            Vec::from_iter(votes).join("<br>"),
        ]
    });
    let votes = rows.iter().flat_map(|row| &row.cluster.votes);
    let plugins = BTreeSet::from_iter(
        votes.map(|vote| [&vote.plugin, &vote.version, &vote.source, &vote.digest]),
    );
    let plugins = plugins.into_iter().map(|cells| {
        let [plugin, version, source, digest] = cells.map(|cell| escape(cell));
        vec![plugin, version, source, format!("<span class=\"id\">{digest}</span>")]
    });
    table("Votes", &["Cluster", "Uid", "Taken at", "Plugins"], snapshots)
        + &table("Plugins", &["Plugin", "Version", "Source", "Digest"], plugins)
}
