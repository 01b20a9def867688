//! `verify --wait`: follows each cluster's upgrade until it is done or has regressed.
//!
//! Watches say when that may be so. Only a fresh read of the whole cluster decides it.

mod log;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep, sleep_until};
use tracing::{Instrument as _, warn_span};
use upcheck_core::limits::Timeout;
use upcheck_core::report::verification::UpgradeState;
use upcheck_core::report::{ClusterReport, Report};

use super::fleet::Fleet;
use crate::check::CheckOptions;
use crate::engine::{Collected, Engine};
use crate::live::Mirror;
use crate::source::{ClusterRef, ClusterSource};
use log::Log;

/// The least time between two runs of the rules.
const TICK: Duration = Duration::from_secs(2);
/// The rules of a large cluster rest this many times as long as they run.
const REST: u32 = 5;
/// A regression must still be there after this long. It is also the least time between two reads.
const CONFIRMATION: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A cluster that is unknown is read again after this long, and lookups are asked again.
const RETRY: Duration = Duration::from_secs(120);

impl Engine {
    /// A regression in one cluster ends the wait for all.
    pub async fn follow_fleet(
        &self,
        fleet: &Fleet,
        options: &CheckOptions,
        wait: Timeout,
    ) -> Result<Report> {
        self.plugins.compile()?;
        let slots = &Semaphore::new(self.config.limits.clusters_at_once.get());
        let (has_regressed, started) = (&watch::Sender::new(false), Instant::now());
        let follow = async |cluster: &ClusterRef| {
            let source = match &cluster.source {
                ClusterSource::Live(connection) => ClusterSource::Live(connection.pinned()),
                other => other.clone(),
            };
            let (cluster, is_fleet) =
                (ClusterRef { source, entry: cluster.entry.clone() }, fleet.is_fleet);
            let (log, newest_minor) = Default::default();
            let follower =
                Follower { engine: self, cluster, is_fleet, options, slots, log, newest_minor };
            let mut news = has_regressed.subscribe();
            let ended = tokio::select! {
                report = follower.follow() => Some(report?),
                () = sleep(wait.0.saturating_sub(started.elapsed())) => None,
                _ = async { news.wait_for(|it| *it).await.map(drop) } => follower.log.latest(),
            };
            let report = match ended {
                Some(report) => report,
                None => follower.read().await?.0,
            };
            follower.log.show(&report);
            if report.state == Some(UpgradeState::Regressed) {
                has_regressed.send_replace(true);
            }
            anyhow::Ok(report)
        };
        let reports = try_join_all(fleet.clusters.iter().map(follow)).await?;
        Ok(self.report_of(reports, options))
    }
}

struct Follower<'a> {
    engine: &'a Engine,
    cluster: ClusterRef,
    is_fleet: bool,
    options: &'a CheckOptions,
    /// Every cluster is watched, but only so many are read or judged at once.
    slots: &'a Semaphore,
    log: Log,
    /// While a control plane is being replaced, its old servers answer too.
    newest_minor: Cell<Option<u16>>,
}

impl Follower<'_> {
    async fn follow(&self) -> Result<ClusterReport> {
        let (mut suspected, mut pause, mut has_run) = (BTreeSet::new(), CONFIRMATION, false);
        loop {
            let (report, collected) = self.read().await?;
            let (read_at, is_live) =
                (Instant::now(), matches!(self.cluster.source, ClusterSource::Live(_)));
            let seen = regressions(&report);
            // An entry that fails twice from the start, such as one with no earlier snapshot, stays so.
            let is_unusable = report.votes.is_empty() && !has_run && self.log.latest().is_some();
            has_run |= !report.votes.is_empty();
            if !is_live || is_unusable || is_over(&report) || !seen.is_disjoint(&suspected) {
                return Ok(report);
            }
            suspected = seen;
            if suspected.is_empty() {
                self.log.show(&report);
                // Trying a server that is down costs it nothing.
                match collected.filter(|it| it.snapshot.summary().was_reached()) {
                    Some(collected) => suspected = self.watch(collected).await?,
                    None if report.votes.is_empty() => {}
                    None => pause = CONFIRMATION,
                }
            }
            if !suspected.is_empty() {
                sleep(CONFIRMATION).await;
            }
            sleep_until(read_at + pause).await;
            pause =
                if read_at.elapsed() > RETRY { CONFIRMATION } else { LONGEST_PAUSE.min(pause * 2) };
        }
    }

    async fn read(&self) -> Result<(ClusterReport, Option<Collected>)> {
        let _slot = self.slots.acquire().await?;
        let read = self.engine.check_in_time(&self.cluster, self.is_fleet, self.options);
        match read.instrument(warn_span!("cluster")).await {
            // Once the wait is under way, no error ends it.
            Err(error) if self.log.latest().is_some() => {
                Ok((self.cluster.not_checked(self.options, &error), None))
            }
            result => result,
        }
    }

    /// Until there is a reason to read the cluster again. Gives the regressions that it saw then.
    async fn watch(&self, mut collected: Collected) -> Result<BTreeSet<String>> {
        let Some(api) = collected.api.take() else { return Ok(BTreeSet::new()) };
        let needs = self.engine.needs_of_report();
        let mirror = Mirror::new(api, &collected.snapshot, &needs, &self.engine.needs);
        tokio::select! {
            seen = self.judge(&mirror, collected) => seen,
            never = mirror.receive() => never,
        }
    }

    async fn judge(
        &self,
        mirror: &Mirror<'_>,
        mut collected: Collected,
    ) -> Result<BTreeSet<String>> {
        self.sees_new_minor(&collected);
        let started = Instant::now();
        let (mut pause, mut asked_at, mut answered_at) = (TICK, started, started);
        loop {
            sleep(pause).await;
            if let Err(error) = mirror.update(&mut collected.snapshot, &self.engine.config).await {
                self.log.show_outage(&error);
                // A new connection logs in anew.
                if answered_at.elapsed() > LONGEST_PAUSE {
                    return Ok(BTreeSet::new());
                }
                continue;
            }
            answered_at = Instant::now();
            if self.sees_new_minor(&collected) || mirror.lacks_a_list(&collected.snapshot) {
                return Ok(BTreeSet::new());
            }
            if asked_at.elapsed() > RETRY {
                collected.lookups.forget().await;
                asked_at = Instant::now();
            }
            let (_slot, begun) = (self.slots.acquire().await?, Instant::now());
            let check = self.engine.check(&collected, &self.cluster.entry, self.options);
            let report = check.instrument(warn_span!("cluster")).await?;
            let is_stale = report.state == Some(UpgradeState::Unknown) && started.elapsed() > RETRY;
            let seen = regressions(&report);
            if is_over(&report) || is_stale || !seen.is_empty() {
                return Ok(seen);
            }
            self.log.show(&report);
            pause = TICK.max(begun.elapsed() * REST);
        }
    }

    /// Whether no server of this minor has answered before.
    fn sees_new_minor(&self, collected: &Collected) -> bool {
        let minor = collected.snapshot.version().map(|it| it.minor);
        self.newest_minor.replace(self.newest_minor.get().max(minor)) < minor
    }
}

fn is_over(report: &ClusterReport) -> bool {
    report.state == Some(UpgradeState::Done) && !report.is_settling()
}

/// The ids of the findings, and of the plugins that refuse without one.
fn regressions(report: &ClusterReport) -> BTreeSet<String> {
    let findings = report.findings.iter().filter(|it| it.is_regression()).map(|it| &*it.id);
    findings.chain(report.bare_refusals().map(|(plugin, _)| plugin)).map(str::to_owned).collect()
}
