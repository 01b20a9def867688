//! The layouts of other tools' dumps: where their objects are, and what they prove.

mod insights;
mod support_bundle;

use std::fmt;

use anyhow::{Result, ensure};
use tracing::{debug, warn};
use upcheck_core::list::Flaw;
use upcheck_core::resource::{
    ResourceName, could_be_plural, current_group, is_custom_group, split_api_version, usual_plural,
};

use super::Reader;
use crate::files::{Member, Type};

#[derive(Clone, Copy)]
pub enum Layout {
    SupportBundle,
    MustGather,
    Insights,
    ClusterInfo,
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SupportBundle => "a troubleshoot support bundle",
            Self::MustGather => "an OpenShift must-gather",
            Self::Insights => "an OpenShift Insights archive",
            Self::ClusterInfo => "a `kubectl cluster-info dump`",
        })
    }
}

impl Layout {
    /// The layout that only such a file is found in, and the folder where that begins. A GitOps
    /// repository has folders called `namespaces`, `config` or `cluster-resources` too.
    pub fn shown_by(path: &str) -> Option<(&str, Self)> {
        let parts: Vec<&str> = path.split('/').collect();
        let is_group = |name: &str| name == "core" || name.contains('.');
        let (depth, layout) = match parts[..] {
            [.., "cluster-info", "cluster_version.json"]
            | [.., "cluster-resources", "groups.json" | "custom-resource-definitions.json"] => {
                (2, Self::SupportBundle)
            }
            [.., "cluster-resources", "auth-cani-list", _] => (3, Self::SupportBundle),
            [.., "config", "clusteroperator", file] if file.ends_with(".json") => {
                (3, Self::Insights)
            }
            [.., "insights-operator", "gathers.json"] => (2, Self::Insights),
            [.., "cluster-scoped-resources", group, file]
                if is_group(group) && file.ends_with(".yaml") =>
            {
                (3, Self::MustGather)
            }
            [.., "cluster-scoped-resources", group, _, file]
                if is_group(group) && file.ends_with(".yaml") =>
            {
                (4, Self::MustGather)
            }
            [.., _, _, "replication-controllers.json" | "replication-controllers.yaml"] => {
                (2, Self::ClusterInfo)
            }
            _ => return None,
        };
        let root: usize = parts[..parts.len() - depth].iter().map(|part| part.len() + 1).sum();
        Some((&path[..root], layout))
    }

    pub(super) fn read(self, path: &str, member: Member, reader: &mut Reader) -> Result<()> {
        let parts: Vec<&str> = stem(path).split('/').collect();
        match self {
            Self::SupportBundle if matches!(parts[..], ["version" | "analysis"]) => {
                reader.pass_over(&member)
            }
            // What an operator has put beside the dump.
            Self::SupportBundle | Self::Insights | Self::MustGather if parts.len() == 1 => {
                read_loose(member, reader)
            }
            Self::SupportBundle => support_bundle::read(&parts, member, reader),
            Self::Insights => insights::read(&parts, member, reader),
            Self::MustGather => read_must_gather(&parts, member, reader),
            Self::ClusterInfo => {
                let reach = match parts[..] {
                    ["nodes"] => Reach::Cluster,
                    [namespace, _] => Reach::Namespace(namespace),
                    _ => Reach::Some,
                };
                reader.objects(member, Holds { reach, ..Holds::default() })
            }
        }
    }
}

fn stem(path: &str) -> &str {
    [".json", ".yaml", ".yml"].iter().find_map(|ending| path.strip_suffix(ending)).unwrap_or(path)
}

/// `GROUP/RESOURCE.yaml` is a server's whole answer, and `GROUP/RESOURCE/NAME.yaml` one object.
fn read_must_gather(parts: &[&str], member: Member, reader: &mut Reader) -> Result<()> {
    let (reach, rest) = match parts {
        ["cluster-scoped-resources", rest @ ..] => (Reach::Cluster, rest),
        ["namespaces", namespace, rest @ ..] => (Reach::Namespace(namespace), rest),
        _ => return reader.pass_over(&member),
    };
    let resource =
        |group, plural| Some(ResourceName::new(if group == "core" { "" } else { group }, plural));
    let (resource, reach) = match *rest {
        [_] => (resource("core", "namespaces"), Reach::Some),
        ["pods", _, _] => (resource("core", "pods"), Reach::Some),
        [group, plural] => (resource(group, plural), reach),
        [group, plural, _] => (resource(group, plural), Reach::Some),
        _ => return reader.pass_over(&member),
    };
    reader.objects(member, Holds { resource, reach, default: None })
}

