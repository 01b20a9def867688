//! Findings by cause, and the filters on them.

use std::collections::BTreeSet;

use maud::{Markup, html};
use upcheck_core::report::Finding;
use upcheck_core::report::summary::Section;
use upcheck_core::text::printable;

use super::markup::{badge, fix, prose, text};
use crate::render::view::{Cause, Item, Row, causes, findings};

const FILTERS: [&str; 4] = ["cluster", "namespace", "plugin", "severity"];

/// A finding's value for each of [`FILTERS`].
fn filter_values(cluster: &str, finding: &Finding) -> [String; 4] {
    let namespace = finding.subject.as_ref().and_then(|subject| subject.namespace.as_deref());
    [cluster, namespace.unwrap_or("(none)"), &finding.plugin, &finding.severity.to_string()]
        .map(printable)
}

pub fn all(rows: &[Row]) -> Markup {
    let is_fleet = rows.len() > 1;
    let values = Vec::from_iter(findings(rows).map(|(cluster, it)| filter_values(cluster, it)));
    html! {
        h2 id="findings" { "Findings" } "\n"
        @if values.is_empty() {
            p { "There are none." }
        } @else {
            form {
                @for (index, name) in FILTERS.into_iter().enumerate() {
                    label { (name) " " select name=(name) {
                        option value="" { "all" }
                        @for value in BTreeSet::from_iter(values.iter().map(|it| &it[index])) {
                            option value=(value) { (value) }
                        }
                    } } "\n"
                }
                output {}
            }
        } "\n"
        @for it in causes(findings(rows), is_fleet) { (cause(&it, is_fleet)) }
    }
}

/// A note starts folded.
fn cause(Cause { first, items }: &Cause, is_fleet: bool) -> Markup {
    let (Finding { plugin, rule, summary, phase, .. }, section) = (first, first.section());
    let class = section.title().to_lowercase().replace(' ', "-");
    // A filter may hide any item, so a fix is given once only if it is that of all.
    let is_one_fix = items.iter().all(|it| it.first.remedy == first.remedy);
    html! {
        details class=(class) open[section != Section::Notes] {
            summary {
                @if section == Section::NotCounted {
                    span.badge.info { "not counted" }
                } @else {
                    (badge(first.severity))
                }
                " " b { (text(summary)) }
                " " span.dim { (text(plugin)) "/" (text(rule)) ", before " (phase) }
            } "\n"
            @for it in items {
                article { (item(it, is_fleet)) @if !is_one_fix { (fix(&it.first.remedy)) } } "\n"
            }
            @if is_one_fix { (fix(&first.remedy)) }
        } "\n"
    }
}

fn item(item: &Item, is_fleet: bool) -> Markup {
    let shared = item.evidence();
    html! {
        ul {
            "\n"
            @for (label, finding) in &item.places {
                @let [cluster, namespace, plugin, severity] = filter_values(label, finding);
                @let place = finding.place();
                li data-cluster=(cluster) data-namespace=(namespace) data-plugin=(plugin) data-severity=(severity) {
                    @if is_fleet || place.is_empty() { span.cluster { (cluster) } " " }
                    b { (text(place)) } " " span.id { (text(&finding.id)) }
                    @for fact in finding.evidence.iter().filter(|fact| !shared.contains(fact)) {
                        br; span.dim { (prose(fact)) }
                    }
                } "\n"
            }
        }
        p { (prose(&item.first.message)) }
        @if let Some(why) = item.first.why_not_counted() { p { em { (text(why)) } } }
        @for fact in shared { p.dim { (prose(fact)) } }
    }
}
