//! The fact `planned`: manifests that are about to be applied, each with its file and line.

mod deployers;
mod recipes;
mod sources;

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use upcheck_core::cluster::UnreadManifests;
use upcheck_core::coverage::State;
use upcheck_core::facts::PLANNED;
use upcheck_core::fields::{Fields, LOCATION};
use upcheck_core::limits::Limits;
use upcheck_core::manifest::Need;
use upcheck_core::resource::{is_builtin_cluster_scoped, is_custom_group, split_api_version};
use upcheck_core::text::{command, join_some, printable_name};

use crate::dump::Crd;
use crate::files::{Documents, Found, Origin, Purpose, Unread, no_objects};
use crate::intake::{Intake, IntakeOptions, Redacted};
use crate::need_set::NeedSet;
use crate::snapshot::pages::{PageWriter, Pages};
use crate::snapshot::{Records, Snapshot};

use deployers::Deployers;
use sources::{Sources, Use};

pub struct Planned {
    pages: Pages,
    /// Whether the kind of each planned CRD, by group and kind, is namespaced.
    scopes: BTreeMap<(String, String), bool>,
    deployers: Deployers,
    /// What stands for manifests that were not read, whatever the cluster.
    unjudged: Vec<UnreadManifests>,
}

impl Planned {
    pub fn read(origins: Vec<Origin>, needs: &NeedSet, intake: &Intake) -> Result<Self> {
        let fields = needs.fields_of_fact(&PLANNED).unwrap_or_else(Fields::identity);
        let (mut pages, mut scopes) = (PageWriter::default(), BTreeMap::new());
        let (mut deployers, mut templates) = (Deployers::default(), Vec::new());
        let mut unjudged = read_files(origins, &intake.limits, &mut |found| {
            check_kind(&found)?;
            deployers.observe(&found);
            templates.extend(unrendered(&found));
            if let Some(crd) = Crd::of(&found) {
                scopes.insert((crd.group, crd.names.kind), crd.scope != "Cluster");
            }
            let (api_version, kind) = (found.api_version, found.kind);
            let options =
                IntakeOptions { fields: &fields, api_version, kind, keep_configmap_data: false };
            let mut object = intake.take_as_is(found.json, &options)?;
            if (api_version, kind) == ("v1", "ConfigMap") && is_named(&object, needs) {
                object = intake.take_as_is(
                    found.json,
                    &IntakeOptions { keep_configmap_data: true, ..options },
                )?;
            }
            object.annotate(LOCATION, json!({"file": found.place.file, "line": found.place.line}));
            pages.push(&object);
            Ok(())
        })?;
        unjudged.append(&mut templates);
        Ok(Self { pages: pages.finish(), scopes, deployers, unjudged })
    }

    /// What the plan is compared with, beside what plugins need.
    pub fn needs(&self) -> impl Iterator<Item = Need> {
        self.deployers.needs()
    }

    /// Gives the snapshot the fact, which is partial if anything stands for other manifests.
    /// `namespace` is for the objects that name none.
    pub fn add_to(&self, snapshot: &mut Snapshot, namespace: Option<&str>) -> Result<()> {
        let mut unjudged =
            [self.unjudged.clone(), self.deployers.unjudged(namespace, snapshot)?].concat();
        unjudged.sort();
        unjudged.dedup();
        let state = match join_some(unjudged.iter().map(|it| &it.name), 3) {
            _ if unjudged.is_empty() => State::Complete,
            names => {
                let is_failure = unjudged.iter().any(|it| it.is_failure);
                let state = if is_failure { State::Interrupted } else { State::Partial };
                state(format!("no manifests were read for {names}"))
            }
        };
        let pages = self.in_namespaces(namespace, snapshot)?;
        snapshot.facts.insert(PLANNED, Records { state, pages });
        snapshot.unread_manifests = unjudged;
        Ok(())
    }

    /// Gives `namespace` to the objects that lack one, and takes the namespace from those that
    /// cannot have one, as applying them would. A kind that nothing vouches for is namespaced.
    fn in_namespaces(&self, namespace: Option<&str>, snapshot: &Snapshot) -> Result<Pages> {
        self.pages.filter_map(|json| {
            let mut reader = serde_json::Deserializer::from_str(json);
            reader.disable_recursion_limit();
            let mut object: Value = serde::Deserialize::deserialize(&mut reader)?;
            let (group, _) = split_api_version(object["apiVersion"].as_str().unwrap_or_default());
            let kind = object["kind"].as_str().unwrap_or_default();
            let namespaced = (self.scopes.get(&(group.to_owned(), kind.to_owned())).copied())
                .or_else(|| snapshot.discovery.as_ref()?.is_namespaced(group, kind))
                .unwrap_or_else(|| !is_builtin_cluster_scoped(group, kind));
            if let Some(Value::Object(metadata)) = object.get_mut("metadata") {
                if !namespaced {
                    metadata.remove("namespace");
                } else if let Some(namespace) = namespace {
                    metadata.entry("namespace").or_insert(namespace.into());
                }
            }
            Ok(Some(object.to_string()))
        })
    }
}

