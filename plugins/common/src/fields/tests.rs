#![allow(dead_code)]

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{BTreeMap, Condition, Meta, Section};
use crate::Fields;

/// What `needs!` writes for one need: each path, then any filter. `metadata.name` is left out.
fn fields<T: Fields>(need: &'static [&str; 1]) -> Vec<String> {
    let section = Section::<4096>::new(need, &T::FIELDS);
    assert_eq!(section.length, Section::<0>::new(need, &T::FIELDS).length);
    let manifest: toml::Table = toml::from_slice(&section.bytes[..section.length]).unwrap();
    let describe = |field: &toml::Value| {
        let mut filter = field.as_table().unwrap().clone();
        let path = filter.remove("field").unwrap().as_str().unwrap().to_owned();
        if filter.is_empty() { path } else { format!("{path} {}", serde_json::json!(filter)) }
    };
    let mut all = manifest["needs"][need[0]]["fields"].as_array().unwrap().iter().map(describe);
    assert_eq!(all.next().unwrap(), "metadata.name");
    all.collect()
}

#[test]
fn keys_are_those_that_serde_reads() {
    #[derive(Deserialize, Fields)]
    #[serde(from = "Written<Phase>")]
    struct Converted;

    impl From<Written<Phase>> for Converted {
        fn from(_: Written<Phase>) -> Self {
            Self
        }
    }

    #[derive(Deserialize, Fields)]
    #[serde(rename_all = "camelCase")]
    struct Written<T> {
        init_containers: Option<Vec<Container>>,
        #[serde(rename = "hostIP", alias = "host.ip")]
        host_ip: String,
        r#type: T,
        #[serde(flatten)]
        container: Container,
        #[serde(skip)]
        computed: f32,
    }

    #[derive(Deserialize, Fields)]
    struct Container {
        image: String,
    }

    #[derive(Deserialize, Fields)]
    enum Phase {
        Running,
    }

    let expected = ["initContainers.image", "\"host.ip\"", "hostIP", "type", "image"];
    assert_eq!(fields::<Converted>(&["pods"]), expected);
}

#[test]
fn metadata_and_conditions_bring_no_free_text_by_themselves() {
    #[derive(Fields)]
    struct Pod {
        metadata: Meta,
        conditions: Vec<Condition>,
    }

    assert_eq!(fields::<Pod>(&["pods"]), ["conditions.type", "conditions.status"]);
}

#[test]
fn paths_take_the_place_of_the_fields_of_the_type() {
    const KEY: &str = "a.io/b";
    const TYPES: [&str; 2] = ["nfs", "rbd"];

    #[derive(Fields)]
    struct Pod {
        #[collect(ownerReferences.name, labels[KEY, "tier"])]
        metadata: Meta,
        #[collect(type, reason)]
        conditions: Vec<Condition>,
        #[collect([..TYPES].readOnly)]
        volumes: BTreeMap<String, IgnoredAny>,
    }

    let expected = [
        "metadata.ownerReferences.name",
        "metadata.labels.\"a.io/b\"",
        "metadata.labels.tier",
        "conditions.type",
        "conditions.reason",
        "volumes.nfs.readOnly",
        "volumes.rbd.readOnly",
    ];
    assert_eq!(fields::<Pod>(&["pods"]), expected);
}

#[test]
fn a_filtered_field_is_not_also_collected_whole() {
    const PHRASES: &[&str] = &[r#"webhook "*" isn't \"#];

    #[derive(Fields)]
    struct Pod {
        #[collect(flags = ["--a=*", "b"])]
        args: Vec<String>,
        #[collect(keys = ["c"])]
        annotations: BTreeMap<String, String>,
        #[collect(status)]
        #[collect(message, phrases = PHRASES)]
        conditions: Vec<Condition>,
        #[collect(hash = true, except = ["kind"], forms = ["$*"])]
        object: serde_json::Value,
    }

    let expected = [
        r#"args {"flags":["--a=*","b"]}"#,
        r#"annotations {"keys":["c"]}"#,
        "conditions.status",
        r#"conditions.message {"phrases":["webhook \"*\" isn't \\"]}"#,
        r#"object {"except":["kind"],"forms":["$*"],"hash":true}"#,
    ];
    assert_eq!(fields::<Pod>(&["pods"]), expected);
}

#[test]
#[should_panic = "a filter needs"]
fn an_empty_filter_is_refused_because_it_would_keep_everything() {
    #[derive(Fields)]
    struct Container {
        #[collect(flags = [])]
        args: Vec<String>,
    }

    fields::<Container>(&["pods"]);
}

#[test]
fn a_field_can_be_for_some_needs_only() {
    #[derive(Fields)]
    struct Workload {
        #[collect(labels)]
        #[collect(ownerReferences, only_in = ["pods", "jobs"])]
        metadata: Meta,
        #[collect(not_in = ["jobs"])]
        replicas: u32,
    }

    assert_eq!(fields::<Workload>(&["jobs"]), ["metadata.labels", "metadata.ownerReferences"]);
    assert_eq!(fields::<Workload>(&["cronjobs"]), ["metadata.labels", "replicas"]);
}
