//! Operators from OLM that declare the last OpenShift minor they run on.

use common::{Fields, needs};
use upcheck_sdk::k8s::OpenShiftVersion;
use upcheck_sdk::{Cluster, Deserialize, Meta, Object, Report, Result, Version, command};

use crate::hop::Hop;

const PROPERTIES: &str = "operatorframework.io/properties";

#[derive(Deserialize, Fields)]
pub struct Csv {
    #[collect(annotations[PROPERTIES])]
    metadata: Meta,
}

needs!(["olm-operators"] => Csv);

impl Csv {
    /// OLM reads the bundle's properties from this annotation, and not from the author's
    /// `olm.properties`.
    fn limit(&self) -> Option<OpenShiftVersion> {
        #[derive(Deserialize)]
        struct Properties<'a> {
            #[serde(borrow)]
            properties: Vec<Property<'a>>,
        }
        #[derive(Deserialize)]
        struct Property<'a> {
            r#type: String,
            #[serde(borrow)]
            value: &'a serde_json::value::RawValue,
        }

        let json = self.metadata.annotation(PROPERTIES)?;
        let all: Properties = serde_json::from_str(json).ok()?;
        let limit = all.properties.iter().find(|p| p.r#type == "olm.maxOpenShiftVersion")?;
        // As text, because a bare 4.10 is not 4.1.
        let limit = Version::parse(limit.value.get().trim_matches('"'))?;
        Some(OpenShiftVersion::new(limit.major, limit.minor))
    }
}

/// Each operator that stops short of the target, and its limit.
pub fn incompatible(cluster: &Cluster, hop: &Hop) -> Vec<(Object<Csv>, OpenShiftVersion)> {
    // By Kubernetes minor, as OLM takes 4.23 and 5.0 for one release.
    let rank = |version: &OpenShiftVersion| version.kubernetes().map(Version::release);
    let known = cluster.known::<Csv>("olm-operators");
    if !known.complete {
        cluster.missing(
            "olm-operators",
            "an operator's maximum OpenShift version may prevent a minor update",
        );
    }
    (known.objects.into_iter())
        .filter_map(|csv| csv.limit().map(|limit| (csv, limit)))
        .filter(|(_, limit)| limit.is_before(&hop.to) && rank(limit) != rank(&hop.to))
        .collect()
}

pub fn operator_max_version(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let hop = Hop::of(cluster)?;
    if !hop.is_minor() {
        return Ok(());
    }
    let minor = hop.to.without_patch();
    for (csv, limit) in incompatible(cluster, &hop) {
        let namespace = &csv.metadata.namespace;
        report
            .blocker(
                &csv,
                format!(
                    "it supports OpenShift only up to {limit}, so the update to {minor} is refused"
                ),
            )
            .related(&hop.version)
            .evidence(format!("olm.maxOpenShiftVersion is {limit}"))
            .remedy(format!(
                "Update the operator to a release that supports {minor}, or remove it. Find its \
                 channel with {}.",
                command!("oc -n {} get subscriptions.operators.coreos.com", namespace)
            ));
    }
    Ok(())
}
