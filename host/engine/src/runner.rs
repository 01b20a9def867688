//! Runs each plugin on one hop of one cluster.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context as _, Result};
use futures_util::future::try_join_all;
use tracing::{debug, info};
use upcheck_core::config::Config;
use upcheck_core::config::settings::Settings;
use upcheck_core::context::{Context, Hop, NeedInfo};
use upcheck_core::facts::LookupKind;
use upcheck_core::finding::Outcome;
use upcheck_core::limits::Limits;
use upcheck_core::manifest::{Need, Occasion};
use upcheck_core::plugin::Plugin;
use upcheck_core::tally::{DataSource, HopInput, NeedCoverage, PluginRun};
use upcheck_core::text::count;
use upcheck_core::version::ServerVersion;
use upcheck_input::need_set::NeedSet;
use upcheck_input::snapshot::Snapshot;
use upcheck_input::snapshot::need_data::NeedData;
use upcheck_native::{Code, Shipped};

use crate::facts;
use crate::sandbox::{CompiledPlugin, LookupProvider, PluginInput, Sandbox};

const INTERPRETER: &str = "the interpreter of rule files";

/// What the plugins are asked.
#[derive(Clone, Copy)]
pub struct RunRequest<'a> {
    pub input: HopInput<'a>,
    /// The position in a plan.
    pub hop: Option<Hop>,
    pub snapshot: &'a Snapshot,
    pub lookups: &'a Arc<dyn LookupProvider>,
    pub config: &'a Config,
}

/// Plugins that are compiled once, to check any number of snapshots.
pub struct PluginSet {
    /// Their components are in `stage`, which frees them once they are compiled.
    pub plugins: Vec<Plugin>,
    shipped: Shipped,
    limits: Limits,
    stage: Mutex<Stage>,
}

enum Stage {
    Loaded(Vec<Vec<u8>>),
    Compiled(Arc<Runtime>),
}

pub struct Runtime {
    sandbox: Sandbox,
    /// By id. A plugin that is unavailable has no entry.
    compiled: BTreeMap<String, CompiledPlugin>,
}

impl PluginSet {
    pub fn new(mut plugins: Vec<Plugin>, shipped: Shipped, limits: &Limits) -> Self {
        let components = plugins.iter_mut().map(|it| std::mem::take(&mut it.component)).collect();
        Self {
            plugins,
            shipped,
            limits: limits.clone(),
            stage: Mutex::new(Stage::Loaded(components)),
        }
    }

    /// What is read of the cluster as it is.
    pub fn needs(&self, occasion: Occasion) -> NeedSet {
        let granted = self.plugins.iter().flat_map(|plugin| plugin.granted_for(occasion));
        NeedSet::new(granted.filter(|need| !need.before))
    }

    /// What is read of the snapshot from before the upgrade.
    pub fn earlier_needs(&self) -> NeedSet {
        let granted = self.plugins.iter().flat_map(Plugin::granted).filter(|need| need.before);
        NeedSet::new(&Vec::from_iter(granted.map(Need::without_before)))
    }

    /// Only the first call does the work.
    pub fn compile(&self) -> Result<Arc<Runtime>> {
        let mut stage = self.stage.lock().unwrap_or_else(PoisonError::into_inner);
        let components = match &*stage {
            Stage::Loaded(components) => components,
            Stage::Compiled(runtime) => return Ok(runtime.clone()),
        };
        let (sandbox, mut compiled) = (Sandbox::new(self.limits.clone()), BTreeMap::new());
        let has_text = self.plugins.iter().any(|plugin| plugin.text_rules.is_some());
        let interpreter = has_text.then(|| load(&sandbox, self.shipped.interpreter, INTERPRETER));
        let interpreter = interpreter.transpose().context(INTERPRETER)?;
        let available = self.plugins.iter().zip(components);
        for (plugin, component) in available.filter(|(it, _)| it.unavailable.is_none()) {
            let shipped = self.shipped.plugins.iter().find(|(digest, _)| *digest == plugin.digest);
            let ready =
                match (interpreter.as_ref().filter(|_| plugin.text_rules.is_some()), shipped) {
                    (Some(shared), _) => Ok(shared.clone()),
                    (None, Some((_, code))) => load(&sandbox, *code, plugin.id()),
                    (None, None) => sandbox.compile_as(plugin.id(), component, &plugin.digest),
                };
            compiled.insert(plugin.id().to_owned(), ready.with_context(|| plugin.source.clone())?);
        }
        let runtime = Arc::new(Runtime { sandbox, compiled });
        *stage = Stage::Compiled(runtime.clone());
        Ok(runtime)
    }

