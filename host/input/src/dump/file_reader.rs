//! Reads one file of a dump, and records what the file proves or why it could not be read.

use anyhow::{Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use tracing::{debug, warn};
use upcheck_core::limits::Limits;
use upcheck_core::list::Flaw;
use upcheck_core::resource::{
    ResourceName, could_be_plural, current_group, is_custom_group, split_api_version, usual_plural,
};

use super::metadata::DumpMetadata;
use crate::files::{InputFile, ObjectReader, TypeMeta, UnreadFile};

pub struct FileReader<'a> {
    pub objects: ObjectReader<'a>,
    pub metadata: &'a mut DumpMetadata,
    pub limits: &'a Limits,
    /// How many files were in places where their layout has no objects.
    pub skipped_files: usize,
    pub unread: Vec<UnreadFile>,
}

/// What the path of a file says about its content.
#[derive(Default)]
pub struct ExpectedList<'a> {
    /// The resource that has a gap if the file cannot be read. With `None`, the run fails instead.
    pub resource: Option<ResourceName>,
    pub scope: ListScope<'a>,
    /// The type of objects that have none.
    pub default: Option<TypeMeta>,
}

/// The scope in which a list in the file is complete.
#[derive(Default, Clone, Copy)]
pub enum ListScope<'a> {
    Cluster,
    Namespace(&'a str),
    #[default]
    Partial,
}

impl<'a> ExpectedList<'a> {
    pub fn of(api_version: &str, kind: &str, scope: ListScope<'a>) -> Self {
        let default = TypeMeta { api_version: api_version.to_owned(), kind: kind.to_owned() };
        Self { resource: Some(resource_of(&default)), scope, default: Some(default) }
    }
}

fn resource_of(TypeMeta { api_version, kind }: &TypeMeta) -> ResourceName {
    ResourceName::new(current_group(split_api_version(api_version).0, kind), &usual_plural(kind))
}

/// A path names a resource, and a list names a kind. For a custom resource, any pair can match.
fn could_list(resource: &ResourceName, TypeMeta { api_version, kind }: &TypeMeta) -> bool {
    current_group(split_api_version(api_version).0, kind) == resource.group
        && (could_be_plural(&resource.plural, kind) || is_custom_group(&resource.group))
}

impl FileReader<'_> {
    pub fn read_objects(
        &mut self,
        file: InputFile,
        ExpectedList { resource, scope, default }: ExpectedList,
    ) -> Result<()> {
        let (name, size_limit) = (file.name.clone(), file.size_limit());
        self.objects.default = default;
        let result = file.read(&mut self.objects, self.limits).and_then(|unread| {
            if let Some(unread) = unread {
                ensure!(resource.is_none(), "{unread}");
                self.unread.push(unread);
            }
            ensure!(
                resource.is_none() || self.objects.file.has_objects,
                "{name} holds no object and no list"
            );
            let is_other_kind =
                |list: &TypeMeta| resource.as_ref().is_some_and(|it| !could_list(it, list));
            ensure!(
                !self.objects.file.lists.iter().any(is_other_kind),
                "{name}: {}",
                Flaw::OtherKind
            );
            Ok(())
        });
        match (result, &resource) {
            (Err(error), Some(resource)) if !size_limit.is_exceeded() => {
                warn!("{error:#}");
                self.metadata.add_error(resource.clone(), &format!("{error:#}"));
                return Ok(());
            }
            (result, _) => result?,
        }
        self.metadata.listed.extend(self.objects.file.lists.iter().map(resource_of));
        let namespace = match scope {
            ListScope::Cluster => None,
            ListScope::Namespace(namespace) => Some(namespace),
            ListScope::Partial => return Ok(()),
        };
        if let [list] = &self.objects.file.lists[..] {
            let version = split_api_version(&list.api_version).1;
            self.metadata.add_complete_list(
                resource.unwrap_or_else(|| resource_of(list)),
                namespace,
                Some(version),
            );
        }
        Ok(())
    }

    /// For a file in a place where its layout has no objects.
    pub fn skip(&mut self, file: &InputFile) -> Result<()> {
        self.skipped_files += 1;
        debug!("skipped {}", file.name);
        Ok(())
    }

    /// For a file that a collector leaves empty if its request fails. Without it, the dump only
    /// proves less.
    pub fn optional_records<T: DeserializeOwned>(&self, file: InputFile) -> Vec<T> {
        let note = format!("skipped {}, which is empty or damaged", file.name);
        self.records(file).inspect_err(|_| warn!("{note}")).unwrap_or_default()
    }

    /// The entries of a file that describes the dump.
    pub fn records<T: DeserializeOwned>(&self, file: InputFile) -> Result<Vec<T>> {
        let name = file.name.clone();
        let parse = |(json, line): &(String, u64)| {
            serde_json::from_str(json).map_err(|_| {
                anyhow!(
                    "{name}:{line}: this is not what its collector writes: collect the dump \
                     again, or remove the file"
                )
            })
        };
        file.entries(self.limits)?.iter().map(parse).collect()
    }
}
