//! The parsers of short strings. Each input goes to all of them.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use common::kubeadm;
use serde_json::json;
use upcheck_core::config::fleet::ShardIndex;
use upcheck_core::hosts::HostPattern;
use upcheck_core::limits::{Size, Timeout};
use upcheck_core::reference::{Digest, Prefix, Reference};
use upcheck_core::resource::{ResourceName, could_be_plural, usual_plural};
use upcheck_core::selector::Selector;
use upcheck_core::text::{is_unprintable, printable};
use upcheck_core::version::{KubeVersion, OpenShiftVersion, ServerVersion, Target};
use upcheck_helm_constraint::{Constraint, Semver};
use upcheck_sdk::k8s;

/// What parses prints as something that parses to the same.
fn round_trip<T: Display + Debug + PartialEq>(text: &str, parse: impl Fn(&str) -> Option<T>) {
    if let Some(value) = parse(text) {
        assert_eq!(parse(&value.to_string()), Some(value), "{text:?}");
    }
}

fn from_str<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

pub fn host(data: &[u8]) -> Option<()> {
    let text = str::from_utf8(data).ok()?;
    round_trip(text, from_str::<Digest>);
    round_trip(text, from_str::<HostPattern>);
    round_trip(text, from_str::<KubeVersion>);
    round_trip(text, from_str::<OpenShiftVersion>);
    round_trip(text, from_str::<Reference>);
    round_trip(text, |text| Reference::explicit(text).ok());
    round_trip(text, from_str::<ResourceName>);
    round_trip(text, from_str::<Selector>);
    round_trip(text, from_str::<ServerVersion>);
    round_trip(text, from_str::<Size>);
    round_trip(text, from_str::<Target>);
    round_trip(text, from_str::<Timeout>);
    assert!(from_str::<ShardIndex>(text).is_none_or(|part| part.holds(part.index)));
    if let Some((prefix, inside)) =
        from_str::<Prefix>(text).zip(Reference::explicit(&format!("{text}/a/b")).ok())
    {
        assert!(prefix.holds(&inside.repository));
    }
    assert!(could_be_plural(&usual_plural(text), text));
    assert!(!printable(text).contains(is_unprintable));
    Some(())
}

/// The Rust SDK's, and the Helm plugin's version ranges.
pub fn sdk(data: &[u8]) -> Option<()> {
    let text = str::from_utf8(data).ok()?;
    round_trip(text, k8s::Version::parse);
    round_trip(text, k8s::OpenShiftVersion::parse);
    round_trip(text, |text| serde_json::from_value::<k8s::IntOrPercent>(text.into()).ok());
    k8s::OpenShiftVersion::parse(text).map(|version| version.kubernetes());

    if let Some(quantity) =
        k8s::Quantity::parse(text).filter(|it| it.milli().unsigned_abs() < 1 << 62)
    {
        assert_eq!(k8s::Quantity::parse(&format!("{}m", quantity.milli())), Some(quantity));
        assert_eq!(quantity.value().unsigned_abs(), quantity.milli().unsigned_abs().div_ceil(1000));
    }

    let k8s::ImageRef { repository, tag, digest } = k8s::ImageRef::parse(text);
    let part = |mark, part: Option<&str>| part.map(|it| format!("{mark}{it}")).unwrap_or_default();
    assert_eq!(format!("{repository}{}{}", part(':', tag), part('@', digest)), text);

    common::Flags::parse(text.split(' ')).feature_gates();
    for command in [vec!["sh", "-c", text], text.split(' ').collect()] {
        let container = json!({"image": text, "command": command});
        let container: common::ComponentContainer = serde_json::from_value(container).unwrap();
        container.component();
        container.release();
    }

    let map = kubeadm::ConfigMap { data: [("a".into(), text.into())].into(), ..Default::default() };
    if let Ok(Some(document)) = map.document("a") {
        document.extra_args("apiServer.extraArgs");
        document.feature_gates();
    }

    let (range, wider) = (Constraint::parse(text)?, format!("{text} || 1.30.2"));
    let wider = Constraint::parse(&wider).unwrap();
    for (numbers, pre) in [([0, 0, 0], ""), ([1, 30, 2], ""), ([1, 22, 0], "gke.1")] {
        let version = Semver { numbers, pre };
        assert_eq!(wider.admits(&version), range.admits(&version) || numbers == [1, 30, 2]);
    }
    Some(())
}
