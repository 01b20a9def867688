//! One case's cluster, collected once and checked any number of times.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context as _, Result};
use tracing::{Instrument as _, error_span};
use upcheck_core::config::Config;
use upcheck_core::coverage::State;
use upcheck_core::finding::Outcome;
use upcheck_core::limits::Limits;
use upcheck_core::manifest::Manifest;
use upcheck_core::plugin::Plugin;
use upcheck_core::policy::Policy;
use upcheck_core::report::ClusterReport;
use upcheck_core::tally::{HopInput, tally};
use upcheck_core::text::suggest;
use upcheck_input::snapshot::Snapshot;
use upcheck_input::snapshot::need_data::NeedData;
use upcheck_native::Shipped;

use super::case::Case;
use crate::engine::{Collected, Engine};
use crate::runner::{PluginSet, RunRequest, need_data};
use crate::sandbox::LookupProvider;

/// One plugin, compiled once for all of its cases.
pub struct CaseRunner {
    plugins: Arc<PluginSet>,
    limits: Limits,
}

pub struct CaseRun<'a> {
    case: &'a Case,
    pub(super) data: BTreeMap<String, NeedData>,
    engine: Engine,
    pub(super) snapshot: Snapshot,
    lookups: Arc<dyn LookupProvider>,
}

impl CaseRunner {
    pub fn new(plugin: Plugin, shipped: Shipped, limits: Limits) -> Result<Self> {
        let plugins = Arc::new(PluginSet::new(vec![plugin], shipped, &limits));
        plugins.compile()?;
        Ok(Self { plugins, limits })
    }

    pub fn manifest(&self) -> &Manifest {
        &self.plugins.plugins[0].manifest
    }

    /// With `whole`, the plugin is given every field, whatever its manifest declares.
    pub async fn collect<'a>(&self, case: &'a Case, whole: bool) -> Result<CaseRun<'a>> {
        let plugin = &self.plugins.plugins[0];
        let config = Config {
            settings: [(plugin.id().to_owned(), case.settings.clone())].into(),
            node_upgrades: case.node_upgrades.clone(),
            limits: self.limits.clone(),
            ..Config::default()
        };
        let mut needs = self.plugins.needs(case.scope().occasion());
        let mut earlier_needs = self.plugins.earlier_needs();
        (needs.whole, earlier_needs.whole) = (whole, whole);
        let (source, inputs) = case.inputs();
        let collect = async {
            let engine = Engine::with_needs(config, self.plugins.clone(), needs.clone(), inputs)?;
            let mut collected = engine.read(&source.into(), needs).await?;
            if let Some(before) = &case.before {
                let mut earlier =
                    engine.read(&before.source().into(), earlier_needs).await?.snapshot;
                earlier.cluster.taken_at = before.now.or(earlier.cluster.taken_at);
                collected.snapshot.set_before(Arc::new(earlier));
            }
            anyhow::Ok((collected, engine))
        };
        let (Collected { mut snapshot, lookups, .. }, engine) =
            collect.instrument(error_span!("case")).await?;
        snapshot.cluster.taken_at = case.now.or(snapshot.cluster.taken_at);
        snapshot.cluster.started_at = case.started.or(snapshot.cluster.started_at);
        snapshot.lookups.extend(case.answers());

        let mut data = need_data(plugin, &snapshot);
        let reason = "as the case says".to_owned();
        for (needs, state) in [
            (&case.partial, State::Partial(reason.clone())),
            (&case.forbidden, State::Forbidden(reason)),
        ] {
            for need in needs {
                let hint = suggest(need, data.keys().map(String::as_str));
                data.get_mut(need)
                    .with_context(|| format!("no need is named `{need}`: {hint}"))?
                    .state = state.clone();
            }
        }
        if whole {
            for (name, need) in &mut data {
                let earlier =
                    snapshot.before.as_deref().filter(|_| plugin.manifest.needs[name].before);
                need.widen(earlier.unwrap_or(&snapshot));
            }
        }

        Ok(CaseRun { case, data, engine, snapshot, lookups: case.lookups(lookups) })
    }
}

impl CaseRun<'_> {
    pub(super) fn plugin(&self) -> &Plugin {
        &self.engine.plugins.plugins[0]
    }

    /// With the gaps that the case names, and none accepted.
    pub async fn check(&self) -> Result<(ClusterReport, Outcome)> {
        self.check_with(self.data.clone(), &Policy::default()).await
    }

    pub(super) async fn check_with(
        &self,
        data: BTreeMap<String, NeedData>,
        policy: &Policy,
    ) -> Result<(ClusterReport, Outcome)> {
        let Self { case, engine, snapshot, lookups, .. } = self;
        let input = HopInput {
            snapshot: snapshot.summary(),
            current: snapshot.version(),
            target: &case.target(snapshot)?,
            scope: &case.scope(),
            policy,
        };
        let hop = case.hop(input.current, input.target_version());
        let request = RunRequest { input, hop, snapshot, lookups, config: &engine.config };
        let run = engine.plugins.run_one(self.plugin(), request, data).await?;
        Ok((tally(&input, std::slice::from_ref(&run)), run.outcome))
    }
}
