use std::collections::BTreeMap;
use std::ops::Deref;

use serde::Deserialize;
use upcheck_sdk::{Error, Meta, Result, Version};

use super::document::Document;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct ConfigMap {
    pub metadata: Meta,
    pub data: BTreeMap<String, String>,
}

impl ConfigMap {
    /// The configuration under a key, if there is that key. An error if it cannot be read.
    pub fn document(&self, key: &str) -> Result<Option<Document>> {
        let parse = |text: &String| {
            Document::parse(text).ok_or_else(|| {
                let Meta { namespace, name, .. } = &self.metadata;
                Error::unknown(format!("{key} in ConfigMap {namespace}/{name} is not valid YAML"))
            })
        };
        self.data.get(key).map(parse).transpose()
    }

    /// Of the kubelet's ConfigMaps, the one that an upgrade from `current` starts with. kubeadm
    /// used to make one for each minor, and left the old ones behind.
    pub fn of_kubelet<M: Deref<Target = Self>>(maps: &[M], current: Version) -> Option<&M> {
        let versioned = maps.iter().filter_map(|map| {
            let release = Version::parse(map.metadata.name.strip_prefix("kubelet-config-")?)?;
            (!current.is_before(release)).then_some((release.release(), map))
        });
        let newest = versioned.max_by_key(|(release, _)| *release).map(|(_, map)| map);
        maps.iter().find(|map| map.metadata.name == "kubelet-config").or(newest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kubelets_config_map_depends_on_the_release() {
        let chosen = |suffixes: &[&str], minor| {
            let map = |suffix: &&str| {
                let metadata = Meta { name: format!("kubelet-config{suffix}"), ..Meta::default() };
                Box::new(ConfigMap { metadata, ..ConfigMap::default() })
            };
            let maps: Vec<_> = suffixes.iter().map(map).collect();
            Some(ConfigMap::of_kubelet(&maps, Version::new(1, minor))?.metadata.name.clone())
        };
        assert_eq!(chosen(&["", "-1.23", "-1.24"], 30).unwrap(), "kubelet-config");
        assert_eq!(chosen(&["", "-1.22"], 23).unwrap(), "kubelet-config");
        assert_eq!(chosen(&["-1.20", "-1.21", "-1.22"], 21).unwrap(), "kubelet-config-1.21");
    }
}
