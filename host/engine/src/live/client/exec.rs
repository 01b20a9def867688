//! Runs a kubeconfig's credential plugin. Its standard output holds the credential, and is never shown.

use std::io::{self, IsTerminal as _, Read};
use std::path::{self, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::{sleep, timeout};
use upcheck_core::limits::{Timeout, exceeded};
use upcheck_input::redact::quotable;

use crate::live::kubeconfig::ClientConfig;
use crate::live::kubeconfig::file::{self, ExecConfig, OptionalString};
use crate::net::tls::ClientCertificate;

const POLL: Duration = Duration::from_millis(2);
/// A browser that the plugin started can hold its standard error open for hours.
const LOG_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default, Deserialize)]
struct ExecCredential {
    status: Option<Credential>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Credential {
    pub token: OptionalString,
    client_certificate_data: OptionalString,
    client_key_data: OptionalString,
    expiration_timestamp: OptionalString,
}

impl Credential {
    pub(crate) fn certificate(&self) -> Result<Option<ClientCertificate>, String> {
        let key = self.client_key_data.or_empty().as_bytes();
        let parse = |certificate: &str| ClientCertificate::from_pem(certificate.as_bytes(), key);
        (self.client_certificate_data.get().map(parse).transpose())
            .map_err(|error| format!("in the credential plugin's answer, {error}"))
    }

    pub(crate) fn expires(&self) -> Option<Timestamp> {
        self.expiration_timestamp.get()?.parse().ok()
    }
}

/// At a terminal, the user sees the plugin's messages, and the login has no time limit.
pub(crate) async fn run(
    plugin: &ExecConfig,
    config: &ClientConfig,
    limit: Timeout,
) -> Result<Credential, String> {
    let name = plugin.command.get().ok_or("the user's `exec` has no `command`: add it")?;
    let is_interactive = config.may_prompt
        && plugin.interactive_mode.get() != Some("Never")
        && io::stdin().is_terminal();
    let has_terminal = is_interactive || config.may_prompt && io::stderr().is_terminal();

    let is_path = name.contains(path::is_separator);
    let program = if is_path { config.user.folder.join(name) } else { PathBuf::from(name) };
    let child = Command::new(program)
        .args(plugin.args.iter().map(OptionalString::or_empty))
        .envs(plugin.env.iter().map(|it| (it.name.or_empty(), it.value.or_empty())))
        .env("KUBERNETES_EXEC_INFO", request(plugin, config, is_interactive).to_string())
        .stdin(if is_interactive { Stdio::inherit() } else { Stdio::null() })
        .stdout(Stdio::piped())
        .stderr(if has_terminal { Stdio::inherit() } else { Stdio::piped() })
        .spawn();
    // Arguments that were written as part of the command may be secret.
    let name = name.split(" -").next().unwrap_or_default();
    let mut child = KillOnDrop(child.map_err(|error| {
        let hint = plugin.install_hint.get().unwrap_or("install it");
        let hint = quotable(&Vec::from_iter(hint.split_whitespace()).join(" "));
        format!("the credential plugin `{name}` does not start ({}): {hint}", error.kind())
    })?);

    let (output, log) = (drain(child.0.stdout.take()), drain(child.0.stderr.take()));
    let wait = if has_terminal { Duration::MAX } else { limit.0 };
    let ended = timeout(wait, async { (output.await, child.status().await) }).await;
    drop(child);
    let problem = match ended {
        Ok((Ok(output), Ok(status))) if status.success() => return credential(name, &output),
        Ok((_, Ok(status))) => format!("the credential plugin `{name}` failed ({status})"),
        Ok((_, Err(error))) => format!("the credential plugin `{name}` failed ({error})"),
        Err(_) => format!(
            "the wait for the credential plugin `{name}` is {}",
            exceeded("request-timeout", limit)
        ),
    };
    let log = timeout(LOG_TIMEOUT, log).await.ok().and_then(Result::ok).unwrap_or_default();
    Err(match log.lines().rfind(|line| !line.trim().is_empty()) {
        Some(last) => format!("{problem}: {}", quotable(last)),
        None => problem,
    })
}

fn request(plugin: &ExecConfig, config: &ClientConfig, is_interactive: bool) -> Value {
    let mut spec = json!({"interactive": is_interactive});
    if plugin.provide_cluster_info == Some(true) {
        let cluster = &config.cluster;
        let is_own = |it: &&Value| it["name"] == "client.authentication.k8s.io/exec";
        let mut about = json!({
            "server": cluster.server.get(),
            "tls-server-name": cluster.tls_server_name.get(),
            "insecure-skip-tls-verify": cluster.insecure_skip_tls_verify.filter(|it| *it),
            "certificate-authority-data": config.ca_pem.as_ref().map(|it| BASE64_STANDARD.encode(it)),
            "proxy-url": cluster.proxy_url.get(),
            "disable-compression": cluster.disable_compression.filter(|it| *it),
        });
        about.as_object_mut().into_iter().for_each(|it| it.retain(|_, value| !value.is_null()));
        about["config"] = json!(cluster.extensions.iter().find(is_own).map(|it| &it["extension"]));
        spec["cluster"] = about;
    }
    json!({"kind": "ExecCredential", "apiVersion": plugin.api_version.get(), "spec": spec})
}

fn credential(name: &str, output: &str) -> Result<Credential, String> {
    (file::parse::<ExecCredential>(output).ok().and_then(|output| output.status))
        .filter(|it| it.token.get().or(it.client_certificate_data.get()).is_some())
        .ok_or(format!("the credential plugin `{name}` printed no credential: log in again"))
}

fn drain(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<String> {
    spawn_blocking(move || {
        let mut bytes = Vec::new();
        // After an error, keep what was read.
        let _ = pipe.map(|mut pipe| pipe.read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    })
}

/// Stops the credential plugin if it is still running.
struct KillOnDrop(Child);

impl KillOnDrop {
    async fn status(&mut self) -> io::Result<ExitStatus> {
        loop {
            match self.0.try_wait()? {
                Some(status) => return Ok(status),
                None => sleep(POLL).await,
            }
        }
    }
}

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
