//! Findings, by cause.

use std::collections::BTreeSet;

use upcheck_core::report::Finding;
use upcheck_core::report::summary::Section;
use upcheck_core::text::{count, groups, join_some};

use super::printer::{BOLD, DIM, PLAIN, Printer, section_style};
use crate::render::view::{Cause, Item, cut, when};

impl Printer {
    pub fn sections(&mut self, causes: &[Cause], name_clusters: bool) {
        for causes in causes.chunk_by(|a, b| a.first.section() == b.first.section()) {
            let section = causes[0].first.section();
            let style = match section {
                Section::NotCounted | Section::Notes => BOLD,
                _ => section_style(section),
            };
            self.heading(style, section.title());
            for cause in causes {
                let Finding { plugin, rule, summary, phase, .. } = cause.first;
                self.text.push('\n');
                self.line(
                    2,
                    &[(BOLD, summary), (DIM, &format!("  [{plugin}/{rule}{}]", when(*phase)))],
                );
                self.items(&cause.items, name_clusters);
            }
        }
    }

    /// They belong to a plan, so a check only counts them.
    pub fn manual_steps(&mut self, causes: &[Cause]) {
        let due = causes.iter().filter(|cause| cause.first.suppression.is_none());
        let steps: usize = due.map(|cause| cause.items.len()).sum();
        if steps > 0 {
            let text = format!("`upcheck plan` lists {} to do by hand.", count(steps, "step"));
            self.heading(DIM, &text);
        }
    }

    /// One line for each, with where to change it, or on which clusters.
    fn briefs(&mut self, items: &[&Item], name_clusters: bool) {
        let places = items.iter().flat_map(|item| &item.places);
        for same in groups(places, |(_, it)| (&it.brief, it.why_not_counted())) {
            let place = |(label, it): &&(&str, &Finding)| match &it.source {
                _ if name_clusters => (*label).to_owned(),
                Some(source) if it.location.is_none() => source.title(),
                _ => it.place(),
            };
            let places = join_some(BTreeSet::from_iter(same.iter().map(place)), self.shown);
            let (first, on) = (same[0].1, if name_clusters { "on " } else { "" });
            let brief = first.brief.as_deref().unwrap_or_default();
            let places = if places.is_empty() { places } else { format!("  ({on}{places})") };
            self.line(4, &[(PLAIN, brief), (DIM, &places)]);
            first.why_not_counted().iter().for_each(|why| self.paragraph(6, &[], DIM, why));
        }
    }

    pub fn items(&mut self, items: &[Item], name_clusters: bool) {
        let (brief, items): (Vec<_>, Vec<_>) = items.iter().partition(|it| {
            it.first.brief.is_some()
                && it.first.section() > Section::Regressions
                && !self.is_verbose()
        });
        self.briefs(&brief, name_clusters);
        let (shown, hidden) = cut(&items, self.shown, |item| item.first);
        for (index, item) in shown.iter().enumerate() {
            let Finding { message, remedy, .. } = item.first;
            let subjects = join_some(item.subjects(), self.shown);
            if !subjects.is_empty() {
                self.paragraph(4, &[], BOLD, &subjects);
            }
            self.paragraph(6, &[], PLAIN, message);
            if name_clusters {
                let clusters = item.clusters();
                let label = format!("on {}: ", count(clusters.len(), "cluster"));
                self.paragraph(6, &[(BOLD, &label)], PLAIN, &join_some(clusters, self.shown));
            }
            // What does not count needs no work tonight.
            let suppression = item.first.why_not_counted();
            suppression.iter().for_each(|why| self.paragraph(6, &[], DIM, why));
            if suppression.is_some() && !self.is_verbose() {
                continue;
            }
            for (label, names) in item.ownership(self.shown) {
                self.paragraph(6, &[(DIM, &format!("{label}: "))], PLAIN, &names);
            }
            let evidence = item.evidence();
            for fact in evidence.iter().take(self.shown) {
                self.paragraph(6, &[(DIM, "- ")], DIM, fact);
            }
            if evidence.len() > self.shown {
                self.line(6, &[(DIM, &format!("- and {} more", evidence.len() - self.shown))]);
            }
            if !remedy.is_empty()
                && shown.get(index + 1).is_none_or(|next| next.first.remedy != *remedy)
            {
                self.fix(4, remedy);
            }
        }
        self.more(4, hidden.iter().map(|item| item.places.len()).sum());
    }
}
