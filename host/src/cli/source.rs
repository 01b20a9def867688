//! The flags that say which clusters to read.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal as _};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use upcheck_core::config::Config;
use upcheck_core::config::fleet::{ClusterEntry, ShardIndex};
use upcheck_core::limits::Timeout;
use upcheck_core::report::Shard;
use upcheck_core::selector::Selector;
use upcheck_core::text::suggest;
use upcheck_core::version::ServerVersion;
use upcheck_engine::commands::fleet::Fleet;
use upcheck_engine::{ClusterRef, ClusterSource, Connection, contexts};
use upcheck_input::files::FileRef;

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct SourceArgs {
    /// The kubeconfig to use [default: $KUBECONFIG, or ~/.kube/config]
    #[arg(long, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
    /// The context to use; repeat it for a fleet [default: the config's clusters, or the current one]
    #[arg(long, value_name = "NAME")]
    context: Vec<String>,
    /// Every context of the kubeconfig
    #[arg(long, conflicts_with = "context")]
    all_contexts: bool,
    /// Only these clusters from the config
    #[arg(long, value_name = "NAME", conflicts_with_all = ["context", "all_contexts"])]
    cluster: Vec<String>,
    /// Only the config's clusters with these labels, as in env=prod
    #[arg(short = 'l', long, value_name = "LABELS")]
    pub selector: Option<Selector>,
    /// How long to wait for a server that does not answer [default: 70s]
    #[arg(long, value_name = "DURATION")]
    request_timeout: Option<Timeout>,
    /// Read a snapshot, a dump, an archive, a folder or - instead of a live cluster
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with_all = LIVE)]
    pub from: Vec<PathBuf>,
    /// The Kubernetes version of the cluster that --from describes
    #[arg(long, value_name = "VERSION", requires = "from")]
    current: Option<ServerVersion>,
    /// Confirm that the files contain every object of every kind, in all namespaces
    #[arg(long, requires = "from")]
    pub assume_complete: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct FleetArgs {
    /// Check only this part of a fleet, for `upcheck report` to merge. I counts from 0
    #[arg(long, value_name = "I/N", conflicts_with = "from")]
    shard: Option<ShardIndex>,
    /// How many clusters to check at once [default: 4]
    #[arg(long, value_name = "N")]
    parallel: Option<NonZeroUsize>,
    /// How long one cluster's check may take [default: 15m]
    #[arg(long, value_name = "DURATION")]
    cluster_timeout: Option<Timeout>,
}

impl FleetArgs {
    /// Sets the limits, and keeps the clusters of the shard.
    pub fn apply(
        &self,
        fleet: &mut Fleet,
        Config { limits, .. }: &mut Config,
    ) -> Result<Option<Shard>> {
        limits.clusters_at_once = self.parallel.unwrap_or(limits.clusters_at_once);
        limits.cluster_timeout = self.cluster_timeout.unwrap_or(limits.cluster_timeout);
        self.shard.map(|index| fleet.keep_shard(index)).transpose()
    }
}

/// The flags that choose live clusters.
pub const LIVE: [&str; 5] = ["kubeconfig", "context", "all_contexts", "cluster", "selector"];

impl SourceArgs {
    pub fn fleet(self, probe: bool, config: &mut Config) -> Result<Fleet> {
        config.limits.request_timeout =
            self.request_timeout.unwrap_or(config.limits.request_timeout);
        let Self { kubeconfig, from, current, assume_complete, .. } = &self;
        if !from.is_empty() {
            ensure!(
                !probe,
                "--probe needs a live cluster: `upcheck snapshot --probe` saves its answers for later"
            );
            return Ok(Fleet::from(ClusterSource::Files {
                files: FileRef::paths(from),
                current: current.clone(),
                assume_complete: *assume_complete,
            }));
        }
        ensure!(
            current.is_none() && !assume_complete,
            "--current and --assume-complete can be used only with --from"
        );

        let mut entries = self.entries(config)?;
        // A prompt goes to standard error, where a file or a fleet's progress would hide it.
        let may_prompt = entries.len() <= 1 && io::stderr().is_terminal();
        if entries.is_empty() {
            return Ok(Fleet::from(ClusterSource::Live(Connection {
                kubeconfig: kubeconfig.clone(),
                context: None,
                probe,
                may_prompt,
            })));
        }
        entries.sort_by_key(ClusterEntry::name);
        if let Some([twice, _]) = entries.windows(2).find(|pair| pair[0].name() == pair[1].name()) {
            bail!(
                "{}: the cluster `{}` is named twice: give each a `name` of its own",
                config.path.display(),
                twice.name()
            );
        }
        let is_fleet = self.context.len() != 1
            || entries.len() > 1
            || entries.iter().any(|entry| entry.uid.is_some());
        let cluster = |entry: ClusterEntry| {
            let source = match &entry.snapshot {
                Some(path) => ClusterSource::Files {
                    files: FileRef::paths([path]),
                    current: None,
                    assume_complete: false,
                },
                None => {
                    let kubeconfig = entry.kubeconfig.clone().or(kubeconfig.clone());
                    ClusterSource::Live(Connection {
                        kubeconfig,
                        context: entry.context.clone(),
                        probe,
                        may_prompt,
                    })
                }
            };
            ClusterRef { source, entry }
        };
        Ok(Fleet { clusters: entries.into_iter().map(cluster).collect(), is_fleet })
    }

    /// None for the current context. A context takes its entries in the config, if it has any.
    fn entries(&self, config: &Config) -> Result<Vec<ClusterEntry>> {
        let mut entries = config.clusters.clone();
        let names: Vec<String> = entries.iter().map(ClusterEntry::name).collect();
        let require = |wanted: &[String], known: &[String], what: &str| {
            let unknown = wanted.iter().find(|name| !known.contains(name));
            unknown.map_or(Ok(()), |name| {
                Err(anyhow!("{what} `{name}`: {}", suggest(name, known.iter().map(String::as_str))))
            })
        };
        require(&self.cluster, &names, &format!("{} has no cluster", config.path.display()))?;
        entries.retain(|entry| self.cluster.is_empty() || self.cluster.contains(&entry.name()));

        if self.all_contexts || !self.context.is_empty() {
            let (known, files) = contexts(self.kubeconfig.as_deref())?;
            require(&self.context, &known, &format!("{files} has no context"))?;
            ensure!(!known.is_empty(), "{files} has no context: pass --kubeconfig FILE");
            let chosen =
                BTreeSet::from_iter(if self.all_contexts { &known } else { &self.context });
            let given = self.kubeconfig.as_deref().and_then(|path| path.canonicalize().ok());
            let is_given = |path: &Path| given.is_some() && path.canonicalize().ok() == given;
            let entries_of = |context: &String| {
                let context = Some(context.clone());
                let is_own = |entry: &&ClusterEntry| {
                    entry.context == context && entry.kubeconfig.as_deref().is_none_or(is_given)
                };
                let own = Vec::from_iter(entries.iter().filter(is_own).cloned());
                if own.is_empty() {
                    vec![ClusterEntry { context, ..ClusterEntry::default() }]
                } else {
                    own
                }
            };
            entries = chosen.into_iter().flat_map(entries_of).collect();
        }
        if let Some(selector) = &self.selector {
            entries
                .retain(|entry| selector.matches(|key| entry.labels.get(key).map(String::as_str)));
            ensure!(
                !entries.is_empty(),
                "no cluster in {} has the labels {selector}",
                config.path.display()
            );
        }
        Ok(entries)
    }
}
