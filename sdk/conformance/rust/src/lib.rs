use upcheck_sdk::{Cluster, Deserialize, Error, Lookup, Meta, ObjectRef, Phase, Report, Result};
use upcheck_sdk::{Severity, Subject};

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "kebab-case")]
struct Settings {
    fault: String,
    max_priority: Option<i64>,
    images: Vec<String>,
    hop: bool,
    elsewhere: bool,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Object {
    metadata: Meta,
    spec: Spec,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    priority: i64,
    node_name: String,
}

#[derive(Deserialize)]
struct Image {
    exists: bool,
}

fn settings(cluster: &Cluster) -> Result<Settings> {
    let settings: Settings = cluster.settings()?;
    if settings.elsewhere { Err(Error::not_applicable("not here")) } else { Ok(settings) }
}

fn crash(cluster: &Cluster, report: &mut Report) -> Result<()> {
    match settings(cluster)?.fault.as_str() {
        "" => Ok(()),
        "panic" => panic!("a planted bug"),
        "undeclared" => cluster.read::<Object>("pod").map(drop),
        "missing" => {
            cluster.missing("hints", "they may hide a blocker");
            Err(cluster.missing("hints", "this is not shown"))
        }
        "missing-undeclared" => Err(cluster.missing("hint", "it is a typo")),
        "doubt" => {
            cluster.doubt("a planted doubt");
            report.general(Severity::Info, "it went on");
            Ok(())
        }
        other => Err(Error::unknown(other)),
    }
}

fn priority(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let most = settings(cluster)?.max_priority.unwrap_or(100);
    for pod in cluster.read::<Object>("pods")?.filter(|pod| pod.spec.priority > most) {
        upcheck_sdk::log(format!("judging {}", pod.reference()));
        let workload = pod.metadata.workload().unwrap_or_else(|| pod.reference());
        report
            .blocker(&workload, format!("priority {} is over {most}", pod.spec.priority))
            .key(&pod.metadata.name)
            .related(&pod)
            .evidence(format!("pod {}", pod.metadata.name))
            .remedy("Lower it.")
            .phase(Phase::Addons);
    }
    Ok(())
}

fn node_gone(cluster: &Cluster, report: &mut Report) -> Result<()> {
    settings(cluster)?;
    let nodes = cluster.list::<Object>("nodes")?;
    for pod in cluster.read::<Object>("pods")? {
        let name = &pod.spec.node_name;
        if !name.is_empty() && nodes.iter().all(|node| node.metadata.name != *name) {
            let in_flux = cluster.is_in_flux(&pod.metadata);
            let severity = if in_flux { Severity::Warning } else { Severity::Blocker };
            report.add(severity, &ObjectRef::new("v1", "Node", None, name), "it is gone");
        }
    }
    Ok(())
}

fn hinted(cluster: &Cluster, report: &mut Report) -> Result<()> {
    settings(cluster)?;
    let hints = cluster.known::<Object>("hints");
    if !hints.complete {
        report.unchecked("more hints").evidence(format!("{} were read", hints.objects.len()));
        report.manual_step("Read the other hints");
    }
    Ok(())
}

fn planned_job(cluster: &Cluster, report: &mut Report) -> Result<()> {
    settings(cluster)?;
    for job in cluster.read::<Object>("planned")?.of_kind("batch", "Job") {
        let at = job.reference().location.map(|at| at.file).unwrap_or_default();
        report.info(&job, format!("it is in {at}"));
    }
    Ok(())
}

fn image(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let images = settings(cluster)?.images;
    for (image, answer) in images.iter().zip(cluster.lookup("images", &images)) {
        let state = match answer {
            Lookup::Found(Image { exists: true }) => continue,
            Lookup::Found(_) => "missing",
            Lookup::NotAllowed => "not allowed",
            Lookup::Failed => "failed",
        };
        report.general(Severity::Warning, format!("{image}: {state}")).key(image);
    }
    Ok(())
}

fn hop(cluster: &Cluster, report: &mut Report) -> Result<()> {
    if settings(cluster)?.hop {
        let (current, target) = (cluster.current()?, cluster.target()?);
        let vendor = cluster.distribution().unwrap_or("none");
        let [now, taken] =
            [cluster.now(), cluster.taken_at()].map(|it| it.map_or(0, |it| it.as_second()));
        let clock = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let times = format!("at {now}, taken at {taken}, clock at {clock}");
        report.general(Severity::Info, format!("{current} to {target} on {vendor} {times}"));
    }
    Ok(())
}

fn replaced(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let nodes = cluster.list::<serde::de::IgnoredAny>("old-nodes")?;
    if let Some(version) = cluster.before().and_then(|it| it.version).filter(|_| !nodes.is_empty())
    {
        report.general(Severity::Blocker, format!("{} ran {version}", nodes.len())).pending();
    }
    Ok(())
}

upcheck_sdk::plugin!(crash, priority, node_gone, hinted, planned_job, image, hop, replaced);
