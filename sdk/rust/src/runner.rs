//! Runs a plugin's rules and derives its vote.

use crate::bindings::exports::upcheck::plugin::check::{Verdict, Vote};
use crate::bindings::upcheck::plugin::snapshot;
use crate::context::Context;
use crate::error::Cause;
use crate::{Cluster, Error, Report};

pub type Rule = fn(&Cluster, &mut Report) -> crate::Result<()>;

/// A reason is one line of the report; the gaps say the rest.
const DOUBTS_SHOWN: usize = 3;

pub fn run(
    functions: &[(&str, impl Fn(&Cluster, &mut Report) -> crate::Result<()>)],
) -> Result<Vote, String> {
    let context: Context = serde_json::from_str(&snapshot::context())
        .map_err(|error| format!("the host's context is not valid: {error}"))?;
    let cluster = Cluster::new(context);
    let Context { rules, skipped_rules, .. } = &cluster.context;
    let names: Vec<String> = functions.iter().map(|(name, _)| name.replace('_', "-")).collect();
    for rule in rules.iter().filter(|rule| !names.contains(rule)) {
        cluster.doubt(format!("the manifest's rule {rule} is not among those given to plugin!"));
    }

    let mut report = Report::new();
    let mut applied = false;
    let mut not_applicable = None;
    for (name, (_, function)) in names.into_iter().zip(functions) {
        if !rules.contains(&name) {
            if !skipped_rules.contains(&name) {
                cluster.doubt(format!("the manifest has no [rules.{name}]"));
            }
            continue;
        }
        report.rule = name;
        let result = function(&cluster, &mut report);
        report.flush();
        match result {
            Err(Error(Cause::NotApplicable(reason))) => {
                not_applicable.get_or_insert(reason);
            }
            Err(Error(Cause::Unknown(reason))) => cluster.doubt(reason),
            Ok(()) | Err(Error(Cause::Unread { .. })) => applied = true,
        }
    }

    let doubts: Vec<String> = cluster.doubts.take().into_iter().collect();
    Ok(vote(&doubts, report.blockers, not_applicable.filter(|_| !applied)))
}

fn vote(doubts: &[String], blockers: usize, not_applicable: Option<String>) -> Vote {
    let (verdict, reason) = if !doubts.is_empty() {
        let shown = doubts.len().min(DOUBTS_SHOWN);
        let mut reason = doubts[..shown].join("; ");
        if doubts.len() > shown {
            reason += &format!("; and {} more", doubts.len() - shown);
        }
        (Verdict::Unknown, reason)
    } else if blockers > 0 {
        (Verdict::NotReady, String::new())
    } else if let Some(reason) = not_applicable {
        (Verdict::NotApplicable, reason)
    } else {
        (Verdict::Ready, String::new())
    };
    Vote { verdict, reason }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubt_outranks_blockers_which_outrank_not_applying() {
        let elsewhere = || Some("not here".to_owned());
        assert_eq!(vote(&["a gap".into()], 2, elsewhere()).verdict, Verdict::Unknown);
        assert_eq!(vote(&[], 2, elsewhere()).verdict, Verdict::NotReady);
        assert_eq!(vote(&[], 0, elsewhere()).verdict, Verdict::NotApplicable);
        assert_eq!(vote(&[], 0, None).verdict, Verdict::Ready);
    }
}
