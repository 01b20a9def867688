//! Finds the credential that Docker or Podman has stored for a registry.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::{env, fs};

use docker_credential::{CredentialRetrievalError as Error, DockerCredential};
use serde_json::{Map, Value, json};
use upcheck_core::limits::{Limits, exceeded};

use super::RequestError;

const VARIABLE: &str = "DOCKER_AUTH_CONFIG";

pub(crate) enum Credential {
    Password {
        user: String,
        password: String,
    },
    /// The token service exchanges it for an access token.
    IdentityToken(String),
    /// The registry takes it as it is.
    RegistryToken(String),
}

/// It may run a credential helper. A helper's output is never shown.
pub(crate) async fn find(
    registry: &str,
    limits: &Limits,
) -> Result<Option<Credential>, RequestError> {
    let registry = registry.to_owned();
    let search = tokio::task::spawn_blocking(move || {
        let text = env::var(VARIABLE).ok().filter(|text| !text.is_empty());
        let in_variable = text.iter().map(|text| {
            in_config(text.as_bytes(), &registry).map_err(|why| format!("{VARIABLE}: {why}"))
        });
        let in_files = files().map(|path| {
            let found = match fs::read(&path) {
                Ok(bytes) => in_config(&bytes, &registry),
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
                Err(error) => Err(error.to_string()),
            };
            found.map_err(|why| format!("{}: {why}", path.display()))
        });
        first_found(in_variable.chain(in_files))
    });
    match tokio::time::timeout(limits.request_timeout.0, search).await {
        Ok(Ok(found)) => found.map_err(RequestError::Failed),
        _ => {
            let over = exceeded("request-timeout", limits.request_timeout);
            Err(RequestError::Failed(format!("the wait for a credential helper is {over}")))
        }
    }
}

/// Docker's file, and then Podman's.
fn files() -> impl Iterator<Item = PathBuf> {
    let set = |name| env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
    let or_home = |name, folder| set(name).or_else(|| Some(env::home_dir()?.join(folder)));
    let podman = |folder: PathBuf| folder.join("containers/auth.json");
    let files = [
        or_home("DOCKER_CONFIG", ".docker").map(|folder| folder.join("config.json")),
        set("REGISTRY_AUTH_FILE").or_else(|| set("XDG_RUNTIME_DIR").map(podman)),
        or_home("XDG_CONFIG_HOME", ".config").map(podman),
    ];
    files.into_iter().flatten()
}

type Found = Result<Option<Credential>, String>;

/// An error counts only if no place has a credential.
fn first_found(places: impl Iterator<Item = Found>) -> Found {
    let mut outcome = Ok(None);
    for found in places {
        if let Ok(Some(_)) = found {
            return found;
        }
        outcome = outcome.and(found);
    }
    outcome
}

/// As in Docker, a helper comes before an entry in the file. The library has the other order, so
/// it is given each part alone.
fn in_config(text: &[u8], registry: &str) -> Found {
    let config = match text.trim_ascii() {
        [] => Value::Null,
        text => serde_json::from_slice(text).map_err(|_| invalid(registry))?,
    };
    let server = if registry == "docker.io" { "https://index.docker.io/v1/" } else { registry };
    let helper = [&config["credHelpers"][server], &config["credsStore"]].into_iter().find(is_text);
    let from_helper =
        helper.map_or(Ok(None), |name| ask_library(&json!({"credsStore": name}), server, registry));

    let mut entries = config["auths"].as_object().into_iter().flatten();
    let entry = (config["auths"].get(server))
        .or_else(|| entries.find(|(key, _)| host_of(key) == registry).map(|(_, entry)| entry));
    let fields = entry.and_then(Value::as_object).cloned().into_iter().flatten();
    let entry: Map<_, _> = fields.filter(|(_, value)| is_text(&value)).collect();
    let from_entry = match entry.get("registrytoken").and_then(Value::as_str) {
        Some(token) => Ok(Some(Credential::RegistryToken(token.to_owned()))),
        None => ask_library(&json!({"auths": {server: entry}}), server, registry),
    };
    first_found([from_helper, from_entry].into_iter())
}

/// Docker reads an empty string as absent.
fn is_text(value: &&Value) -> bool {
    value.as_str().is_some_and(|text| !text.is_empty())
}

/// A key of `auths` is a host or a URL.
fn host_of(key: &str) -> &str {
    let url = key.split_once("://").and_then(|(_, rest)| rest.split('/').next());
    match url.unwrap_or(key) {
        "index.docker.io" | "registry-1.docker.io" => "docker.io",
        host => host,
    }
}

fn ask_library(config: &Value, server: &str, registry: &str) -> Found {
    match docker_credential::get_credential_from_reader(config.to_string().as_bytes(), server) {
        Ok(DockerCredential::UsernamePassword(user, password)) => {
            Ok(Some(Credential::Password { user, password }))
        }
        Ok(DockerCredential::IdentityToken(token)) => Ok(Some(Credential::IdentityToken(token))),
        Err(Error::NoCredentialConfigured) => Ok(None),
        // The protocol of credential helpers has only this text to say that there is no entry.
        Err(Error::HelperFailure { stdout, .. }) if stdout.contains("not found") => Ok(None),
        Err(Error::HelperFailure { helper, .. }) => {
            Err(format!("{helper} failed: see why with `echo {registry} | {helper} get`"))
        }
        Err(Error::HelperCommunicationError | Error::MalformedHelperResponse) => {
            Err("its credential helper does not start or answer: install it on PATH".to_owned())
        }
        Err(_) => Err(invalid(registry)),
    }
}

fn invalid(registry: &str) -> String {
    format!("it is not valid: run `docker login {registry}`")
}
