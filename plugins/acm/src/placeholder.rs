//! A `$placeholder` that nothing has filled in.

use std::collections::{BTreeMap, BTreeSet};

use common::policy::is_placeholder;
use upcheck_sdk::text::list;
use upcheck_sdk::{Cluster, Finding, Report, Result};

use crate::enforcement;
use crate::fields::{self, Field};
use crate::hub::Hub;

pub fn placeholder_enforced(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let hub = Hub::of(cluster)?;
    let placeholders = Vec::from_iter(hub.policies.iter().map(|policy| {
        Vec::from_iter(fields::of(policy).into_iter().filter(|field| {
            field.place.object.drives_updates()
                && field.place.path.starts_with("spec.")
                && is_placeholder(&field.value)
        }))
    }));
    let mut uses = BTreeMap::<_, Vec<_>>::new();
    for (name, enforcements) in
        enforcement::by_cluster(&hub, |index| !placeholders[index].is_empty())
    {
        for enforcement in enforcements {
            let is_real = !enforcement.is_assumed || enforcement.upgrade().is_some();
            if is_real && placeholders[enforcement.index].iter().any(|f| enforcement.covers(f)) {
                uses.entry(enforcement.index).or_default().push((name, enforcement));
            }
        }
    }

    for (index, policy) in hub.policies.iter().enumerate() {
        let (fields, name) = (&placeholders[index], &policy.name);
        let uses = uses.remove(&index).unwrap_or_default();
        let worst = uses.iter().max_by_key(|(cluster, used)| used.severity(&hub, cluster));
        if let Some((cluster, worst)) = worst {
            let clusters = list(BTreeSet::from_iter(uses.iter().map(|(cluster, _)| *cluster)));
            let message = format!("{name} writes a placeholder to {clusters}, so no update starts");
            let finding = report.add(worst.severity(&hub, cluster), &policy.source, message);
            quote(finding.key(name), fields.iter().filter(|field| worst.covers(field)));
            worst.explain(finding);
        } else if policy.is_planned && !policy.spec.disabled && !fields.is_empty() {
            let message = format!(
                "{name} has a placeholder, and will write it to clusters when it is enforced"
            );
            quote(report.warning(&policy.source, message).key(name), fields.iter());
        }
    }
    Ok(())
}

fn quote<'a>(finding: &mut Finding, fields: impl Iterator<Item = &'a Field<'a>>) {
    for field in fields {
        let value = field.shown().unwrap_or("a $placeholder");
        finding.evidence(format!("{} of {} is {value}", field.place.path, field.place.object));
    }
}
