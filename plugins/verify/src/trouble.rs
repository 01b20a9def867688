//! Something that is not healthy, and whether that is a regression.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use upcheck_sdk::{Cluster, Finding, ObjectRef, Report, Result, Severity, Subject, Timestamp};

use crate::clock::Side;
use crate::nodes::Nodes;
use crate::stop;

pub const EVIDENCE_SHOWN: usize = 3;

/// How bad it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Degree {
    /// Its node explains it.
    Excused,
    /// It is on its way, and shows no error.
    Moving,
    /// It shows an error, but may yet recover.
    Failing,
    Lasting,
}

pub struct Trouble {
    pub subject: ObjectRef,
    pub degree: Degree,
    pub message: String,
    pub evidence: Vec<String>,
    pub related: Vec<ObjectRef>,
}

/// How it was before the upgrade.
#[derive(Clone)]
pub enum Earlier {
    Healthy,
    Broken,
    Absent,
    /// This need could not be read.
    Unknown(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    Settling,
    New,
    Old,
}

/// What is no regression, for the rules that list it.
#[derive(Default)]
struct Aside(RefCell<Vec<(Shelf, Trouble)>>);

impl Trouble {
    pub fn new(subject: &impl Subject, degree: Degree, message: impl Into<String>) -> Self {
        let (subject, message) = (subject.reference(), message.into());
        Self { subject, degree, message, evidence: Vec::new(), related: Vec::new() }
    }

    /// Reports it if it is a regression, and otherwise sets it aside.
    pub fn judge(mut self, cluster: &Cluster, report: &mut Report, earlier: Earlier) {
        let shelf = match (earlier, self.degree) {
            (_, Degree::Excused) | (Earlier::Broken | Earlier::Absent, Degree::Moving) => return,
            (Earlier::Healthy, Degree::Lasting) => {
                let advice = stop::advice(cluster);
                let finding = self.report(report, Severity::Blocker);
                return advice.iter().for_each(|advice| _ = finding.remedy(advice));
            }
            (Earlier::Healthy, _) | (Earlier::Unknown(_), Degree::Moving) => Shelf::Settling,
            (Earlier::Absent, _) => Shelf::New,
            (Earlier::Broken, _) => Shelf::Old,
            (Earlier::Unknown(need), _) => {
                cluster.missing(&need, "it shows whether what fails now was healthy before");
                self.evidence.push("nothing shows how it was before".to_owned());
                Shelf::New
            }
        };
        cluster.memo(|_| Aside::default()).0.borrow_mut().push((shelf, self));
    }

    pub fn report<'a>(&self, report: &'a mut Report, severity: Severity) -> &'a mut Finding {
        let finding = report.add(severity, &self.subject, &self.message);
        finding.all_evidence(&self.evidence).all_related(&self.related)
    }
}

fn each_on(shelf: Shelf, cluster: &Cluster, mut each: impl FnMut(&Trouble)) -> Result<()> {
    let aside = cluster.memo(|_| Aside::default());
    aside.0.borrow().iter().filter(|(own, _)| *own == shelf).for_each(|(_, it)| each(it));
    Ok(())
}

pub fn not_settled(cluster: &Cluster, report: &mut Report) -> Result<()> {
    each_on(Shelf::Settling, cluster, |trouble| match trouble.degree {
        Degree::Moving => _ = trouble.report(report, Severity::Warning).pending(),
        _ => _ = trouble.report(report, Severity::Blocker).pending(),
    })
}

pub fn new_and_broken(cluster: &Cluster, report: &mut Report) -> Result<()> {
    each_on(Shelf::New, cluster, |trouble| _ = trouble.report(report, Severity::Warning))
}

pub fn already_broken(cluster: &Cluster, report: &mut Report) -> Result<()> {
    each_on(Shelf::Old, cluster, |trouble| _ = trouble.report(report, Severity::Info))
}

/// What one object says is wrong with it.
pub struct Fault {
    pub message: String,
    pub since: Option<Timestamp>,
    /// It will not pass by itself, however new it is.
    pub is_final: bool,
}

impl Fault {
    pub fn error(message: impl Into<String>, since: Option<Timestamp>) -> Self {
        Self { message: message.into(), since, is_final: false }
    }
}

/// Judges the objects of a need that each tell their own health, against the need's twin.
/// `cap` is the worst that a fault can be for now.
pub fn compare<T: DeserializeOwned>(
    cluster: &Cluster,
    report: &mut Report,
    need: &str,
    cap: Degree,
    fault: impl Fn(&T) -> Option<Fault>,
) -> Result<()> {
    let nodes = Nodes::of(cluster)?;
    let now = cluster.read::<T>(need)?.filter_map(|it| Some((it.reference(), fault(&it)?)));
    let now = Vec::from_iter(now);
    if now.is_empty() {
        return Ok(());
    }
    let twin = Side::Before.need(need);
    let before = cluster.known::<T>(&twin);
    let key = |it: &ObjectRef| (it.namespace.clone(), it.name.clone());
    let faults =
        BTreeMap::from_iter(before.objects.iter().map(|it| (key(&it.reference()), fault(it))));
    for (subject, Fault { message, since, is_final }) in now {
        let earlier = match faults.get(&key(&subject)) {
            Some(Some(_)) => Earlier::Broken,
            Some(None) => Earlier::Healthy,
            None if before.complete => Earlier::Absent,
            None => Earlier::Unknown(twin.clone()),
        };
        let degree = if is_final { Degree::Lasting } else { nodes.degree_since(since) };
        Trouble::new(&subject, degree.min(cap), message).judge(cluster, report, earlier);
    }
    Ok(())
}

/// ` (Reason)`, or nothing.
pub fn reason(reason: &str) -> String {
    if reason.is_empty() { String::new() } else { format!(" ({reason})") }
}
