//! What is particular to admission policies: the request and the object as an API server has them.

use serde_json::{Value as Json, json};
use upcheck_rules::program::{Request, Rule, WORKLOADS};
use upcheck_rules::value::{self, Value};
use upcheck_sdk::Cluster;

use crate::objects::{group_and_version, is_among, namespace};

/// Says where the policy matches more than the rule reads.
pub fn doubt_the_rest(rule: &Rule, cluster: &Cluster) {
    rule.doubt.iter().for_each(|doubt| cluster.doubt(doubt));
    let Some((need, plurals)) = &rule.any_group else { return };
    let doubt =
        |name: &str| cluster.doubt(format!("{name} was not checked: name its group in apiGroups"));
    if !cluster.is_absent() {
        for crd in cluster.known::<Json>(need).objects {
            let name = crd["metadata"]["name"].as_str().unwrap_or_default();
            if name.split_once('.').is_some_and(|(plural, _)| plurals.contains(plural)) {
                doubt(name);
            }
        }
    }
    // The CRD of a planned manifest need not be in the cluster.
    let planned = Vec::from_iter(rule.subjects.iter().filter(|source| source.is_planned));
    for object in planned.first().into_iter().flat_map(|it| cluster.known::<Json>(&it.need).objects)
    {
        let group = group_and_version(&object).0;
        let same_kind = Vec::from_iter(planned.iter().filter_map(|source| {
            let ((own, kinds), request) = source.kinds.as_ref().zip(source.request.as_ref())?;
            (plurals.contains(&request.resource) && is_among(kinds, &object))
                .then_some((own, request))
        }));
        if let Some((_, request)) =
            same_kind.first().filter(|_| same_kind.iter().all(|it| it.0 != group))
        {
            doubt(&format!("{}.{group}", request.resource));
        }
    }
}

/// With the fields that an API server always shows, where a manifest or a snapshot leaves them out.
pub fn completed(object: &Json) -> Json {
    let mut object = object.clone();
    let is =
        |group: &str, kind: &str| group_and_version(&object).0 == group && object["kind"] == kind;
    let rbac = "rbac.authorization.k8s.io";
    let (path, keys, default): (Vec<&str>, &[&str], _) =
        match WORKLOADS.iter().find(|(group, _, kind, _)| is(group, kind)) {
            Some((.., path)) => ([*path, &["spec"]].concat(), &["securityContext"], json!({})),
            None if is(rbac, "Role") || is(rbac, "ClusterRole") => (vec![], &["rules"], Json::Null),
            None if is("discovery.k8s.io", "EndpointSlice") => {
                (vec![], &["ports", "endpoints"], Json::Null)
            }
            None => return object,
        };
    if let Some(Json::Object(map)) = path.iter().try_fold(&mut object, |it, key| it.get_mut(key)) {
        for key in keys {
            map.entry(*key).or_insert(default.clone());
        }
    }
    object
}

/// The admission request that would write this object.
pub fn request(Request { resource, is_update }: &Request, object: &Json) -> Value {
    let (group, version) = group_and_version(object);
    let kind = json!({"group": group, "version": version, "kind": object["kind"]});
    let resource = json!({"group": group, "version": version, "resource": resource});
    let name = &object["metadata"]["name"];
    let own_name = name.as_str().filter(|_| object["kind"] == "Namespace");
    let mut known = vec![
        ("operation", json!(if *is_update { "UPDATE" } else { "CREATE" })),
        ("name", name.clone()),
        ("dryRun", json!(false)),
        ("kind", kind.clone()),
        ("requestKind", kind),
        ("resource", resource.clone()),
        ("requestResource", resource),
    ];
    known.extend(namespace(object).or(own_name).map(|it| ("namespace", json!(it))));
    let known = known.into_iter().map(|(key, json)| (key, value::exact(&json)));
    let unknown = ["userInfo", "options", "uid"]
        .map(|key| (key, value::unknown(&format!("only a real request has '{key}'"))));
    value::map(known.chain(unknown).map(|(key, value)| (key.to_owned(), Ok(value))))
}
