//! Findings by cause.

use std::collections::BTreeMap;

use maud::{Markup, html};
use upcheck_core::report::Finding;
use upcheck_core::report::summary::Section;

use super::facets::Facets;
use super::markup::{badge, fix, origin, prose, text};
use crate::render::view::{Cause, Item, Row, causes, findings, when};

pub fn all(rows: &[Row]) -> Markup {
    let is_empty = findings(rows).next().is_none();
    section("Findings", is_empty, Cards::new(rows).of(findings(rows)))
}

/// No filter hides it, so that it can say that nothing matches.
pub fn section(title: &str, is_empty: bool, body: Markup) -> Markup {
    html! {
        section id="findings" data-facets="" {
            h2 { (title) } "\n"
            @if is_empty {
                p { "There are none." }
            } @else {
                p id="no-match" hidden { "Nothing here matches the filters." }
            } "\n"
            (body)
        } "\n"
    }
}

/// Makes a card for each cause.
pub struct Cards<'a> {
    rows: BTreeMap<&'a str, &'a Row<'a>>,
    has_checkboxes: bool,
}

impl<'a> Cards<'a> {
    pub fn new(rows: &'a [Row<'a>]) -> Self {
        Self { rows: rows.iter().map(|row| (&*row.label, row)).collect(), has_checkboxes: false }
    }

    pub fn with_checkboxes(self) -> Self {
        Self { has_checkboxes: true, ..self }
    }

    pub fn of<'f>(&self, found: impl Iterator<Item = (&'f str, &'f Finding)>) -> Markup {
        html! { @for it in causes(found, self.rows.len() > 1) { (self.cause(&it)) } }
    }

    /// The script folds the notes, so that they are printed even if it does not run.
    fn cause(&self, cause @ Cause { first, .. }: &Cause) -> Markup {
        let (Finding { plugin, rule, summary, phase, .. }, section) = (first, first.section());
        html! {
            details class=(section.title().to_lowercase().replace(' ', "-")) open {
                summary {
                    @if section == Section::NotCounted {
                        span.badge.info { "not counted" }
                    } @else if matches!(section, Section::NotDone | Section::Settling) {
                        span.badge.warning { (section.title().to_lowercase()) }
                    } @else {
                        (badge(first.severity))
                    }
                    " " b { (text(summary)) }
                    " " span.dim { (text(plugin)) "/" (text(rule)) (when(*phase)) }
                } "\n"
                (with_fixes(cause, |it| self.item(it)))
            } "\n"
        }
    }

    fn item(&self, item: &Item) -> Markup {
        let shared = item.evidence();
        html! {
            ul {
                "\n"
                @for (label, finding) in &item.places {
                    li.finding data-facets=(Facets::finding(self.rows[*label], finding)) {
                        @if self.has_checkboxes {
                            label { input type="checkbox"; " " (self.name(label, finding)) }
                        } @else {
                            (self.name(label, finding))
                        }
                        " " span.id { (text(&finding.id)) }
                        (origin(finding.owner.as_deref(), finding.source.as_ref()))
                        @for fact in finding.evidence.iter().filter(|fact| !shared.contains(fact)) {
                            p.dim { (prose(fact)) }
                        }
                    } "\n"
                }
            }
            p { (prose(&item.first.message)) }
            @if let Some(why) = item.first.why_not_counted() { p { em { (text(why)) } } }
            @for fact in shared { p.dim { (prose(fact)) } }
        }
    }

    fn name(&self, label: &str, finding: &Finding) -> Markup {
        let place = finding.place();
        html! {
            @if self.rows.len() > 1 || place.is_empty() { span.cluster { (text(label)) } " " }
            b { (text(place)) }
        }
    }
}

/// A filter may hide any item, so a fix is given once only if it is that of all.
pub fn with_fixes(Cause { first, items }: &Cause, item: impl Fn(&Item) -> Markup) -> Markup {
    let is_one_fix = items.iter().all(|it| it.first.remedy == first.remedy);
    html! {
        @for it in items {
            article { (item(it)) @if !is_one_fix { (fix(&it.first.remedy)) } } "\n"
        }
        @if is_one_fix { (fix(&first.remedy)) }
    }
}
