//! Findings by cause, and the filters on them.

use std::collections::BTreeSet;

use upcheck_core::report::Finding;
use upcheck_core::report::summary::Section;

use super::markup::{badge, escape, prose, steps};
use crate::render::view::{Cause, Item, Row, causes, findings};

const FILTERS: [&str; 4] = ["cluster", "namespace", "plugin", "severity"];

/// A finding's value for each of [`FILTERS`].
fn facets(cluster: &str, finding: &Finding) -> [String; 4] {
    let namespace = finding.subject.as_ref().and_then(|subject| subject.namespace.as_deref());
    [cluster, namespace.unwrap_or("(none)"), &finding.plugin, &finding.severity.to_string()]
        .map(escape)
}

fn filters(rows: &[Row]) -> String {
    let all: Vec<[String; 4]> =
        findings(rows).map(|(cluster, finding)| facets(cluster, finding)).collect();
    if all.is_empty() {
        return "<h2 id=\"findings\">Findings</h2>\n<p>There are none.</p>\n".to_owned();
    }
    let select = |(index, name): (usize, &&str)| {
        let values = BTreeSet::from_iter(all.iter().map(|facets| &facets[index]));
        let options: String = values
            .iter()
            .map(|value| format!("<option value=\"{value}\">{value}</option>"))
            .collect();
        format!(
            "<label>{name} <select name=\"{name}\"><option value=\"\">all</option>{options}</select></label>\n"
        )
    };
    let selects: String = FILTERS.iter().enumerate().map(select).collect();
    format!("<h2 id=\"findings\">Findings</h2>\n<form>{selects}<output></output></form>\n")
}

pub fn all(rows: &[Row]) -> String {
    let is_fleet = rows.len() > 1;
    let causes = causes(findings(rows), is_fleet);
    filters(rows) + &causes.iter().map(|it| cause(it, is_fleet)).collect::<String>()
}

/// A note starts folded.
fn cause(Cause { first, items }: &Cause, is_fleet: bool) -> String {
    let Finding { plugin, rule, summary, phase, .. } = first;
    let (rule, summary) = (escape(&format!("{plugin}/{rule}")), escape(summary));
    let class = first.section().title().to_lowercase().replace(' ', "-");
    let open = if first.section() == Section::Notes { "" } else { " open" };
    let badge = match first.section() {
        Section::NotCounted => "<span class=\"badge info\">not counted</span>".to_owned(),
        _ => badge(first.severity),
    };
    // A filter may hide any item, so a fix is given once only if it is that of all.
    let is_one_fix = items.iter().all(|it| it.first.remedy == first.remedy);
    let article = |it: &Item| {
        let own = if is_one_fix { "" } else { &it.first.remedy };
        format!("<article>{}{}</article>\n", item(it, is_fleet), fix(own))
    };
    format!(
        "<details class=\"{class}\"{open}><summary>{badge} <b>{summary}</b> \
         <span class=\"dim\">{rule}, before {phase}</span></summary>\n{}{}</details>\n",
        items.iter().map(article).collect::<String>(),
        fix(if is_one_fix { &first.remedy } else { "" })
    )
}

pub fn fix(remedy: &str) -> String {
    match remedy {
        "" => String::new(),
        _ => format!("<p class=\"fix\"><b>Fix:</b> {}</p>", steps(remedy)),
    }
}

fn item(item: &Item, is_fleet: bool) -> String {
    let shared = item.evidence();
    let place = |(cluster, finding): &(&str, &Finding)| {
        let data: String = (FILTERS.iter().zip(facets(cluster, finding)))
            .map(|(name, value)| format!(" data-{name}=\"{value}\""))
            .collect();
        let own = finding.evidence.iter().filter(|fact| !shared.contains(fact));
        let own: String =
            own.map(|fact| format!("<br><span class=\"dim\">{}</span>", prose(fact))).collect();
        let (place, id) = (escape(&finding.place()), escape(&finding.id));
        let cluster = match is_fleet || place.is_empty() {
            true => format!("<span class=\"cluster\">{}</span> ", escape(cluster)),
            false => String::new(),
        };
        format!("<li{data}>{cluster}<b>{place}</b> <span class=\"id\">{id}</span>{own}</li>\n")
    };
    let suppression =
        item.first.why_not_counted().map(|why| format!("<p><em>{}</em></p>", escape(&why)));
    format!(
        "<ul>\n{}</ul><p>{}</p>{}{}",
        item.places.iter().map(place).collect::<String>(),
        prose(&item.first.message),
        suppression.unwrap_or_default(),
        String::from_iter(
            shared.iter().map(|fact| format!("<p class=\"dim\">{}</p>", prose(fact)))
        ),
    )
}
