//! `upcheck demo`: the real pipeline on the example cluster in `host/demo`.

use anyhow::Result;
use tracing::info;
use upcheck_core::config::Config;
use upcheck_core::report::CheckScope;
use upcheck_core::version::{KubeVersion, Target};
use upcheck_engine::{CheckOptions, ClusterSource, Engine, Inputs};
use upcheck_input::files::FileRef;

use super::exit::Exit;
use super::output::OutputArgs;

const CLUSTER: &str = include_str!("../../demo/cluster.yaml");
const PLANNED: &str = include_str!("../../demo/planned.yaml");
const LOOKUPS: &str = include_str!("../../demo/lookups.json");
const VERSION: &str = "1.33.5";
const TARGET: KubeVersion = KubeVersion { minor: 34, patch: Some(3) };

pub async fn run(args: &OutputArgs, verbose: bool) -> Result<Exit> {
    let output = args.open([])?;
    let inputs = Inputs {
        planned: vec![FileRef::memory("planned.yaml", PLANNED)],
        lookups: serde_json::from_str(LOOKUPS)?,
        ..Inputs::default()
    };
    let files = vec![FileRef::memory("demo", CLUSTER)];
    let source =
        ClusterSource::Files { files, current: VERSION.parse().ok(), assume_complete: true };
    let scope = CheckScope { to: Some(Target::Kubernetes(TARGET)), ..CheckScope::default() };
    let engine = Engine::new(
        Config::default(),
        crate::builtin::plugins()?,
        crate::builtin::SHIPPED,
        inputs,
    )?;
    let mut report = engine.check_fleet(&source.into(), &CheckOptions::new(scope), None).await?;
    // The example is complete by construction, and has no server to hold the optional facts.
    for cluster in &mut report.clusters {
        (cluster.scope, cluster.stored) = (CheckScope::default(), false);
        cluster.gaps.retain(|gap| gap.required);
    }
    output.write(&report, verbose)?;
    info!("");
    info!("That was an example. Run `upcheck` to check the cluster that kubectl points at.");
    Ok(Exit::Success)
}
