//! The layouts of other tools' dumps: where their objects are, and what they prove.

mod insights;
mod support_bundle;

use std::fmt;

use anyhow::Result;
use tracing::info;
use upcheck_core::resource::ResourceName;

use super::file_reader::{ExpectedList, FileReader, ListScope};
use crate::files::InputFile;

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
    /// If only one layout has such a file, returns the root folder and that layout. A folder name
    /// is not enough: a GitOps repository can also have `namespaces` or `cluster-resources`.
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

    /// Notes that the dump has this layout.
    pub fn record(self, reader: &mut FileReader) {
        info!("Found {self}");
        reader.metadata.has_layout = true;
    }

    pub fn read(self, path: &str, file: InputFile, reader: &mut FileReader) -> Result<()> {
        let parts: Vec<&str> = stem(path).split('/').collect();
        match self {
            Self::SupportBundle if matches!(parts[..], ["version" | "analysis"]) => {
                reader.skip(&file)
            }
            // A file that the user added at the top level.
            Self::SupportBundle | Self::Insights | Self::MustGather if parts.len() == 1 => {
                read_without_layout(file, reader)
            }
            Self::SupportBundle => support_bundle::read(&parts, file, reader),
            Self::Insights => insights::read(&parts, file, reader),
            Self::MustGather => read_must_gather(&parts, file, reader),
            Self::ClusterInfo => {
                let scope = match parts[..] {
                    ["nodes"] => ListScope::Cluster,
                    [namespace, _] => ListScope::Namespace(namespace),
                    _ => ListScope::Partial,
                };
                reader.read_objects(file, ExpectedList { scope, ..ExpectedList::default() })
            }
        }
    }
}

fn stem(path: &str) -> &str {
    [".json", ".yaml", ".yml"].iter().find_map(|ending| path.strip_suffix(ending)).unwrap_or(path)
}

/// `GROUP/RESOURCE.yaml` is a complete list, and `GROUP/RESOURCE/NAME.yaml` one object.
fn read_must_gather(parts: &[&str], file: InputFile, reader: &mut FileReader) -> Result<()> {
    let (scope, rest) = match parts {
        ["cluster-scoped-resources", rest @ ..] => (ListScope::Cluster, rest),
        ["namespaces", namespace, rest @ ..] => (ListScope::Namespace(namespace), rest),
        _ => return reader.skip(&file),
    };
    let resource =
        |group, plural| Some(ResourceName::new(if group == "core" { "" } else { group }, plural));
    let (resource, scope) = match *rest {
        [_] => (resource("core", "namespaces"), ListScope::Partial),
        ["pods", _, _] => (resource("core", "pods"), ListScope::Partial),
        [group, plural] => (resource(group, plural), scope),
        [group, plural, _] => (resource(group, plural), ListScope::Partial),
        _ => return reader.skip(&file),
    };
    reader.read_objects(file, ExpectedList { resource, scope, default: None })
}

/// `kubectl cluster-info dump` can also print one stream. The order of its first lists shows that.
pub fn read_without_layout(file: InputFile, reader: &mut FileReader) -> Result<()> {
    reader.read_objects(file, ExpectedList::default())?;
    let kinds = reader.objects.file.lists.iter().map(|list| &*list.kind);
    if kinds.take(3).eq(["Node", "Event", "ReplicationController"]) {
        Layout::ClusterInfo.record(reader);
        reader.metadata.add_complete_list(ResourceName::new("", "nodes"), None, Some("v1"));
    }
    Ok(())
}
