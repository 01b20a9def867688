//! The commands that take a version out of a CRD's `status.storedVersions`.

use upcheck_sdk::{command, json};

use crate::crd::{Crd, newest};

/// What to do so that the API server accepts `plan`, which drops the stored versions `dropped`.
pub fn before_plan(live: &Crd, plan: &Crd, dropped: &str) -> String {
    let keep =
        format!("keep {dropped} in the planned CRD with `served: false` and `storage: false`");
    let kept = || live.versions.iter().filter(|version| plan.version(&version.name).is_some());
    let planned_storage = plan.storage().map(|version| version.name.as_str());
    let shared = kept()
        .find(|version| version.storage)
        .or_else(|| kept().find(|version| Some(version.name.as_str()) == planned_storage))
        .or_else(|| newest(kept()));
    let by_webhook = live.converts_by_webhook || plan.converts_by_webhook;

    let (intro, steps) = match (shared, planned_storage) {
        (Some(to), _) => {
            (format!("Migrate the objects to {} first.", to.name), steps(live, &to.name))
        }
        (None, Some(to)) if !by_webhook => {
            let intro = format!(
                "The live and the planned CRD share no version, so the safest way is to first \
                 install a release that has both. You can also add {to} to the live CRD and \
                 migrate to it, but then no field is converted, and fields that {to} does not \
                 have are lost."
            );
            (intro, steps(live, to))
        }
        // Only a webhook that knows both versions can convert between them.
        (None, _) => {
            return format!(
                "The live and the planned CRD share no version. Install a release that has both, \
                 then check again for the commands that migrate the objects.\nOr, if the planned \
                 release can still convert it, {keep}."
            );
        }
    };
    format!("{intro} Run each step only after the previous one succeeds:\n{steps}\nOr {keep}.")
}

/// Leaves only the version that objects are written in already.
pub fn to_storage_version(live: &Crd, storage: &str) -> String {
    let steps = steps(live, storage);
    format!(
        "Migrate the objects to {storage}. Run each step only after the previous one \
         succeeds:\n{steps}"
    )
}

fn steps(live: &Crd, to: &str) -> String {
    let name = live.name();
    let (plural, group) = name.split_once('.').unwrap_or((name, &live.group));
    let mut steps = Vec::new();
    if live.preferred().is_some() {
        let save = command!("kubectl get {} -A -o yaml > {}.backup.yaml", name, name);
        steps.push(format!("Back them up: {save}"));
    }
    if let Some(patch) = storage_patch(live, to) {
        steps.push(format!(
            "Make {to} the storage version (a later server-side apply needs \
             `--force-conflicts`): {}",
            command!("kubectl patch crd {} --type=json -p {}", name, patch)
        ));
    }
    // Unlike `get | replace`, this succeeds with no objects and cannot conflict with a controller.
    steps.push(format!(
        "Rewrite each object: {}",
        command!(
            "kubectl annotate {}.{}.{} --all -A --overwrite stored-as={}",
            plural,
            to,
            group,
            to
        )
    ));
    // The server converts an object to each version in its managedFields, and cannot once one is gone.
    let each = r#"{range .items[*]}{.metadata.name} --namespace={.metadata.namespace}{"\n"}{end}"#;
    let reset = json!({"metadata": {"managedFields": [{}]}});
    let reset_each =
        "kubectl get {} -A -o jsonpath={} | xargs -r -L1 kubectl patch {} --type=merge -p {}";
    steps.push(format!(
        "If they are applied server-side, reset their field managers. Otherwise server-side \
         apply fails after the old version is removed (the next apply may need \
         `--force-conflicts`): {}",
        command!(reset_each, name, each, name, reset)
    ));
    let stored = json!({"status": {"storedVersions": [to]}});
    steps.push(format!(
        "Record the migration: {}",
        command!("kubectl patch crd {} --subresource=status --type=merge -p {}", name, stored)
    ));
    let numbered = steps.iter().zip(1..).map(|(step, number)| format!("{number}. {step}"));
    numbered.collect::<Vec<_>>().join("\n")
}

/// The JSON patch that makes `to` the served storage version, unless it is already.
fn storage_patch(live: &Crd, to: &str) -> Option<String> {
    let operation = |op: &str, index: usize, field: &str, value: &str| {
        format!(r#"{{"op":"{op}","path":"/spec/versions/{index}/{field}","value":{value}}}"#)
    };
    if live.version(to).is_some_and(|version| version.storage && version.served) {
        return None;
    }
    let old = live.versions.iter().position(|version| version.storage)?;
    let existing = live.versions.iter().position(|version| version.name == to);
    let new = existing.unwrap_or(live.versions.len());
    let quoted = json!(to).to_string();
    // The patch goes by position, so its test fails it if the CRD has changed since the check.
    let mut patch = match existing {
        Some(_) => vec![operation("test", new, "name", &quoted)],
        None => vec![
            operation("test", old, "name", &json!(live.versions[old].name).to_string()),
            format!(
                r#"{{"op":"copy","from":"/spec/versions/{old}","path":"/spec/versions/{new}"}}"#
            ),
            operation("add", new, "name", &quoted),
        ],
    };
    patch.push(operation("add", old, "storage", "false"));
    patch.push(operation("add", new, "storage", "true"));
    if !live.versions[existing.unwrap_or(old)].served {
        patch.push(operation("add", new, "served", "true"));
    }
    Some(format!("[{}]", patch.join(",")))
}
