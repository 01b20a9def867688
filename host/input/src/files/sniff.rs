//! Tells which files of a folder or an archive hold objects: by name, and else by how they start.

use super::chatter;
use super::documents::starts_as_object;
use super::input::{is_snapshot, is_tar, is_zip};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Manifest,
    Archive,
    Snapshot,
    /// It may hold objects, and cannot be read. The text follows the file's name.
    Unreadable(&'static str),
    /// What `kubectl get > FILE` leaves in a text file when it fails, or lacks `-o yaml`.
    FailedExport(&'static str),
    /// Only its content can tell.
    Unknown,
    /// A README, a log, a script.
    Other,
}

pub const EMPTY: &str = "is empty";
pub const TABLE: &str = "holds a table, where `-o yaml` would give objects";
pub const ERROR: &str = "holds an error message";

const COMPRESSED: [&str; 4] = [".gz", ".zst", ".xz", ".bz2"];
const MANIFESTS: [&str; 3] = ["yaml", "yml", "json"];
const ARCHIVES: [&str; 7] = ["tar", "tgz", "txz", "tbz", "tbz2", "tzst", "zip"];
/// These show manifests as examples.
const PROSE: [&str; 6] = ["md", "mdx", "markdown", "rst", "adoc", "html"];
const TEMPLATES: [&str; 11] = [
    "j2", "jinja", "jinja2", "tpl", "tmpl", "gotmpl", "template", "tftpl", "erb", "envsubst", "in",
];
const SET_ASIDE: [&str; 7] = ["bak", "backup", "old", "orig", "disabled", "example", "sample"];
/// Where other programs keep their own state.
const PRIVATE: [&str; 13] = [
    ".git",
    ".hg",
    ".jj",
    ".svn",
    ".cache",
    ".history",
    ".idea",
    ".terraform",
    ".terragrunt-cache",
    ".tox",
    ".venv",
    ".vscode",
    "__MACOSX",
];

/// Whether a file or folder of this name is never looked at. A mounted ConfigMap keeps a second
/// copy of its files in `..data`, and macOS a file's attributes in `._NAME`.
pub fn is_private(part: &str) -> bool {
    PRIVATE.contains(&part) || part.starts_with("._") || part.starts_with("..") && part != ".."
}

/// A file's path, in lower case and without the ending of its compression.
pub struct Name(String);

impl Name {
    pub fn new(path: &str) -> Self {
        let lower = path.to_lowercase();
        let plain = COMPRESSED.iter().find_map(|ending| lower.strip_suffix(ending));
        Self(plain.unwrap_or(&lower).to_owned())
    }

    fn file(&self) -> &str {
        self.0.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub fn ending(&self) -> &str {
        self.file().rsplit_once('.').unwrap_or_default().1
    }

    /// The path without its ending, which `pods.txt` shares with `pods.yaml`.
    pub fn stem(&self) -> &str {
        self.0[..self.0.len() - self.ending().len()].trim_end_matches('.')
    }

    pub fn is_yaml_or_json(&self) -> bool {
        MANIFESTS.contains(&self.ending()) && !self.file().starts_with('.')
    }

    pub fn is_prose(&self) -> bool {
        PROSE.contains(&self.ending())
    }

    /// A chart's values may be empty, and may hold any key and any template.
    pub fn is_values(&self) -> bool {
        let is_word = |word| word == "values";
        self.is_yaml_or_json() && self.file().split(['.', '-', '_']).any(is_word)
    }

    /// What the name says, of a path that begins within the folder or archive.
    pub fn sort(&self) -> Sort {
        let is_hidden = self.0.split('/').any(|part| part.starts_with('.') && part != "..");
        match self.ending() {
            _ if self.is_prose() => Sort::Other,
            _ if is_hidden || self.is_values() => Sort::Unknown,
            ending if MANIFESTS.contains(&ending) => Sort::Manifest,
            ending if ARCHIVES.contains(&ending) => Sort::Archive,
            "7z" | "rar" | "lz4" => Sort::Unreadable("is packed in a format that upcheck lacks"),
            "age" | "enc" | "gpg" if Self::new(self.stem()).is_yaml_or_json() => {
                Sort::Unreadable("is encrypted")
            }
            _ => Sort::Unknown,
        }
    }

    /// What a file that starts with `head` is, where its name does not say.
    pub fn sort_by(&self, head: &[u8]) -> Sort {
        let (text, ending) = (String::from_utf8_lossy(head), self.ending());
        // Spreadsheets and Java libraries are zip files too.
        if is_tar(head) || is_zip(head) && ending.is_empty() {
            return Sort::Archive;
        } else if is_snapshot(head) {
            return Sort::Snapshot;
        } else if TEMPLATES.contains(&ending) && states_a_type(&text) {
            return Sort::Unreadable("is a template");
        }
        let content = String::from_utf8_lossy(chatter::skip(head));
        let is_set_aside = SET_ASIDE.contains(&ending) || ending.ends_with('~');
        match starts_as_object(&content) || starts_as_yaml(&content) && states_a_type(&content) {
            true if is_set_aside => Sort::Unreadable("holds objects, and is named as a spare copy"),
            true => Sort::Manifest,
            // A script's heading or `set -x` line has come before the objects.
            false if self.may_be_an_export() && is_an_export(&text) => {
                Sort::Unreadable("holds objects after other text")
            }
            false if self.may_be_an_export() => {
                failure(&text).map_or(Sort::Other, Sort::FailedExport)
            }
            false => Sort::Other,
        }
    }

    /// Whether it is named as people name what they redirect a command's output to.
    pub fn may_be_an_export(&self) -> bool {
        // The last few are where a loop over `kubectl api-resources` names files after groups.
        ["txt", "out", "", "jsonl", "apps", "autoscaling", "batch", "io", "policy"]
            .contains(&self.ending())
            && !self
                .file()
                .split(['.', '-', '_'])
                .any(|word| ["log", "logs", "syslog", "changelog"].contains(&word))
            && !self.file().starts_with('_')
    }
}

/// Whether it has a list as kubectl prints it, which a README or a script that quotes a manifest has not.
fn is_an_export(text: &str) -> bool {
    let text = text.replace('\r', "");
    ["\napiVersion: v1\nitems:", "\n    \"apiVersion\": \"v1\",\n    \"items\":"]
        .iter()
        .any(|it| text.contains(it))
}

/// Whether it has both keys at the start of a line, and is no kubeconfig.
fn states_a_type(text: &str) -> bool {
    let value = |key| {
        let mut lines = text.lines().map(|line| line.strip_prefix("- ").unwrap_or(line));
        lines.find_map(|line| line.strip_prefix(key)).map(str::trim)
    };
    // kubectl ends a List with its kind, and indents the keys of an array's items.
    let is_list =
        value("items:").is_some() || text.contains("\n  kind:") && text.contains("- apiVersion:");
    value("apiVersion:").is_some() && value("kind:").map_or(is_list, |kind| kind != "Config")
}

/// Whether its first line of content is one that a manifest starts with. That of a script or a
/// document that only quotes a manifest is not.
fn starts_as_yaml(text: &str) -> bool {
    let is_filler = |line: &&str| {
        line.is_empty() || ["#", "---", "%YAML", "{{", "{%"].iter().any(|it| line.starts_with(it))
    };
    let first = text.lines().map(str::trim).find(|line| !is_filler(line)).unwrap_or_default();
    let key = first.trim_start_matches("- ").split_once(':').unwrap_or_default().0;
    ["apiVersion", "kind", "metadata", "items", "spec", "data"].contains(&key)
}

/// Why this text is what an export leaves in place of objects, if it is.
pub fn failure(text: &str) -> Option<&'static str> {
    const ERRORS: [&str; 10] = [
        "Error from server",
        "An error occurred",
        "Unable to locate credentials",
        "error: ",
        "Unable to connect to the server",
        "The connection to the server ",
        "command not found",
        "kubectl: not found",
        "kubectl : ",
        "is not recognized as",
    ];
    let is_warning = |line: &&str| line.is_empty() || line.starts_with("Warning: ");
    let Some(first) = text.lines().map(str::trim).find(|line| !is_warning(line)) else {
        return Some(EMPTY);
    };
    let says = |error: &&str| match error.starts_with("error") {
        true => first.to_lowercase().starts_with(error),
        false => first.contains(error),
    };
    if ["NAME  ", "NAMESPACE  ", "Name:  "].iter().any(|column| first.starts_with(column)) {
        Some(TABLE)
    } else {
        (ERRORS.iter().any(says) || chatter::is_logged_error(first.as_bytes())).then_some(ERROR)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_told_by_its_name_and_then_by_its_start() {
        const POD: &str = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\n";
        let sort = |path: &str, text: &str| match Name::new(path).sort() {
            Sort::Unknown => Name::new(path).sort_by(text.as_bytes()),
            sort => sort,
        };
        let commented = format!("# Source: a\n---\n{POD}");
        for (path, text) in [
            ("a.YAML.gz", ""),
            ("a.yaml.txt", POD),
            ("pods", &commented),
            (".deploy/a.yaml", POD),
            ("helm-values.yaml", POD),
            ("a.log", "Warning: old\napiVersion: v1\nitems:\n- a"),
            ("a.out", "{\n \"apiVersion\": \"v1\",\n \"items\": [{\"a"),
            ("a.jsonl", r#"[{"kind": "Pod", "apiVersion": "v1"}]"#),
        ] {
            assert_eq!(sort(path, text), Sort::Manifest, "{path}");
        }
        let (quoted, piped) = (format!("# Use\n```\n{POD}```"), format!("cat <<END\n{POD}END"));
        for (path, text) in [
            ("a.md", POD),
            ("README", &quoted),
            ("apply.sh", &piped),
            ("values.yaml", ""),
            ("values.yaml.j2", "kind: {{ kind }}"),
            (".github/ci.yaml", "not: [yaml"),
            (".gitkeep", ""),
            ("logs.txt", ""),
            ("a.log", "Error from server"),
            ("b.log", r#"{"msg": "a", "object": {"apiVersion": "v1", "kind": "Pod"}}"#),
            ("kubeconfig", "apiVersion: v1\nclusters: []\nkind: Config"),
            ("a.xlsx", "PK\x03\x04"),
        ] {
            assert_eq!(sort(path, text), Sort::Other, "{path}");
        }
        for path in ["a.yaml.j2", "a.tpl", "a.yaml.bak", "a.yaml~", "a.7z", "a.yaml.gpg"] {
            assert!(matches!(sort(path, POD), Sort::Unreadable(_)), "{path}");
        }
        assert!(matches!(
            sort("a.txt", "+ kubectl\napiVersion: v1\nitems:\n"),
            Sort::Unreadable(_)
        ));
        for path in ["catalog.txt", "poddisruptionbudgets.policy"] {
            assert_eq!(sort(path, ""), Sort::FailedExport(EMPTY), "{path}");
        }
        for (text, why) in [("\n", EMPTY), ("NAME   AGE\na   1d", TABLE), ("error: no", ERROR)] {
            assert_eq!(sort("pods.txt", text), Sort::FailedExport(why));
        }
    }
}
