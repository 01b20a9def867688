//! Checks one cluster or a fleet: in parallel, with deadlines, and again until it is ready.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use futures_util::{StreamExt as _, stream};
use tokio::time::{Instant, sleep, timeout};
use tracing::{Instrument as _, Span, info, trace, warn, warn_span};
use upcheck_core::config::fleet::ShardIndex;
use upcheck_core::finding::Verdict;
use upcheck_core::limits::{Timeout, exceeded};
use upcheck_core::report::{ClusterReport, Report, Shard};
use upcheck_core::text::{count, join};
use upcheck_input::need_set::NeedSet;

use crate::check::CheckOptions;
use crate::engine::{Collected, Engine};
use crate::source::{ClusterRef, ClusterSource};
use crate::{earlier, ownership};

const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub struct Fleet {
    /// Sorted by name.
    pub clusters: Vec<ClusterRef>,
    /// Whether a cluster that cannot be opened is a row of the report, and not an error.
    pub is_fleet: bool,
}

impl From<ClusterSource> for Fleet {
    fn from(source: ClusterSource) -> Self {
        Self { clusters: vec![source.into()], is_fleet: false }
    }
}

impl Fleet {
    /// Keeps only the clusters of one shard.
    pub fn keep_shard(&mut self, index: ShardIndex) -> Result<Shard> {
        let names = Vec::from_iter(self.clusters.iter().map(|cluster| cluster.entry.name()));
        ensure!(
            !names.contains(&String::new()),
            "--shard splits a fleet: give several --context, --all-contexts, or [[clusters]] in upcheck.toml"
        );
        let mut positions = 0..;
        self.clusters.retain(|_| positions.next().is_some_and(|position| index.holds(position)));
        if self.clusters.is_empty() {
            warn!("this shard has no cluster, because there are more shards than clusters");
        }
        Ok(Shard::new(index, names))
    }
}

impl ClusterRef {
    /// The row of a cluster on which no plugin ran.
    pub(crate) fn not_checked(
        &self,
        options: &CheckOptions,
        error: &anyhow::Error,
    ) -> ClusterReport {
        let row =
            ClusterReport::not_checked(self.name(), options.scope.clone(), format!("{error:#}"));
        ClusterReport { labels: self.entry.labels.clone(), ..row }
    }
}

impl Engine {
    /// With `wait`, live clusters that are not ready are checked again for at most that long.
    pub async fn check_fleet(
        &self,
        fleet: &Fleet,
        options: &CheckOptions,
        wait: Option<Timeout>,
    ) -> Result<Report> {
        // Compiling is no part of a cluster's time, and a plugin that does not compile is an error.
        self.plugins.compile()?;
        let (started, mut pause) = (Instant::now(), FIRST_PAUSE);
        let mut reports = BTreeMap::new();
        let mut pending = Vec::from_iter(0..fleet.clusters.len());
        loop {
            reports.extend(self.check_round(fleet, &pending, options).await?);
            pending.retain(|index| {
                reports[index].verdict != Verdict::Ready
                    && matches!(fleet.clusters[*index].source, ClusterSource::Live(_))
            });
            let left = wait.map_or(Duration::ZERO, |wait| wait.0.saturating_sub(started.elapsed()));
            if pending.is_empty() || left.is_zero() {
                return Ok(self.report_of(reports.into_values().collect(), options));
            }
            let waiting = pending.iter().map(|index| &reports[index]);
            let states = join(waiting.map(|it| format!("{} is {}", it.name, it.verdict)));
            info!("{states}; checking again in {:.0?}", pause.min(left));
            sleep(pause.min(left)).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    async fn check_round(
        &self,
        fleet: &Fleet,
        indices: &[usize],
        options: &CheckOptions,
    ) -> Result<Vec<(usize, ClusterReport)>> {
        let check = async |&index: &usize| {
            let checked = self.check_in_time(&fleet.clusters[index], fleet.is_fleet, options).await;
            (index, checked.map(|(report, _)| report))
        };
        let at_once = self.config.limits.clusters_at_once.get();
        let (mut checks, mut reports) =
            (stream::iter(indices).map(check).buffer_unordered(at_once), Vec::new());
        loop {
            if fleet.is_fleet {
                let (done, total) = (reports.len(), indices.len());
                trace!(done, total, "{done} of {}", count(total, "cluster"));
            }
            let Some((index, report)) = checks.next().await else { return Ok(reports) };
            reports.push((index, report?));
        }
    }

    /// What is collected for a report.
    pub(crate) fn needs_of_report(&self) -> NeedSet {
        ownership::with_marks(&self.needs, &self.config.owner_keys)
    }

    /// In a fleet, whatever stops one cluster goes into its row. Otherwise it is an error.
    pub(crate) async fn check_in_time(
        &self,
        cluster: &ClusterRef,
        is_fleet: bool,
        options: &CheckOptions,
    ) -> Result<(ClusterReport, Option<Collected>)> {
        let work = async {
            let mut collected = self.collect(cluster, &self.needs_of_report()).await?;
            earlier::attach(&options.before, &mut collected.snapshot, is_fleet)?;
            let snapshot = &collected.snapshot;
            // A fleet grows, but one cluster with another's baseline is a mistake.
            let expects_one = options.baseline.is_some() && snapshot.summary().was_reached();
            if expects_one && options.earlier_report(snapshot, &cluster.entry).is_none() {
                let lack = format!("the baseline has no report for {}", snapshot.cluster.name);
                ensure!(is_fleet, "{lack}: make one with `upcheck check -o json`");
                warn!("{lack}, so every finding there counts as new");
            }
            Ok((self.check(&collected, &cluster.entry, options).await?, Some(collected)))
        };
        // Of many clusters at once, only the warnings show.
        let span = if is_fleet { warn_span!("cluster") } else { Span::none() };
        let limit = self.config.limits.cluster_timeout;
        let result = match timeout(limit.0, work.instrument(span)).await {
            Ok(result) if !is_fleet => return result,
            Ok(result) => result,
            Err(_) => Err(anyhow!("its check is {}", exceeded("cluster-timeout", limit))),
        };
        let (report, collected) =
            result.unwrap_or_else(|error| (cluster.not_checked(options, &error), None));
        info!("{}: {}", report.name, report.outcome());
        Ok((report, collected))
    }

    pub(crate) fn report_of(&self, clusters: Vec<ClusterReport>, options: &CheckOptions) -> Report {
        Report::new(options.today(), clusters).with_waivers(&self.config, &self.plugins.plugins)
    }
}
