//! The smallest ClusterRole that lets a set of plugins read all that they need.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use upcheck_core::coverage::Permission;
use upcheck_core::deployer::DEPLOYERS;
use upcheck_core::facts::{LookupKind, PLANNED, WORKLOADS};
use upcheck_core::manifest::{NeedSource, Occasion};
use upcheck_core::plugin::Plugin;
use upcheck_core::resource::ResourceName;
use upcheck_core::text::{groups, join};
use upcheck_engine::{facts, ownership};

const SECRETS_WARNING: &str = "\
# WARNING: anyone who can list Secrets can read them all. Helm keeps its releases there; upcheck keeps
# none of their data. To leave Secrets out, print this role with --no-secrets.
";

const NO_SECRETS: &str = "\
# This role cannot list Secrets, so the plugins that read them, such as `helm`, vote unknown.
# Accept that in upcheck.toml:
#
#   [[accepted-gaps]]
#   fact = \"helm-releases\"
#   reason = \"We may not list Secrets\"
#   owner = \"TEAM\"
#   expires = \"YYYY-MM-DD\"
";

const WIDE_WARNING: &str = "\
# WARNING: --wide can read every ConfigMap and custom resource, and some of those hold credentials.
# It names the kinds that are served today: print it again after installing a CRD.
";

const PROBE_WARNING: &str = "\
# WARNING: --probe makes only dry runs, but RBAC cannot tell those from real requests. Whoever holds
# this role can create pods in every namespace. Bind it only for as long as a check takes.
";

const WATCHER: &str = "verify --wait";

/// Who needs each permission.
type Role<'a> = BTreeMap<Permission, BTreeSet<&'a str>>;

pub struct Options {
    /// A second role follows, for the dry runs.
    pub probe: bool,
    pub secrets: bool,
    /// For `--wide`.
    pub served: BTreeSet<ResourceName>,
}

pub fn render(plugins: &[Plugin], Options { probe, secrets, served }: &Options) -> String {
    let identity = Permission::on("", "namespaces", "get", ["kube-system".to_owned()].into());
    let mut reader = Role::from([(identity, ["upcheck, to identify the cluster"].into())]);
    for query in ownership::queries() {
        reader.entry(Permission::to_read(&query)).or_default().insert("upcheck, to name owners");
    }
    let mut prober = Role::new();
    for plugin in plugins {
        let watched = plugin.granted_for(Occasion::Verify).filter_map(|need| match &need.source {
            NeedSource::Objects(queries) if !need.before => Some(queries),
            _ => None,
        });
        for query in watched.flatten().filter(|query| query.scope.names.is_empty()) {
            reader.entry(Permission::to_watch(query)).or_default().insert(WATCHER);
        }
        for need in plugin.granted() {
            let (role, permissions): (&mut Role, Vec<Permission>) = match &need.source {
                NeedSource::Objects(queries) => {
                    (&mut reader, queries.iter().map(Permission::to_read).collect())
                }
                NeedSource::Fact(name) if *name == PLANNED => {
                    let lists = DEPLOYERS.iter().map(|it| Permission::to_read(&it.query()));
                    for permission in lists {
                        reader.entry(permission).or_default().insert("upcheck, for --planned");
                    }
                    continue;
                }
                NeedSource::Fact(name) => {
                    let permission = facts::source(name).and_then(|source| source.permission());
                    (&mut reader, permission.map_or_else(Vec::new, |it| it.rules))
                }
                NeedSource::Lookup(kind) if *kind == LookupKind::DryRun && *probe => {
                    let verbs = WORKLOADS.map(|(_, group, plural)| (group, plural, "get"));
                    let verbs = verbs.into_iter().chain([("", "pods", "create")]);
                    (
                        &mut prober,
                        verbs
                            .map(|(group, plural, verb)| {
                                Permission::on(group, plural, verb, BTreeSet::new())
                            })
                            .collect(),
                    )
                }
                NeedSource::Lookup(_) => continue,
            };
            for permission in permissions {
                role.entry(permission).or_default().insert(plugin.id());
            }
        }
    }

    let is_secrets = |it: &Permission| matches!(it, Permission::Resource { group, plural, .. } if group.is_empty() && plural == "secrets");
    let head = match (reader.keys().any(is_secrets), secrets) {
        (false, _) => "",
        (true, true) => SECRETS_WARNING,
        (true, false) => NO_SECRETS,
    };
    reader.retain(|permission, _| *secrets || !is_secrets(permission));
    let wide = if served.is_empty() { "" } else { WIDE_WARNING };
    let mut yaml = format!("{wide}{head}{}{}", cluster_role("upcheck", reader), wide_rules(served));
    if !prober.is_empty() {
        yaml += &format!("---\n{PROBE_WARNING}{}", cluster_role("upcheck-probe", prober));
    }
    yaml
}

/// Each kind by name: `*` would also grant subresources, such as a console.
fn wide_rules(served: &BTreeSet<ResourceName>) -> String {
    let served = served.iter().filter(|resource| !resource.is_core("secrets"));
    let rule = |same: Vec<&ResourceName>| {
        let (groups, plurals) =
            (json!([same[0].group]), json!(Vec::from_iter(same.iter().map(|it| &it.plural))));
        format!(
            "  # --wide\n  - apiGroups: {groups}\n    resources: {plurals}\n    verbs: [\"get\",\"list\"]\n"
        )
    };
    groups(served, |resource| &resource.group).into_iter().map(rule).collect()
}

fn cluster_role(name: &str, role: Role) -> String {
    let mut yaml = format!(
        "apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata:\n  name: {name}\nrules:\n"
    );
    // A watch goes with its list.
    let rules = groups(role, |(permission, _)| match permission {
        Permission::Resource { group, plural, verb: "watch", names } => {
            Permission::on(group, plural, "list", names.clone())
        }
        other => other.clone(),
    });
    for same in rules {
        yaml += &format!("  # {}\n", join(same.iter().flat_map(|(_, users)| users)));
        match &same[0].0 {
            Permission::Resource { group, plural, names, .. } => {
                yaml += &format!(
                    "  - apiGroups: {}\n    resources: {}\n",
                    json!([group]),
                    json!([plural])
                );
                if !names.is_empty() {
                    yaml += &format!("    resourceNames: {}\n", json!(names));
                }
            }
            Permission::Url(path) => yaml += &format!("  - nonResourceURLs: {}\n", json!([path])),
        }
        let verbs = same.iter().map(|(permission, _)| match permission {
            Permission::Resource { verb, .. } => verb,
            Permission::Url(_) => "get",
        });
        yaml += &format!("    verbs: {}\n", json!(Vec::from_iter(verbs)));
    }
    yaml
}
