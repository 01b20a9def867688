//! The flow that every command follows: collect a snapshot, run the plugins on it, tally their votes.

use std::borrow::Cow;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use upcheck_core::config::Config;
use upcheck_core::config::fleet::ClusterEntry;
use upcheck_core::context::Hop;
use upcheck_core::facts::{FactName, PROVIDER, REHEARSAL};
use upcheck_core::manifest::Occasion;
use upcheck_core::plugin::Plugin;
use upcheck_core::report::ClusterReport;
use upcheck_core::tally::{HopInput, hops, tally};
use upcheck_core::version::{KubeVersion, Target};
use upcheck_input::intake::Intake;
use upcheck_input::need_set::NeedSet;
use upcheck_input::snapshot::{Records, Snapshot};
use upcheck_native::Shipped;

use crate::check::CheckOptions;
use crate::facts::rehearsal::{self, Binaries};
use crate::facts::{self, ClusterContext, HopContext, provider};
use crate::inputs::{Inputs, LoadedInputs};
use crate::live::ApiServer;
use crate::lookups::Lookups;
use crate::net::{AllowedHosts, HttpClient, OciClient};
use crate::ownership;
use crate::runner::{PluginSet, RunRequest};
use crate::source::{ClusterRef, ClusterSource};

pub struct Engine {
    pub(crate) config: Config,
    pub(crate) plugins: Arc<PluginSet>,
    /// All that the plugins may read of the cluster as it is.
    pub(crate) needs: NeedSet,
    pub(crate) intake: Arc<Intake>,
    inputs: LoadedInputs,
}

/// All that plugins can learn about one cluster.
pub struct Collected {
    pub snapshot: Snapshot,
    pub(crate) lookups: Arc<Lookups>,
    /// Present if the cluster is live and answers.
    pub(crate) api: Option<ApiServer>,
}

impl Engine {
    /// Reads `inputs` at once. The plugins are compiled when they are first run.
    pub fn new(
        config: Config,
        plugins: Vec<Plugin>,
        shipped: Shipped,
        inputs: Inputs,
    ) -> Result<Self> {
        Self::for_occasion(Occasion::Check, config, plugins, shipped, inputs)
    }

    /// The same, for `upcheck verify`. It leaves out the plugins that have no rule for that.
    pub fn for_verifying(
        config: Config,
        mut plugins: Vec<Plugin>,
        shipped: Shipped,
        inputs: Inputs,
    ) -> Result<Self> {
        plugins.retain(|plugin| plugin.runs_on(Occasion::Verify));
        ensure!(!plugins.is_empty(), "--only and --skip leave no plugin with a rule for `verify`");
        Self::for_occasion(Occasion::Verify, config, plugins, shipped, inputs)
    }

    fn for_occasion(
        occasion: Occasion,
        config: Config,
        plugins: Vec<Plugin>,
        shipped: Shipped,
        inputs: Inputs,
    ) -> Result<Self> {
        let plugins = Arc::new(PluginSet::new(plugins, shipped, &config.limits));
        Self::with_needs(config, plugins.clone(), plugins.needs(occasion), inputs)
    }

    pub(crate) fn with_needs(
        config: Config,
        plugins: Arc<PluginSet>,
        mut needs: NeedSet,
        inputs: Inputs,
    ) -> Result<Self> {
        if inputs.outside.provider || inputs.outside.provider_from.is_some() {
            ensure!(
                needs.has_fact(&PROVIDER),
                "no selected plugin reads the provider's answers: add `cloud`"
            );
        }
        if let Some(folder) = inputs.outside.provider_from.as_ref().filter(|it| !it.is_dir()) {
            bail!("--provider-from: {} is not a folder: check the path", folder.display());
        }
        if let Some(folder) = &inputs.outside.rehearse {
            ensure!(needs.has_fact(&REHEARSAL), "--rehearse needs the plugin `rehearsal`");
            Binaries::all_in(folder)?;
            needs.replays = true;
        }
        let intake = Arc::new(Intake::new(config.reveal_env.clone(), config.limits.clone()));
        let inputs = LoadedInputs::read(inputs, &config, &needs, &intake)?;
        Ok(Self { config, plugins, needs, intake, inputs })
    }

    /// Reads what `needs` names. An error is a wrong call or unusable input: what a cluster
    /// withholds is recorded in the snapshot instead.
    pub async fn collect(&self, cluster: &ClusterRef, needs: &NeedSet) -> Result<Collected> {
        let mut collected = self.read(cluster, needs.clone()).await?;
        collected.snapshot.identify(&cluster.entry)?;
        collected.snapshot.fail_contradictions();
        Ok(collected)
    }

