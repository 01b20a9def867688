//! The format of a kubeconfig, and how several merge.
//!
//! As in Go, a field that is null or empty is one that is absent, and only the parts that the chosen
//! context uses have to make sense.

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
pub struct Kubeconfig {
    /// The files that were read, for messages.
    pub sources: String,
    pub current_context: Option<String>,
    pub contexts: BTreeMap<String, Context>,
    pub clusters: BTreeMap<String, Cluster>,
    pub users: BTreeMap<String, User>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct File {
    current_context: Text,
    contexts: List<Entry>,
    clusters: List<Entry>,
    users: List<Entry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    name: Text,
    context: Option<Context>,
    cluster: Option<Cluster>,
    user: Option<User>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Context {
    pub cluster: Text,
    pub user: Text,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Cluster {
    /// Where its relative paths start.
    #[serde(skip)]
    pub folder: PathBuf,
    pub server: Text,
    pub tls_server_name: Text,
    pub insecure_skip_tls_verify: Option<bool>,
    pub certificate_authority: Text,
    pub certificate_authority_data: Text,
    pub proxy_url: Text,
    pub disable_compression: Option<bool>,
    pub extensions: List<Value>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct User {
    /// Where its relative paths start.
    #[serde(skip)]
    pub folder: PathBuf,
    pub client_certificate: Text,
    pub client_certificate_data: Text,
    pub client_key: Text,
    pub client_key_data: Text,
    pub token: Text,
    #[serde(rename = "tokenFile")]
    pub token_file: Text,
    pub username: Text,
    pub password: Text,
    pub auth_provider: Option<AuthProvider>,
    pub exec: Option<Exec>,
    #[serde(rename = "as")]
    pub as_user: Text,
    pub as_uid: Text,
    pub as_groups: List<Text>,
    pub as_user_extra: Option<BTreeMap<String, List<Text>>>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct AuthProvider {
    pub name: Text,
    pub config: Option<BTreeMap<String, Text>>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Exec {
    pub api_version: Text,
    pub command: Text,
    pub args: List<Text>,
    pub env: List<Variable>,
    pub install_hint: Text,
    pub provide_cluster_info: Option<bool>,
    pub interactive_mode: Text,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Variable {
    pub name: Text,
    pub value: Text,
}

#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Text(Option<String>);

impl Text {
    pub fn get(&self) -> Option<&str> {
        self.0.as_deref().filter(|text| !text.is_empty())
    }

    pub fn or_empty(&self) -> &str {
        self.get().unwrap_or_default()
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct List<T>(Option<Vec<Option<T>>>);

impl<T> List<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten().flatten()
    }
}

impl Kubeconfig {
    /// The first file to set a value or to define a name wins.
    pub fn load(explicit: Option<&Path>) -> Result<Self> {
        let listed = env::var_os("KUBECONFIG").filter(|list| !list.is_empty());
        // What is no file is not named: the variable may hold a kubeconfig's text by mistake.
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

    fn add(&mut self, file: &File, folder: &Path) {
        let current = file.current_context.get().map(str::to_owned);
        self.current_context = self.current_context.take().or(current);
        let name = |entry: &Entry| entry.name.or_empty().to_owned();
        for entry in file.contexts.iter() {
            self.contexts.entry(name(entry)).or_insert(entry.context.clone().unwrap_or_default());
        }
        for entry in file.clusters.iter() {
            let cluster = entry.cluster.clone().unwrap_or_default();
            self.clusters
                .entry(name(entry))
                .or_insert(Cluster { folder: folder.into(), ..cluster });
        }
        for entry in file.users.iter() {
            let user = entry.user.clone().unwrap_or_default();
            self.users.entry(name(entry)).or_insert(User { folder: folder.into(), ..user });
        }
    }
}

/// The first document of YAML or JSON, in which the last of a repeated key counts. An error is only
/// a line: the parser's own words quote the text.
pub fn parse<T: DeserializeOwned + Default>(text: &str) -> Result<T, Option<u64>> {
    let options = serde_saphyr::options! { duplicate_keys: DuplicateKeyPolicy::LastWins };
    let mut bytes = text.as_bytes();
    let first = serde_saphyr::read_with_options(&mut bytes, options).next();
    first.unwrap_or_else(|| Ok(T::default())).map_err(|error| error.location().map(|at| at.line()))
}

/// The content of `FIELD-data`, or else of the file that `FIELD` names.
pub fn content(
    field: &str,
    data: &Text,
    path: &Text,
    folder: &Path,
) -> Result<Option<Vec<u8>>, String> {
    let Some(data) = data.get() else {
        return path.get().map(|path| read(field, path, folder)).transpose();
    };
    (BASE64.decode(data.split_whitespace().collect::<String>()).map(Some))
        .map_err(|_| format!("`{field}-data` is not base64: check that it was copied whole"))
}

/// The path is not quoted: it may be the secret itself, typed under the wrong key.
pub fn read(field: &str, path: &str, folder: &Path) -> Result<Vec<u8>, String> {
    fs::read(folder.join(path)).map_err(|error| {
        format!(
            "cannot read the file that the kubeconfig's `{field}` names ({}): give a path, whole or \
             from the kubeconfig's folder",
            error.kind()
        )
    })
}
