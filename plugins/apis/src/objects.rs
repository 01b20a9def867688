//! Stored objects that the target cannot serve at any version.

use common::apis::{Api, StoredObjects};
use common::{Named, needs};
use upcheck_sdk::{Cluster, Report, Result, Severity, Subject, command};

use crate::hop::Hop;
use crate::live;

pub const POD_SECURITY: &str = "Move the rules to Pod Security Admission or a policy engine: \
    https://kubernetes.io/docs/tasks/configure-pod-container/migrate-from-psp/";

needs!(live::ENDED => Named);

pub fn objects_stranded(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let hop = Hop::of_live(cluster)?;
    let mut unread = Vec::new();
    for need in live::WRITTEN.iter().chain(live::ENDED) {
        if !hop.table.of_resource(need).any(|api| final_version(&hop, api).is_some()) {
            continue;
        }
        let whole = live::each::<Named>(cluster, need, |object| {
            let object = object.reference();
            let read_at = hop.table.find(&object.api_version, &object.kind);
            let Some(api) = read_at.and_then(|api| final_version(&hop, api)) else { return };
            let Some(removed) = api.removed else { return };
            let (severity, outcome) = match (api.objects, api.kind.as_str()) {
                (StoredObjects::Delete, _) => {
                    (Severity::Blocker, "it must be deleted before the upgrade")
                }
                (_, "PodSecurityPolicy") => (Severity::Warning, "it will no longer be enforced"),
                _ => (Severity::Warning, "it will no longer be readable or have any effect"),
            };
            let message = format!("{removed} removes {api}, so {outcome}");
            report.add(severity, &object, message).remedy(remedy(&hop, api));
        });
        unread.extend((!whole).then_some(*need));
    }
    live::require(&unread)
}

/// The version with which the upgrade ends the objects that are served at `api` now.
fn final_version<'a>(hop: &'a Hop, api: &'a Api) -> Option<&'a Api> {
    let removed = hop.removes(api)?;
    if api.objects != StoredObjects::Kept {
        return Some(api);
    }
    // Over several minors, the version that takes them over may end in its turn.
    final_version(hop, hop.table.replacement(api, None, removed)?)
}

fn remedy(hop: &Hop, api: &Api) -> String {
    if api.kind == "PodSecurityPolicy" {
        return format!(
            "{POD_SECURITY}\nThen switch the admission plugin off, and delete the policies."
        );
    }
    let (plural, everywhere) =
        (&api.resource, if api.is_namespaced() { " --all-namespaces" } else { "" });
    let resource = format!("{plural}.{}", api.group());
    let afterwards = match hop.replacement(api) {
        Some(new) => format!("After the upgrade, create them again as {new}."),
        None => "Nothing replaces them, so first change whatever depends on them.".into(),
    };
    format!(
        "Save them, then delete them. This also deletes the objects that they own, such as pods:\n\
         {}\n{}\n{afterwards}",
        command!(format!("kubectl get {{}}{everywhere} -o yaml > {{}}.yaml"), resource, plural),
        command!(format!("kubectl delete {{}} --all{everywhere}"), resource),
    )
}
