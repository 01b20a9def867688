//! The format of a kubeconfig, and how several merge.
//!
//! As in Go, a field that is null or empty counts as absent. Only the parts that the chosen context
//! uses must be valid.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, anyhow};
use base64::Engine as _;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_saphyr::options::DuplicateKeyPolicy;
use upcheck_core::text::join;
use upcheck_input::disk;

/// With or without its padding.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

#[derive(Default)]
pub(crate) struct Kubeconfig {
    /// The files that were read, for messages.
    pub sources: String,
    pub current_context: Option<String>,
    pub contexts: BTreeMap<String, KubeconfigContext>,
    pub clusters: BTreeMap<String, KubeconfigCluster>,
    pub users: BTreeMap<String, KubeconfigUser>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct KubeconfigFile {
    current_context: OptionalString,
    contexts: OptionalList<NamedEntry>,
    clusters: OptionalList<NamedEntry>,
    users: OptionalList<NamedEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NamedEntry {
    name: OptionalString,
    context: Option<KubeconfigContext>,
    cluster: Option<KubeconfigCluster>,
    user: Option<KubeconfigUser>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct KubeconfigContext {
    pub cluster: OptionalString,
    pub user: OptionalString,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct KubeconfigCluster {
    /// The base of its relative paths.
    #[serde(skip)]
    pub folder: PathBuf,
    pub server: OptionalString,
    pub tls_server_name: OptionalString,
    pub insecure_skip_tls_verify: Option<bool>,
    pub certificate_authority: OptionalString,
    pub certificate_authority_data: OptionalString,
    pub proxy_url: OptionalString,
    pub disable_compression: Option<bool>,
    pub extensions: OptionalList<Value>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct KubeconfigUser {
    /// The base of its relative paths.
    #[serde(skip)]
    pub folder: PathBuf,
    pub client_certificate: OptionalString,
    pub client_certificate_data: OptionalString,
    pub client_key: OptionalString,
    pub client_key_data: OptionalString,
    pub token: OptionalString,
    #[serde(rename = "tokenFile")]
    pub token_file: OptionalString,
    pub username: OptionalString,
    pub password: OptionalString,
    pub auth_provider: Option<AuthProvider>,
    pub exec: Option<ExecConfig>,
    #[serde(rename = "as")]
    pub as_user: OptionalString,
    pub as_uid: OptionalString,
    pub as_groups: OptionalList<OptionalString>,
    pub as_user_extra: Option<BTreeMap<String, OptionalList<OptionalString>>>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct AuthProvider {
    pub name: OptionalString,
    pub config: Option<BTreeMap<String, OptionalString>>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct ExecConfig {
    pub api_version: OptionalString,
    pub command: OptionalString,
    pub args: OptionalList<OptionalString>,
    pub env: OptionalList<EnvVar>,
    pub install_hint: OptionalString,
    pub provide_cluster_info: Option<bool>,
    pub interactive_mode: OptionalString,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct EnvVar {
    pub name: OptionalString,
    pub value: OptionalString,
}

#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct OptionalString(Option<String>);

impl OptionalString {
    pub(crate) fn get(&self) -> Option<&str> {
        self.0.as_deref().filter(|text| !text.is_empty())
    }

    pub(crate) fn or_empty(&self) -> &str {
        self.get().unwrap_or_default()
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct OptionalList<T>(Option<Vec<Option<T>>>);

impl<T> OptionalList<T> {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten().flatten()
    }
}

impl Kubeconfig {
    /// The first file to set a value or to define a name wins.
    pub(crate) fn load(explicit: Option<&Path>) -> Result<Self> {
        let listed = env::var_os("KUBECONFIG").filter(|list| !list.is_empty());
        // A path that does not exist is not shown. The variable may hold a whole kubeconfig by mistake.
        let (paths, none): (Vec<PathBuf>, _) = match (explicit, listed) {
            (Some(path), _) => (vec![path.to_owned()], ""),
            (None, Some(list)) => (
                env::split_paths(&list).filter(|path| path.exists()).collect(),
                "KUBECONFIG, which names no file that exists",
            ),
            (None, None) => {
                let path = env::home_dir().map(|home| home.join(".kube/config"));
                (Vec::from_iter(path.filter(|path| path.exists())), "~/.kube/config")
            }
        };
        let sources = match paths.is_empty() {
            true => none.to_owned(),
            false => join(paths.iter().map(|path| path.to_string_lossy())),
        };
        let mut merged = Self { sources, ..Self::default() };
        for path in &paths {
            let file = parse(&disk::read_text(path)?).map_err(|line| {
                let line = line.map(|line| format!(" at line {line}")).unwrap_or_default();
                anyhow!(
                    "{}: not a valid kubeconfig{line}: check it with `kubectl config view`",
                    path.display()
                )
            })?;
            merged.add(&file, disk::folder_of(path));
        }
        Ok(merged)
    }

    fn add(&mut self, file: &KubeconfigFile, folder: &Path) {
        let current = file.current_context.get().map(str::to_owned);
        self.current_context = self.current_context.take().or(current);
        let name = |entry: &NamedEntry| entry.name.or_empty().to_owned();
        for entry in file.contexts.iter() {
            self.contexts.entry(name(entry)).or_insert(entry.context.clone().unwrap_or_default());
        }
        for entry in file.clusters.iter() {
            let cluster = entry.cluster.clone().unwrap_or_default();
            self.clusters
                .entry(name(entry))
                .or_insert(KubeconfigCluster { folder: folder.into(), ..cluster });
        }
        for entry in file.users.iter() {
            let user = entry.user.clone().unwrap_or_default();
            self.users
                .entry(name(entry))
                .or_insert(KubeconfigUser { folder: folder.into(), ..user });
        }
    }
}

/// The first document of YAML or JSON, in which the last of a repeated key counts. An error is only
/// a line number, because the parser's messages quote the text.
pub(crate) fn parse<T: DeserializeOwned + Default>(text: &str) -> Result<T, Option<u64>> {
    let options = serde_saphyr::options! { duplicate_keys: DuplicateKeyPolicy::LastWins };
    let mut bytes = text.as_bytes();
    let first = serde_saphyr::read_with_options(&mut bytes, options).next();
    first.unwrap_or_else(|| Ok(T::default())).map_err(|error| error.location().map(|at| at.line()))
}

/// The content of `FIELD-data`, or else of the file that `FIELD` names.
pub(crate) fn content(
    field: &str,
    data: &OptionalString,
    path: &OptionalString,
    folder: &Path,
) -> Result<Option<Vec<u8>>, String> {
    let Some(data) = data.get() else {
        return path.get().map(|path| read(field, path, folder)).transpose();
    };
    (BASE64.decode(data.split_whitespace().collect::<String>()).map(Some))
        .map_err(|_| format!("`{field}-data` is not base64: check that it was copied whole"))
}

/// The path is not quoted: it may be the secret itself, typed under the wrong key.
pub(crate) fn read(field: &str, path: &str, folder: &Path) -> Result<Vec<u8>, String> {
    fs::read(folder.join(path)).map_err(|error| {
        format!(
            "cannot read the file that the kubeconfig's `{field}` names ({}): give an absolute path, \
             or a path relative to the kubeconfig's folder",
            error.kind()
        )
    })
}
