//! What kubeadm is about to install: from which configuration, and at which version.

use std::rc::Rc;

use common::kubeadm::{ConfigMap, Configuration, Document};
use upcheck_sdk::k8s::upgrader::Upgraders;
use upcheck_sdk::{Cluster, Error, Finding, Report, Result, Severity, Subject, Version};

use crate::channel::Channel;
use crate::remote::Remote;
use crate::tag::Build;

/// One run of `kubeadm init` or `kubeadm upgrade`.
pub struct Install {
    /// `None` where only the settings describe it.
    origin: Option<Configuration>,
    /// Empty if there is no origin.
    pub config: Document,
    /// The configuration is the cluster's own.
    pub is_stored: bool,
    pub channel: Option<Channel>,
    /// The setting.
    repository: Option<String>,
    skipped_phases: Vec<String>,
}

impl Install {
    /// An error if kubeadm may run, and its configuration cannot be read.
    pub fn all(cluster: &Cluster) -> Result<Rc<Vec<Self>>> {
        let missing = || cluster.missing("kubeadm-config", "kubeadm's repository is not known");
        Option::clone(&*cluster.try_memo(Self::read)?).ok_or_else(missing)
    }

    /// For the rules that leave such an error to `kubeadm-image-missing`.
    pub fn known(cluster: &Cluster) -> Result<Rc<Vec<Self>>> {
        let all = cluster.try_memo(Self::read).ok().and_then(|all| Option::clone(&all));
        let known = all.filter(|all| !all.is_empty());
        known.ok_or_else(|| Error::not_applicable("there is no image to check"))
    }

    /// `None` if that depends on `kubeadm-config`, which could not be read.
    fn read(cluster: &Cluster) -> Result<Option<Rc<Vec<Self>>>> {
        let remote = Remote::of(cluster)?;
        let Some(origins) = origins(cluster, &remote)? else { return Ok(None) };
        let install = |origin: Option<Configuration>| {
            let config = origin.as_ref().map(|own| own.document.clone()).unwrap_or_default();
            Ok(Self {
                is_stored: origin.as_ref().is_some_and(|own| !own.is_planned()),
                channel: Channel::read(cluster, &remote, &config)?,
                repository: remote.settings.repository.clone(),
                skipped_phases: skipped_phases(cluster, origin.as_ref())?,
                origin,
                config,
            })
        };
        Ok(Some(Rc::new(origins.into_iter().map(install).collect::<Result<_>>()?)))
    }

    /// `None` for kubeadm's default.
    pub fn repository(&self) -> Option<&str> {
        let own = self.repository.as_deref().or(self.config.get("imageRepository"));
        own.filter(|own| !own.is_empty())
    }

    /// An add-on, by its field in the ClusterConfiguration and its phase.
    pub fn is_disabled(&self, field: &str, phase: &str) -> bool {
        let skips = |own: &String| own == "addon" || own.strip_prefix("addon/") == Some(phase);
        self.config.is_true(&format!("{field}.disabled")) || self.skipped_phases.iter().any(skips)
    }

    /// `kubernetesVersion`, if it is a version and not the name of a channel.
    pub fn configured(&self) -> Option<Build> {
        Build::parse(self.config.get("kubernetesVersion")?)
    }

    pub fn announced(&self) -> Option<&Build> {
        self.channel.as_ref()?.announced()
    }

    /// The version whose images kubeadm will pull, if anything gives its patch.
    pub fn build(&self, cluster: &Cluster, target: Version) -> Option<Build> {
        let planned = self.configured().filter(|_| !self.is_stored);
        // `kubeadm init` takes the file's word; an upgrade is told its version.
        if cluster.is_absent() && planned.is_some() {
            return planned;
        }
        let is_target =
            |own: &Build| !own.version.is_before(target) && !target.is_before(own.version);
        let named = planned.into_iter().chain(self.announced().cloned()).find(is_target);
        named.or_else(|| Build::parse(&target.to_string()))
    }

    /// Starts a finding about this configuration.
    pub fn report<'a>(
        &self,
        report: &'a mut Report,
        severity: Severity,
        key: &str,
        message: String,
    ) -> &'a mut Finding {
        match &self.origin {
            Some(origin) => report.add(severity, origin, message).key(origin.key(key)),
            None => report.general(severity, message).key(key),
        }
    }
}

/// The planned configurations, or else the cluster's, or else one `None` for the settings.
fn origins(cluster: &Cluster, remote: &Remote) -> Result<Option<Vec<Option<Configuration>>>> {
    let planned = Configuration::planned(cluster)?;
    if !planned.is_empty() {
        return Ok(Some(planned.into_iter().map(Some).collect()));
    }
    let settings = &remote.settings;
    if cluster.is_absent() {
        let is_described = settings.repository.is_some()
            || settings.channel.is_some()
            || settings.kubelet_version.is_some();
        return Ok(Some(Vec::from_iter(is_described.then_some(None))));
    }
    if !Upgraders::detect(cluster).is_kubeadm()? {
        return Ok(Some(Vec::new()));
    }
    let maps = cluster.known::<ConfigMap>("kubeadm-config");
    if maps.objects.is_empty() && !maps.complete {
        // Not even the setting `repository` says which images kubeadm pulls from there.
        return Ok(cluster.is_accepted("kubeadm-config").then(Vec::new));
    }
    match maps.objects.first().map(Configuration::stored).transpose()?.flatten() {
        None if settings.repository.is_none() => {
            Err(Error::unknown("no kubeadm-config was read, so kubeadm's repository is not known"))
        }
        stored => Ok(Some(vec![stored])),
    }
}

/// Those of an InitConfiguration in the same file, which disable add-ons too.
fn skipped_phases(cluster: &Cluster, origin: Option<&Configuration>) -> Result<Vec<String>> {
    let Some(own) = origin.and_then(|origin| origin.subject.location.as_ref()) else {
        return Ok(Vec::new());
    };
    let mut inits =
        cluster.read::<Document>("planned")?.of_kind(Configuration::GROUP, "InitConfiguration");
    let init = inits.find(|init| init.reference().location.is_some_and(|at| at.file == own.file));
    Ok(init.iter().flat_map(|init| init.list("skipPhases")).map(str::to_owned).collect())
}
