//! A planned object that makes a controller deploy other objects, such as a HelmRelease.

use serde::Deserialize;
use serde_json::Value;
use upcheck_core::deployer::{Deployer, ValuesHash};

use crate::files::RawObject;

pub struct PlannedDeployer {
    pub deployer: &'static Deployer,
    pub file: String,
    pub metadata: ObjectName,
    /// It is not redacted, so only names and addresses from it may be printed.
    pub spec: Value,
    pub digest: Option<ValuesHash>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct ObjectName {
    pub namespace: Option<String>,
    pub name: String,
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Object<Spec> {
    pub metadata: ObjectName,
    spec: Spec,
}

impl PlannedDeployer {
    pub fn new(deployer: &'static Deployer, raw: &RawObject) -> Self {
        let Object { metadata, spec } = serde_json::from_str(raw.json).unwrap_or_default();
        let (file, digest) = (raw.location.file.to_owned(), deployer.digest(raw.json));
        Self { deployer, file, metadata, spec, digest }
    }
}