    pub async fn run(&self, request: RunRequest<'_>) -> Result<Vec<PluginRun<'_>>> {
        let due = self.plugins.iter().filter(|it| it.runs_on(request.input.scope.occasion()));
        info!("Running {}", count(due.clone().count(), "plugin"));
        try_join_all(due.map(|plugin| async move {
            let run = self.run_one(plugin, request, need_data(plugin, request.snapshot)).await?;
            let (id, Outcome { time, peak_memory, logs, .. }) = (plugin.id(), &run.outcome);
            debug!("{id}: {time:.1?}, {} MiB", peak_memory.div_ceil(1 << 20));
            logs.iter().for_each(|line| debug!("{id}: {line}"));
            Ok(run)
        }))
        .await
    }

    /// Runs one of the plugins with this data for its needs.
    pub async fn run_one<'a>(
        &self,
        plugin: &'a Plugin,
        request: RunRequest<'_>,
        mut data: BTreeMap<String, NeedData>,
    ) -> Result<PluginRun<'a>> {
        let needs = data.iter().map(|(name, data)| (name.clone(), coverage(data))).collect();
        let run = PluginRun::new(plugin, needs, &request.input);
        if run.outcome.vote.is_some() {
            return Ok(run);
        }
        data.retain(|name, _| !plugin.denied.contains(name));
        let input = PluginInput {
            manifest: plugin.manifest.clone(),
            needs: data.into_iter().map(|(name, data)| (name, Arc::new(data))).collect(),
            lookups: request.lookups.clone(),
            context: context(&run, request),
            now: request.input.now(),
        };
        let runtime = self.compile()?;
        let outcome = match runtime.compiled.get(plugin.id()) {
            Some(compiled) => runtime.sandbox.run(compiled, input).await,
            None => Outcome { fault: plugin.unavailable.clone(), ..Outcome::default() },
        };
        Ok(PluginRun { outcome, ..run })
    }
}

fn load(sandbox: &Sandbox, code: Code, name: &str) -> Result<CompiledPlugin> {
    match code {
        Code::Machine(code) => Ok(code.into()),
        Code::Wasm(component) => sandbox.compile(name, component),
    }
}

/// The snapshot's answer to each of a plugin's needs.
pub fn need_data(plugin: &Plugin, snapshot: &Snapshot) -> BTreeMap<String, NeedData> {
    let read = |name, need| match plugin.denied.contains(name) {
        true => NeedData::denied(need),
        false => NeedData::new(need, snapshot),
    };
    plugin.manifest.needs.iter().map(|(name, need)| (name.clone(), read(name, need))).collect()
}

fn coverage(NeedData { source, state, .. }: &NeedData) -> NeedCoverage {
    let permission = match source {
        DataSource::Query(query) => Some(format!("{} {query}", query.scope.verb())),
        DataSource::Fact(name) => {
            facts::source(name).and_then(|it| it.permission()).map(|it| it.summary.to_owned())
        }
        DataSource::Lookup(_) => None,
    };
    NeedCoverage { source: source.clone(), state: state.clone(), permission }
}

/// The JSON that the plugin's `context()` returns.
fn context(run: &PluginRun, RunRequest { input, hop, snapshot, config, .. }: RunRequest) -> String {
    let (cluster, no_settings) = (&snapshot.cluster, Settings::new());
    let is_recorded = |kind| snapshot.lookups.get(&kind).is_some_and(|it| !it.is_empty());
    let needs = run.plugin.manifest.needs.iter().map(|(name, need)| {
        let accepted = run.suppressed.contains_key(name);
        (&**name, NeedInfo { required: !need.optional && !accepted, accepted })
    });
    let context = Context {
        current: input.current,
        hop,
        before: input.snapshot.before,
        target: input.target_version(),
        openshift_target: input.target.openshift(),
        distribution: cluster.version.as_ref().and_then(ServerVersion::distribution),
        started_at: cluster.started_at,
        taken_at: input.now(),
        collected_at: cluster.taken_at,
        no_cluster: input.scope.no_cluster,
        hosts_allowed: !config.allow_hosts.is_empty()
            || [LookupKind::Image, LookupKind::Url].into_iter().any(is_recorded),
        rules: &run.selected.rules,
        skipped_rules: &run.selected.skipped_rules,
        needs: needs.collect(),
        settings: config.settings.get(run.plugin.id()).unwrap_or(&no_settings),
        node_upgrades: &config.node_upgrades,
    };
    let context = serde_json::json!(context).to_string();
    match &run.plugin.text_rules {
        Some(rules) => format!(r#"{{"program":{},{}"#, rules.program, &context[1..]),
        None => context,
    }
}
