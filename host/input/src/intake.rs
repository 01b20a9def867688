//! Every object passes through here. This selects its fields, redacts it, and writes it as one line
//! of JSON with sorted keys.

use std::collections::BTreeSet;

use serde_json::{Map, Value};
use upcheck_core::deployer::{DIGEST, Deployer};
use upcheck_core::fields::Fields;
use upcheck_core::filter::HashKey;
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::list::METADATA_ONLY;

use crate::deep_json;
use crate::redact::Redactor;
use crate::snapshot::finder;

#[derive(Clone)]
pub struct Intake {
    redactor: Redactor,
    pub limits: Limits,
    /// The key for this run. A saved snapshot has its own.
    pub hash_key: HashKey,
}

/// How to take in the objects of one kind.
pub struct IntakeOptions<'a> {
    pub fields: &'a Fields,
    /// Typed lists and metadata-only lists do not give their items' type.
    pub api_version: &'a str,
    pub kind: &'a str,
    pub keep_configmap_data: bool,
}

/// An object that has been through the redactor.
pub struct Redacted(Map<String, Value>);

/// Why an object was refused. It never quotes the object.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Malformed(String);

impl Intake {
    pub fn new(reveal_env: BTreeSet<String>, limits: Limits) -> Self {
        let random = ring::rand::generate(&ring::rand::SystemRandom::new());
        let hash_key = HashKey(random.expect("the system has random numbers").expose());
        Self { redactor: Redactor { reveal_env }, limits, hash_key }
    }

    /// For an object from a cluster. Redaction drops a chart's values, so a release that
    /// deploys one gets its digest here.
    pub fn take(&self, json: &str, options: &IntakeOptions) -> Result<Redacted, Malformed> {
        let mut object = self.take_without_digest(json, options)?;
        if let Some(deployer) = Deployer::of(options.api_version, options.kind)
            && (options.fields.names(DIGEST) || *options.fields == Fields::All)
            && let Some(digest) = deployer.digest(json)
        {
            object.annotate(DIGEST, digest.keyed(&self.hash_key).into());
        }
        Ok(object)
    }

    /// For an object that is planned, or was saved.
    pub(crate) fn take_without_digest(
        &self,
        json: &str,
        options: &IntakeOptions,
    ) -> Result<Redacted, Malformed> {
        let mut object = self.parse(json, options.fields, options.kind)?;
        let stated = object.get("kind").and_then(Value::as_str).filter(|kind| !kind.is_empty());
        if stated.is_some_and(|kind| ![options.kind, METADATA_ONLY].contains(&kind)) {
            return Err(Malformed(format!("this is not a valid {}", options.kind)));
        }
        object.insert("apiVersion".to_owned(), options.api_version.into());
        object.insert("kind".to_owned(), options.kind.into());
        self.redact(object, options.keep_configmap_data, options.kind)
    }

    /// For an entry of a fact, which need not be a Kubernetes object.
    pub fn take_entry(&self, json: &str, fields: &Fields) -> Result<Redacted, Malformed> {
        self.redact(self.parse(json, fields, "entry")?, false, "entry")
    }

    fn parse(
        &self,
        json: &str,
        fields: &Fields,
        what: &str,
    ) -> Result<Map<String, Value>, Malformed> {
        let invalid = |_| Malformed(format!("this {what} is not a valid JSON object"));
        let mut kept = Vec::new();
        fields.project(json, &mut kept).map_err(invalid)?;
        let limit = self.limits.nesting_depth.0;
        if is_deeper_than(&kept, limit) {
            let over = exceeded("nesting-depth", format_args!("{limit} levels"));
            return Err(Malformed(format!("this {what}'s nesting is {over}")));
        }
        deep_json::parse(&kept).map_err(invalid)
    }

    fn redact(
        &self,
        mut object: Map<String, Value>,
        keep_configmap_data: bool,
        what: &str,
    ) -> Result<Redacted, Malformed> {
        self.redactor.object(&mut object, keep_configmap_data);
        if let Some(Value::Object(metadata)) = object.get_mut("metadata") {
            if metadata.get("namespace").is_some_and(|namespace| namespace == "") {
                metadata.remove("namespace");
            }
            if ["name", "namespace"]
                .iter()
                .any(|key| metadata.get(*key).is_some_and(|v| !v.is_string()))
            {
                return Err(Malformed(format!("this {what}'s name or namespace is not a string")));
            }
        }
        Ok(Redacted(object))
    }
}

impl Redacted {
    pub(crate) fn metadata(&self, key: &str) -> Option<&str> {
        self.0.get("metadata")?.get(key)?.as_str()
    }

    pub(crate) fn label(&self, key: &str) -> Option<&str> {
        self.0.get("metadata")?.get("labels")?.get(key)?.as_str()
    }

    pub(crate) fn name(&self) -> Result<&str, Malformed> {
        self.metadata("name").ok_or_else(|| {
            let kind = self.0.get("kind").and_then(Value::as_str).unwrap_or_default();
            Malformed(format!("this {kind} has no metadata.name"))
        })
    }

    pub(crate) fn key(&self) -> Result<String, Malformed> {
        Ok(finder::key(self.metadata("namespace"), self.name()?))
    }

    /// Adds a top-level key that upcheck itself defines.
    pub(crate) fn annotate(&mut self, key: &str, value: Value) {
        self.0.insert(key.to_owned(), value);
    }

    pub fn json(&self) -> String {
        serde_json::to_string(&self.0).expect("a map with string keys")
    }
}

fn is_deeper_than(json: &[u8], limit: usize) -> bool {
    if memchr::memchr2_iter(b'{', b'[', json).nth(limit).is_none() {
        return false;
    }
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    json.iter().any(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > limit
    })
}
