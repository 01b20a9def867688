//! The fact `discovery`: one entry for each resource at each version that the cluster serves.

use std::collections::BTreeSet;

use futures_util::future::BoxFuture;
use serde_json::json;
use upcheck_core::coverage::State;
use upcheck_core::discovery::Discovery;
use upcheck_core::facts::{DISCOVERY, FactName};
use upcheck_core::resource::api_version;
use upcheck_input::intake::Intake;
use upcheck_input::snapshot::Records;

use super::{FactContext, FactSource};

pub(crate) struct ServedResources;

impl FactSource for ServedResources {
    fn name(&self) -> FactName {
        DISCOVERY
    }

    fn read<'a>(&self, context: &'a FactContext) -> BoxFuture<'a, Option<Records>> {
        Box::pin(async { Some(entries(context.discovery?, context.intake)) })
    }
}

fn entries(discovery: &Discovery, intake: &Intake) -> Records {
    let (mut entries, mut state) = (Vec::new(), discovery.state.clone());
    for (group, versions) in &discovery.groups {
        let mut seen = BTreeSet::new();
        for version in versions {
            if let Some((_, reason)) = version.state.gap().filter(|_| state.is_complete()) {
                state = State::Partial(reason.to_owned());
            }
            for resource in &version.resources {
                let entry = json!({
                    "apiVersion": api_version(group, &version.version),
                    "kind": resource.kind,
                    "resource": resource.name,
                    "namespaced": resource.namespaced,
                    "preferred": seen.insert(&resource.name),
                });
                entries.push(entry.to_string());
            }
        }
    }
    if let Some(reason) = discovery.missing_group().filter(|_| state.is_complete()) {
        state = State::Interrupted(reason);
    }
    Records::of(state, entries, intake)
}