/// A file in no layout. `kubectl cluster-info dump` prints all nodes, and then these lists.
pub(super) fn read_loose(member: Member, reader: &mut Reader) -> Result<()> {
    reader.objects(member, Holds::default())?;
    let kinds = reader.documents.lists.iter().map(|list| &*list.kind);
    if kinds.take(3).eq(["Node", "Event", "ReplicationController"]) {
        reader.found(Layout::ClusterInfo);
        reader.ledger.prove(ResourceName::new("", "nodes"), None, Some("v1"));
    }
    Ok(())
}

/// What its path says of a file.
#[derive(Default)]
struct Holds<'a> {
    /// Whose gap it is if the file cannot be read. Without one, that is an error.
    resource: Option<ResourceName>,
    reach: Reach<'a>,
    /// The type of objects that state none.
    default: Option<Type>,
}

/// What a list in the file is all of.
#[derive(Default, Clone, Copy)]
enum Reach<'a> {
    Cluster,
    Namespace(&'a str),
    #[default]
    Some,
}

impl<'a> Holds<'a> {
    fn of(api_version: &str, kind: &str, reach: Reach<'a>) -> Self {
        let default = Type { api_version: api_version.to_owned(), kind: kind.to_owned() };
        Self { resource: Some(resource_of(&default)), reach, default: Some(default) }
    }
}

fn resource_of(Type { api_version, kind }: &Type) -> ResourceName {
    ResourceName::new(current_group(split_api_version(api_version).0, kind), &usual_plural(kind))
}

/// A path names a resource and a list names a kind, and only a CRD says for sure that they agree.
fn could_list(resource: &ResourceName, Type { api_version, kind }: &Type) -> bool {
    current_group(split_api_version(api_version).0, kind) == resource.group
        && (could_be_plural(&resource.plural, kind) || is_custom_group(&resource.group))
}

impl Reader<'_> {
    fn objects(&mut self, member: Member, Holds { resource, reach, default }: Holds) -> Result<()> {
        let (name, is_over_limit) = (member.name.clone(), member.over_limit());
        self.documents.default = default;
        let result = member.read(&mut self.documents, self.limits).and_then(|unread| {
            if let Some(unread) = unread {
                ensure!(resource.is_none(), "{unread}");
                self.unread.push(unread);
            }
            ensure!(
                resource.is_none() || self.documents.any_in_file,
                "{name} holds no object and no list"
            );
            let is_foreign =
                |list: &Type| resource.as_ref().is_some_and(|it| !could_list(it, list));
            ensure!(!self.documents.lists.iter().any(is_foreign), "{name}: {}", Flaw::OtherKind);
            Ok(())
        });
        match (result, &resource) {
            (Err(error), Some(resource)) if !is_over_limit() => {
                warn!("{error:#}");
                self.ledger.fail(resource.clone(), &format!("{error:#}"));
                return Ok(());
            }
            (result, _) => result?,
        }
        self.ledger.listed.extend(self.documents.lists.iter().map(resource_of));
        let namespace = match reach {
            Reach::Cluster => None,
            Reach::Namespace(namespace) => Some(namespace),
            Reach::Some => return Ok(()),
        };
        if let [list] = &self.documents.lists[..] {
            let version = split_api_version(&list.api_version).1;
            self.ledger.prove(
                resource.unwrap_or_else(|| resource_of(list)),
                namespace,
                Some(version),
            );
        }
        Ok(())
    }

    /// For a file that its layout keeps no objects in.
    fn pass_over(&mut self, member: &Member) -> Result<()> {
        self.passed_over += 1;
        debug!("skipped {}", member.name);
        Ok(())
    }

    /// For a file that a collector leaves empty where its call fails. Doing without proves less.
    fn records_if_any<T: serde::de::DeserializeOwned>(&self, member: Member) -> Vec<T> {
        let note = format!("skipped {}, which is empty or damaged", member.name);
        self.records(member).inspect_err(|_| warn!("{note}")).unwrap_or_default()
    }

    /// The entries of a file that is about the dump.
    fn records<T: serde::de::DeserializeOwned>(&self, member: Member) -> Result<Vec<T>> {
        let name = member.name.clone();
        let parse = |(json, line): &(String, u64)| {
            serde_json::from_str(json).map_err(|_| anyhow::anyhow!("{name}:{line}: this is not what its collector writes: collect it again, or remove the file"))
        };
        member.entries(self.limits)?.iter().map(parse).collect()
    }
}