/// Gives `each` every object, and returns the sources and files that gave none of theirs.
fn read_files(
    origins: Vec<Origin>,
    limits: &Limits,
    each: &mut dyn FnMut(Found) -> Result<()>,
) -> Result<Vec<UnreadManifests>> {
    // The file that makes a folder a source may come last, and the shell may have named each file.
    let (mut sources, mut held) = (Sources::default(), Vec::new());
    for origin in origins {
        let (name, mut members, mut has_source) = (origin.name(), Vec::new(), false);
        origin.members(limits, &mut |member| {
            member.flatten(limits, &mut |member| {
                match sources.offer(member, limits) {
                    Some(member) => members.push(member.hold()?),
                    None => has_source = true,
                }
                Ok(())
            })
        })?;
        held.push((name, members, has_source));
    }
    let mut unjudged = Vec::new();
    for (name, members, mut has_source) in held {
        let (mut documents, mut unread) = (Documents::new(Purpose::Plan, each), Vec::new());
        for member in members {
            let (used, is_over_limit) = (sources.use_of(&member), member.over_limit());
            has_source |= used != Use::Read;
            let member = match used {
                Use::Skip => continue,
                Use::Template => member.unless_template()?,
                Use::Read | Use::ReadIfPossible => member,
            };
            let file = member.name.clone();
            match member.read(&mut documents, limits) {
                Ok(gap) => unread.extend(gap),
                Err(error) if used == Use::Read || is_over_limit() => return Err(error),
                Err(error) => unread.push(Unread {
                    file,
                    why: format!("does not parse ({error:#})"),
                    is_failure: false,
                }),
            }
        }
        ensure!(documents.any_kubernetes() || has_source, no_objects(&name, unread.first()));
        documents.finish();
        unjudged.extend(unread.into_iter().map(|unread| {
            UnreadManifests {
                reason: unread.to_string(),
                is_failure: unread.is_failure,
                name: unread.file,
                remedy:
                    "If it is to be applied, render it or save it again as YAML or JSON. If not, \
                     leave it out of --planned."
                        .to_owned(),
            }
        }));
    }
    Ok([sources.finish(), unjudged].concat())
}

fn render_it(commands: &str) -> String {
    format!("Render it with {commands}, and give --planned the output in its place.")
}

/// For an object that is only a recipe for others.
fn unrendered(found: &Found) -> Option<UnreadManifests> {
    let file = found.place.file;
    let (what, recipe) = match (split_api_version(found.api_version).0, found.kind) {
        ("template.openshift.io" | "", "Template") => {
            ("an OpenShift Template", command("oc process --local -f {} -o yaml", &[&file]))
        }
        ("kustomize.config.k8s.io", _) => {
            ("a kustomization", "`kubectl kustomize FOLDER`".to_owned())
        }
        _ => return None,
    };
    let reason = format!("{} holds {what}, which was not rendered", printable_name(file));
    Some(UnreadManifests {
        name: file.to_owned(),
        reason,
        remedy: render_it(&recipe),
        is_failure: false,
    })
}

/// No rule would know such a kind, and no server does.
fn check_kind(&Found { api_version, kind, .. }: &Found) -> Result<()> {
    let is_builtin = !is_custom_group(split_api_version(api_version).0);
    let is_camel_case = kind.starts_with(char::is_uppercase) && kind.contains(char::is_lowercase);
    ensure!(
        !kind.contains(['.', '/']) && (is_camel_case || !is_builtin),
        "this `kind` is misspelled: write it as in `PodDisruptionBudget`"
    );
    Ok(())
}

/// A planned ConfigMap keeps its data where the live one would.
fn is_named(map: &Redacted, needs: &NeedSet) -> bool {
    let (namespace, name) = (map.metadata("namespace"), map.metadata("name").unwrap_or_default());
    let mut naming = needs.queries().filter(|query| query.keeps_configmap_data());
    naming.any(|query| query.scope.admits(namespace, name, |key| map.label(key)))
}
