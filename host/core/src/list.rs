//! Whether a list is the whole answer to what was asked. Servers and files are held to the same.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::resource::{is_custom_group, split_api_version};

/// The kind of an object of which a server sent only the metadata.
pub const METADATA_ONLY: &str = "PartialObjectMetadata";

/// Built-in kinds that a server never sends as metadata alone, as it may an empty ConfigMap.
const HAVE_A_SPEC: [&str; 15] = [
    "APIService",
    "CronJob",
    "CustomResourceDefinition",
    "DaemonSet",
    "Deployment",
    "Job",
    "Node",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "Pod",
    "PodDisruptionBudget",
    "ReplicaSet",
    "ReplicationController",
    "Service",
    "StatefulSet",
];

/// Why an answer cannot be taken for all objects of a kind. It never quotes the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    OtherKind,
    OnlyMetadata,
    Unfinished,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherKind => "it holds objects of another kind",
            Self::OnlyMetadata => "it holds only the metadata of its objects",
            Self::Unfinished => "it is one page of a longer list",
        })
    }
}

impl std::error::Error for Flaw {}

/// A list's `metadata`.
#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Paging {
    #[serde(rename = "continue")]
    next: Option<String>,
    remaining_item_count: Option<u64>,
    /// Where a watch can go on from.
    pub resource_version: Option<String>,
}

impl Paging {
    /// The token of the next page, for a reader that can ask for it.
    pub fn next_page(self) -> Result<Option<String>, Flaw> {
        match self.next.filter(|token| !token.is_empty()) {
            None if self.remaining_item_count.is_some_and(|left| left > 0) => Err(Flaw::Unfinished),
            next => Ok(next),
        }
    }

    /// For a reader that cannot.
    pub fn check_last(self) -> Result<(), Flaw> {
        self.next_page()?.map_or(Ok(()), |_| Err(Flaw::Unfinished))
    }
}

/// The objects that a list should hold.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    pub metadata_only: bool,
}

impl Asked<'_> {
    /// Holds the kind that an item states against the kind that was asked for.
    pub fn check_item(self, kind: &str) -> Result<(), Flaw> {
        match kind {
            METADATA_ONLY if self.metadata_only => Ok(()),
            METADATA_ONLY => Err(Flaw::OnlyMetadata),
            _ if kind == self.kind => Ok(()),
            _ => Err(Flaw::OtherKind),
        }
    }

    /// The items of a built-in list state no kind, so only their content shows that they were cut.
    pub fn check_whole(self, json: &str) -> Result<(), Flaw> {
        if self.metadata_only || is_custom_group(self.group) || !HAVE_A_SPEC.contains(&self.kind) {
            return Ok(());
        }
        let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(json).unwrap_or_default();
        let is_whole = keys.contains_key("spec") || keys.contains_key("status");
        if is_whole { Ok(()) } else { Err(Flaw::OnlyMetadata) }
    }

    /// Holds the type of the list itself against what was asked for.
    pub fn check_list(self, api_version: Option<&str>, kind: &str) -> Result<(), Flaw> {
        let group = api_version.map(|text| split_api_version(text).0);
        // A CRD chooses its list's kind freely. Its items always state theirs.
        if is_custom_group(self.group)
            && group == Some(self.group)
            && (kind == "List" || kind.starts_with(self.kind))
        {
            return Ok(());
        }
        let item = kind.strip_suffix("List").ok_or(Flaw::OtherKind)?;
        self.check_item(item)?;
        let is_own_group = item == METADATA_ONLY || group.is_none_or(|group| group == self.group);
        if is_own_group { Ok(()) } else { Err(Flaw::OtherKind) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_must_be_of_the_kind_and_group_that_were_asked_for() {
        let nodes = Asked { group: "", kind: "Node", metadata_only: false };
        let names = Asked { metadata_only: true, ..nodes };
        let custom = Asked { group: "longhorn.io", ..nodes };
        for (asked, api_version, kind, expected) in [
            (nodes, "v1", "NodeList", Ok(())),
            (nodes, "v1", "ServiceList", Err(Flaw::OtherKind)),
            (nodes, "v1", "List", Err(Flaw::OtherKind)),
            (nodes, "longhorn.io/v1", "NodeList", Err(Flaw::OtherKind)),
            (nodes, "meta.k8s.io/v1", "PartialObjectMetadataList", Err(Flaw::OnlyMetadata)),
            (names, "meta.k8s.io/v1", "PartialObjectMetadataList", Ok(())),
            (custom, "longhorn.io/v1", "NodeCollection", Ok(())),
            (custom, "longhorn.io/v1", "VolumeList", Err(Flaw::OtherKind)),
        ] {
            assert_eq!(asked.check_list(Some(api_version), kind), expected, "{api_version} {kind}");
        }
    }

    #[test]
    fn a_list_ends_only_where_nothing_remains() {
        let ends = |json| serde_json::from_str::<Paging>(json).unwrap().check_last().is_ok();
        assert!(ends("{}") && ends(r#"{"continue":"","remainingItemCount":0}"#));
        assert!(!ends(r#"{"continue":"a"}"#) && !ends(r#"{"remainingItemCount":3}"#));
    }
}