    /// Takes the data as it is. A plugin's cases leave out much that a real cluster has.
    pub(crate) async fn read(&self, cluster: &ClusterRef, mut needs: NeedSet) -> Result<Collected> {
        let http =
            HttpClient::new(AllowedHosts::Only(self.config.allow_hosts.clone()), &self.config)?;
        let oci = Arc::new(OciClient::new(http, self.config.limits.clone()));
        needs.extend(self.inputs.needs());
        if needs.replays {
            needs.extend(rehearsal::needs());
        }
        let outside = &self.inputs.outside;
        if provider::is_asked(outside, &cluster.entry) {
            needs.extend(provider::needs());
        }
        let (mut snapshot, api) = cluster.source.read(&needs, &self.intake, &self.config).await?;
        let context =
            ClusterContext { snapshot: &snapshot, cluster, intake: &self.intake, outside };
        snapshot.facts.extend(facts::read_after_objects(&needs, &context).await);
        self.inputs.add_to(&mut snapshot)?;
        let may_probe =
            matches!(&cluster.source, ClusterSource::Live(connection) if connection.probe);
        let prober = api.as_ref().filter(|_| may_probe).map(ApiServer::prober);
        let lookups = Arc::new(Lookups::new(prober, oci, snapshot.lookups.clone()));
        Ok(Collected { snapshot, lookups, api })
    }

    /// Runs the plugins and tallies their votes, for each hop if `options` asks for a plan.
    pub async fn check(
        &self,
        Collected { snapshot, lookups, .. }: &Collected,
        entry: &ClusterEntry,
        options: &CheckOptions,
    ) -> Result<ClusterReport> {
        options.check_age(snapshot)?;
        let (config, scope) = (&self.config.for_cluster(entry), &options.scope);
        let mut policy = options.policy(config, snapshot);
        let targets = options.targets(snapshot, entry)?;
        let start = snapshot.version();
        let end = targets.last().filter(|_| scope.plan).and_then(|last| last.resolve(start));
        let count = targets.len();
        // A server that a later hop lacks should not cost the time of the earlier ones.
        if let Some((folder, start)) = self.inputs.outside.rehearse.as_ref().zip(start) {
            let mut versions = targets.iter().filter_map(|it| it.resolve(Some(start)));
            versions.try_for_each(|version| Binaries::find(folder, version).map(drop))?;
        }
        let mut reports: Vec<ClusterReport> = Vec::new();
        for (index, target) in targets.iter().enumerate() {
            let current = reports.last().map_or(start, |earlier| earlier.target);
            let target = snapshot
                .lookups_target
                .as_ref()
                .filter(|it| target.admits(it, current))
                .unwrap_or(target);
            policy.target = target.pinned(current);
            policy.baseline = options.baseline_for(snapshot, entry, target, current, index == 0);
            let rendered = self.inputs.rendered(snapshot, target.resolve(current)).await?;
            let mut snapshot = rendered.map_or(Cow::Borrowed(snapshot), Cow::Owned);
            for (name, records) in self.facts_of_hop(&snapshot, current, target).await? {
                snapshot.to_mut().facts.insert(name, records);
            }
            let snapshot = &*snapshot;
            let input =
                HopInput { snapshot: snapshot.summary(), current, target, scope, policy: &policy };
            let hop = start.zip(end).map(|(start, end)| Hop { index, count, start, end });
            let lookups = &lookups.for_target(snapshot, target);
            let runs =
                self.plugins.run(RunRequest { input, hop, snapshot, lookups, config }).await?;
            let mut report = tally(&input, &runs);
            ownership::add_to(&mut report, snapshot, &config.owner_keys);
            hops::push(&mut reports, &mut policy, report);
        }
        let first = reports.remove(0);
        Ok(ClusterReport { labels: entry.labels.clone(), later_hops: reports, ..first })
    }

    pub(crate) async fn facts_of_hop(
        &self,
        snapshot: &Snapshot,
        current: Option<KubeVersion>,
        target: &Target,
    ) -> Result<Vec<(FactName, Records)>> {
        let (target, intake, outside) =
            (target.resolve(current), &self.intake, &self.inputs.outside);
        facts::read_for_hop(&self.needs, &HopContext { snapshot, current, target, intake, outside })
            .await
    }
}
