//! A rule file is shared as a component is.

use support::Run;

use super::Site;
use crate::registry::Registry;

const RULES: &str = include_str!("../../text-rules/databases/databases.yaml");
const CASES: &str = include_str!("../../text-rules/databases/cases/all.yaml");
const SHOP: &str = include_str!("../../text-rules/databases/cases/shared/shop.yaml");
const POSTGRES: &str =
    "{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a}, spec: {instances: 2}}";
const CHECK: &str = "--from c.yaml --assume-complete --current 1.33.1 --only acme/databases";

/// With no program on the path, so with no compiler.
fn run(site: &Site, args: &str) -> Run {
    Run::of(site.command(args).env("PATH", ""), "")
}

#[test]
#[ignore = "needs namespace, docker-registry, cosign-3, oras"]
fn from_a_new_project_to_a_verdict_behind_an_air_gap() {
    let registry = Registry::start();
    let (site, remote) = (Site::new(&registry), Site::new(&registry));
    let publish = |rules: &str| {
        site.scratch.write("databases/databases.yaml", rules);
        let pinned = run(&site, "plugin push databases/databases.yaml REPO").expect(0).stdout;
        site.sign(3, "team", pinned.trim());
    };
    run(&site, "plugin new databases").expect(0);
    site.scratch.write("databases/cases/pods.yaml", CASES).write("c.yaml", POSTGRES);
    site.scratch.write("databases/cases/shared/shop.yaml", SHOP);
    publish(RULES);
    run(&site, "plugin test databases").expect(0);
    site.tool("oras", "pull --plain-http REPO:1.0.0 --output pulled");
    assert_eq!(site.scratch.read("pulled/databases.yaml"), RULES);
    run(&site, "plugin add REPO:1.0.0 --key team.pub --yes").expect(0).says("instances >= 2");
    run(&site, CHECK).expect(0);

    publish(&RULES.replace("1.0.0", "1.1.0").replace(">= 2", ">= 3"));
    (run(&site, "plugin update --dry-run").expect(1))
        .says("was require: object.spec.instances >= 2")
        .says("now require: object.spec.instances >= 3")
        .never_says("no-budget");
    run(&site, "plugin update").expect(0);
    run(&site, "plugin export --out all.tar").expect(0);

    drop(registry);
    let archive = std::fs::read(site.scratch.path("all.tar")).unwrap();
    remote.scratch.write("all.tar", archive).write("c.yaml", POSTGRES);
    run(&remote, "plugin import all.tar --yes").expect(0).says("It is signed");
    run(&remote, CHECK).expect(1).says("A Postgres cluster has one instance");
}
