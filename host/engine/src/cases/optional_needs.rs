//! Runs a case again without each optional need, to show that the gap does not make the vote wrong.

use std::collections::BTreeSet;

use anyhow::Result;
use futures_util::future::try_join_all;
use upcheck_core::coverage::{GapState, State};
use upcheck_core::finding::Vote;
use upcheck_core::policy::Policy;
use upcheck_input::snapshot::Snapshot;
use upcheck_input::snapshot::need_data::NeedData;

use super::run::CaseRun;

/// What goes wrong without each need. One that the plugin did not open cannot change its run, and
/// each case says itself which lookups are allowed, so those are left out.
pub async fn problems(
    run: &CaseRun<'_>,
    vote: Vote,
    opened: &BTreeSet<String>,
) -> Result<Vec<String>> {
    let needs = run.plugin().manifest.needs.iter().filter(|(name, need)| {
        let has_objects = || matches!(run.data[*name].next_page(&mut 0), Ok(Some(_)));
        need.optional
            && !need.is_lookup()
            && opened.contains(*name)
            && (vote == Vote::NotReady || has_objects())
    });
    let problems = try_join_all(needs.map(|(name, _)| problem(run, vote, name))).await?;
    Ok(problems.into_iter().flatten().collect())
}

/// `vote` is the case's own.
async fn problem(run: &CaseRun<'_>, vote: Vote, name: &str) -> Result<Option<String>> {
    let (code, forbidden) = without(run, name, State::Forbidden, false).await?;
    if vote == Vote::NotReady {
        let mut votes = vec![(code, forbidden)];
        for gap in [State::Failed, State::Partial, State::NotCollected] {
            votes.push(without(run, name, gap, false).await?);
        }
        votes.retain(|(_, vote)| matches!(vote, Vote::Ready | Vote::NotApplicable));
        let lost = Vec::from_iter(votes.into_iter().map(|(code, _)| code.to_string()));
        if !lost.is_empty() {
            return Ok(Some(format!(
                "the blocker is lost when the optional need `{name}` is {}: make the need \
                 required, or make the vote unknown where the rule would have needed it",
                lost.join(", ")
            )));
        }
    } else if forbidden == Vote::NotReady {
        return Ok(Some(format!(
            "it blocks when the optional need `{name}` is forbidden: conclude from an absence only \
             if the need is complete"
        )));
    }
    let is_unknown = forbidden == Vote::Unknown
        && vote != Vote::Unknown
        && without(run, name, State::Forbidden, true).await?.1 == Vote::Unknown;
    Ok(is_unknown.then(|| {
        format!("the vote stays unknown when a gap in the optional need `{name}` is accepted")
    }))
}

/// The code of the gap, and the vote when a need has no objects because of it.
async fn without(
    run: &CaseRun<'_>,
    name: &str,
    gap: fn(String) -> State,
    is_suppressed: bool,
) -> Result<(GapState, Vote)> {
    let mut nothing = NeedData::new(&run.plugin().manifest.needs[name], &Snapshot::default());
    nothing.state = gap("the test withholds it".to_owned());
    let (code, _) = nothing.state.gap().unwrap_or_default();
    let mut policy = Policy::default();
    policy.baseline.gaps.extend(is_suppressed.then(|| (nothing.source.gap_name(), code.clone())));
    let mut data = run.data.clone();
    data.insert(name.to_owned(), nothing);
    Ok((code, run.check_with(data, &policy).await?.0.votes[0].vote))
}
