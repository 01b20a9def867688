//! What `for` and each entry of `with` can name.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{Result, anyhow, bail, ensure};
use serde::de::{self, value::MapAccessDeserializer, value::SeqAccessDeserializer};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};
use upcheck_core::manifest::WrittenNeed;
use upcheck_core::resource::{ResourceName, could_be_plural};
use upcheck_core::text::suggest;
use upcheck_rules::program::{Source, WORKLOADS};

use super::draft::Draft;
use super::{built_in, selectors};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Written {
    resource: Option<String>,
    fact: Option<String>,
    namespace: Option<String>,
    names: Option<BTreeSet<String>>,
    labels: Option<Value>,
    planned: bool,
    before: bool,
    pub same_namespace: bool,
}

/// A name, a map, or a list of those.
pub struct Sources(pub Vec<Written>);

impl<'de> Deserialize<'de> for Sources {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Vec<Written>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a resource, such as deployments.apps")
            }

            fn visit_str<E>(self, name: &str) -> Result<Self::Value, E> {
                Ok(vec![Written { resource: Some(name.to_owned()), ..Written::default() }])
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
                Ok(vec![Written::deserialize(MapAccessDeserializer::new(map))?])
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, seq: A) -> Result<Self::Value, A::Error> {
                let all = Vec::<Sources>::deserialize(SeqAccessDeserializer::new(seq))?;
                Ok(all.into_iter().flat_map(|it| it.0).collect())
            }
        }
        deserializer.deserialize_any(Visitor).map(Self)
    }
}

impl Sources {
    pub fn is_cluster(&self) -> bool {
        matches!(&self.0[..], [only] if only.resource.as_deref() == Some("cluster"))
    }

    pub fn resolve(&self, draft: &mut Draft) -> Result<Vec<Source>> {
        ensure!(!self.0.is_empty(), "the list is empty: name a resource");
        let sources = self.0.iter().map(|it| it.resolve(draft)).collect::<Result<Vec<_>>>()?;
        Ok(sources.concat())
    }
}

impl Written {
    fn resolve(&self, draft: &mut Draft) -> Result<Vec<Source>> {
        ensure!(!(self.before && self.planned), "give either `before` or `planned`");
        match (self.resource.as_deref(), self.fact.as_deref()) {
            (Some("planned"), None) | (None, Some("planned")) => {
                Ok(vec![self.fact("planned", draft)?])
            }
            (None, None) if self.planned => Ok(vec![self.fact("planned", draft)?]),
            (None, Some(fact)) if !self.planned => Ok(vec![self.fact(fact, draft)?]),
            (Some("workloads"), None) => (WORKLOADS.iter())
                .map(|(group, plural, _, path)| {
                    let template = Some(path.iter().map(|key| (*key).to_owned()).collect());
                    Ok(Source {
                        template,
                        ..self.objects(&ResourceName::new(group, plural), draft)?
                    })
                })
                .collect(),
            (Some(name), None) => Ok(vec![self.objects(&resource(name)?, draft)?]),
            _ => bail!("give either `resource` or `fact`"),
        }
    }

    fn objects(&self, resource: &ResourceName, draft: &mut Draft) -> Result<Source> {
        let ResourceName { group, plural, .. } = resource;
        if self.planned {
            ensure!(
                resource.version.is_none(),
                "leave the version out, and test object.apiVersion"
            );
            return self.narrowed(draft.planned(group, plural));
        }
        let mut need = json!({
            "resource": resource,
            "namespace": self.namespace,
            "names": self.names,
            "before": self.before.then_some(true),
            "labels": self.labels.as_ref().map(selectors::any_form).transpose()?,
        });
        need.as_object_mut().into_iter().for_each(|it| it.retain(|_, value| !value.is_null()));
        WrittenNeed::deserialize(&need)?.validate()?;
        Ok(draft.source(need))
    }

    fn fact(&self, name: &str, draft: &mut Draft) -> Result<Source> {
        let need = match self.before {
            true => json!({"fact": name, "before": true}),
            false => json!({"fact": name}),
        };
        WrittenNeed::deserialize(&need)?.validate()?;
        self.narrowed(draft.source(need))
    }

    /// The host has no scope for a fact, so the interpreter picks its entries.
    fn narrowed(&self, source: Source) -> Result<Source> {
        let labels = self.labels.as_ref().map(selectors::any_form).transpose()?;
        Ok(Source {
            namespace: self.namespace.clone(),
            names: self.names.clone().unwrap_or_default(),
            selectors: Vec::from_iter(labels.map(|it| it.as_object())),
            ..source
        })
    }
}

/// A resource that does not exist reads as empty, so one that cannot exist is refused.
pub fn resource(name: &str) -> Result<ResourceName> {
    let parsed = name.parse::<ResourceName>();
    let resource = name.to_ascii_lowercase().parse::<ResourceName>().map_err(|why| anyhow!(why))?;
    let ResourceName { group, plural, .. } = &resource;
    if !built_in::is_complete(group) || built_in::find(group, plural).is_some() {
        return parsed.map_err(|why| anyhow!(why));
    }
    let full = |it: built_in::BuiltIn| ResourceName::new(it.group, it.plural).to_string();
    let is_meant =
        |it: &built_in::BuiltIn| it.plural == plural || could_be_plural(it.plural, plural);
    let known =
        built_in::all().map(full).chain(["workloads", "cluster", "planned"].map(str::to_owned));
    let near = suggest(name, Vec::from_iter(known).iter().map(String::as_str));
    let hint = match built_in::all().find(is_meant) {
        Some(meant) => format!("did you mean `{}`?", full(meant)),
        None if near.ends_with('?') && name != "cluster" => near,
        None => "write its plural and its group, as in backups.velero.io".to_owned(),
    };
    bail!("there is no resource `{name}`: {hint}")
}
