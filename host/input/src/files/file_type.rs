//! Decides which files of a folder or an archive hold objects, by their names and their first bytes.

use super::header::starts_as_object;
use super::input::{is_snapshot, is_tar, is_zip};
use super::tool_output::{self, FailedExport};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileType {
    Manifest,
    Archive,
    Snapshot,
    Unreadable(Unreadable),
    FailedExport(FailedExport),
    /// The name does not show the type, and the content has not been checked yet.
    Unknown,
    /// For example a README, a log or a script.
    Other,
}

/// Why a file that may hold objects cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    UnsupportedFormat,
    NotAnArchive,
    Encrypted,
    Template,
    Backup,
    TextBeforeObjects,
    NotRegular,
    BrokenLink,
    LinkOutOfArchive,
}

impl Unreadable {
    /// The words that follow the name of the file in a message.
    pub fn reason(self) -> &'static str {
        match self {
            Self::UnsupportedFormat => "is packed in a format that upcheck does not support",
            Self::NotAnArchive => "is named like an archive, but is not one",
            Self::Encrypted => "is encrypted",
            Self::Template => "is a template",
            Self::Backup => "holds objects, but is named like a backup copy",
            Self::TextBeforeObjects => "holds objects after other text",
            Self::NotRegular => "is not a regular file",
            Self::BrokenLink => "is a link to a file that does not exist",
            Self::LinkOutOfArchive => "is a link to a file that is not in the archive",
        }
    }
}

const COMPRESSED: [&str; 4] = [".gz", ".zst", ".xz", ".bz2"];
const MANIFESTS: [&str; 3] = ["yaml", "yml", "json"];
const ARCHIVES: [&str; 7] = ["tar", "tgz", "txz", "tbz", "tbz2", "tzst", "zip"];
/// The manifests in such files are examples.
const DOCUMENTATION: [&str; 6] = ["md", "mdx", "markdown", "rst", "adoc", "html"];
const TEMPLATES: [&str; 11] = [
    "j2", "jinja", "jinja2", "tpl", "tmpl", "gotmpl", "template", "tftpl", "erb", "envsubst", "in",
];
const BACKUPS: [&str; 7] = ["bak", "backup", "old", "orig", "disabled", "example", "sample"];
/// Folders in which other programs keep their own state.
const IGNORED: [&str; 13] = [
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

/// Whether a file or folder of this name is always skipped. A mounted ConfigMap keeps a second
/// copy of its files in `..data`, and macOS keeps a file's attributes in `._NAME`.
pub fn is_ignored(part: &str) -> bool {
    IGNORED.contains(&part) || part.starts_with("._") || part.starts_with("..") && part != ".."
}

/// A file's path, in lower case and without the extension of its compression format.
pub struct FileName(String);

impl FileName {
    pub fn new(path: &str) -> Self {
        let lower = path.to_lowercase();
        let plain = COMPRESSED.iter().find_map(|extension| lower.strip_suffix(extension));
        Self(plain.unwrap_or(&lower).to_owned())
    }

    fn file(&self) -> &str {
        self.0.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub fn extension(&self) -> &str {
        self.file().rsplit_once('.').unwrap_or_default().1
    }

    /// The path without its extension. It is the same for `pods.txt` and `pods.yaml`.
    pub fn stem(&self) -> &str {
        self.0[..self.0.len() - self.extension().len()].trim_end_matches('.')
    }

    pub fn is_yaml_or_json(&self) -> bool {
        MANIFESTS.contains(&self.extension()) && !self.file().starts_with('.')
    }

    pub fn is_documentation(&self) -> bool {
        DOCUMENTATION.contains(&self.extension())
    }

    /// A chart's values may be empty, and may hold any key and any template.
    pub fn is_values(&self) -> bool {
        let is_word = |word| word == "values";
        self.is_yaml_or_json() && self.file().split(['.', '-', '_']).any(is_word)
    }

    /// The type that the name shows. The path must be relative to the folder or archive.
    pub fn file_type(&self) -> FileType {
        let is_hidden = self.0.split('/').any(|part| part.starts_with('.') && part != "..");
        match self.extension() {
            _ if self.is_documentation() => FileType::Other,
            _ if is_hidden || self.is_values() => FileType::Unknown,
            extension if MANIFESTS.contains(&extension) => FileType::Manifest,
            extension if ARCHIVES.contains(&extension) => FileType::Archive,
            "7z" | "rar" | "lz4" => FileType::Unreadable(Unreadable::UnsupportedFormat),
            "age" | "enc" | "gpg" if Self::new(self.stem()).is_yaml_or_json() => {
                FileType::Unreadable(Unreadable::Encrypted)
            }
            _ => FileType::Unknown,
        }
    }

    /// The type of a file that starts with `head`, if the name does not show it.
    pub fn type_by_content(&self, head: &[u8]) -> FileType {
        let (text, extension) = (String::from_utf8_lossy(head), self.extension());
        // Spreadsheets and Java libraries are zip files too.
        if is_tar(head) || is_zip(head) && extension.is_empty() {
            return FileType::Archive;
        } else if is_snapshot(head) {
            return FileType::Snapshot;
        } else if TEMPLATES.contains(&extension) && has_type_keys(&text) {
            return FileType::Unreadable(Unreadable::Template);
        }
        let content = String::from_utf8_lossy(tool_output::skip(head));
        let is_backup = BACKUPS.contains(&extension) || extension.ends_with('~');
        match starts_as_object(&content) || starts_as_yaml(&content) && has_type_keys(&content) {
            true if is_backup => FileType::Unreadable(Unreadable::Backup),
            true => FileType::Manifest,
            // A script's heading or `set -x` line comes before the objects.
            false if self.may_be_an_export() && has_kubectl_list(&text) => {
                FileType::Unreadable(Unreadable::TextBeforeObjects)
            }
            false if self.may_be_an_export() => {
                FailedExport::of(&text).map_or(FileType::Other, FileType::FailedExport)
            }
            false => FileType::Other,
        }
    }

    /// Whether people use such a name for a command's saved output.
    pub fn may_be_an_export(&self) -> bool {
        // The last five come from a loop over `kubectl api-resources`, such as `jobs.batch`.
        ["txt", "out", "", "jsonl", "apps", "autoscaling", "batch", "io", "policy"]
            .contains(&self.extension())
            && !self
                .file()
                .split(['.', '-', '_'])
                .any(|word| ["log", "logs", "syslog", "changelog"].contains(&word))
            && !self.file().starts_with('_')
    }
}

/// Whether it has a list as kubectl prints it. A README or a script rarely quotes one.
fn has_kubectl_list(text: &str) -> bool {
    let text = text.replace('\r', "");
    ["\napiVersion: v1\nitems:", "\n    \"apiVersion\": \"v1\",\n    \"items\":"]
        .iter()
        .any(|it| text.contains(it))
}

/// Whether it has `apiVersion` and `kind` at the start of a line, and is not a kubeconfig.
fn has_type_keys(text: &str) -> bool {
    let value = |key| {
        let mut lines = text.lines().map(|line| line.strip_prefix("- ").unwrap_or(line));
        lines.find_map(|line| line.strip_prefix(key)).map(str::trim)
    };
    // kubectl ends a List with its kind, and indents the keys of an array's items.
    let is_list =
        value("items:").is_some() || text.contains("\n  kind:") && text.contains("- apiVersion:");
    value("apiVersion:").is_some() && value("kind:").map_or(is_list, |kind| kind != "Config")
}

/// Whether a manifest can start with its first line of content. This excludes scripts and
/// documents that only quote a manifest.
fn starts_as_yaml(text: &str) -> bool {
    let is_skipped = |line: &&str| {
        line.is_empty() || ["#", "---", "%YAML", "{{", "{%"].iter().any(|it| line.starts_with(it))
    };
    let first = text.lines().map(str::trim).find(|line| !is_skipped(line)).unwrap_or_default();
    let key = first.trim_start_matches("- ").split_once(':').unwrap_or_default().0;
    ["apiVersion", "kind", "metadata", "items", "spec", "data"].contains(&key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_type_comes_from_the_name_and_then_from_the_content() {
        const POD: &str = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\n";
        let file_type = |path: &str, text: &str| match FileName::new(path).file_type() {
            FileType::Unknown => FileName::new(path).type_by_content(text.as_bytes()),
            file_type => file_type,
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
            assert_eq!(file_type(path, text), FileType::Manifest, "{path}");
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
            assert_eq!(file_type(path, text), FileType::Other, "{path}");
        }
        for path in ["a.yaml.j2", "a.tpl", "a.yaml.bak", "a.yaml~", "a.7z", "a.yaml.gpg"] {
            assert!(matches!(file_type(path, POD), FileType::Unreadable(_)), "{path}");
        }
        assert!(matches!(
            file_type("a.txt", "+ kubectl\napiVersion: v1\nitems:\n"),
            FileType::Unreadable(_)
        ));
        for path in ["catalog.txt", "poddisruptionbudgets.policy"] {
            assert_eq!(file_type(path, ""), FileType::FailedExport(FailedExport::Empty), "{path}");
        }
        for (text, why) in [
            ("\n", FailedExport::Empty),
            ("NAME   AGE\na   1d", FailedExport::Table),
            ("error: no", FailedExport::ErrorMessage),
        ] {
            assert_eq!(file_type("pods.txt", text), FileType::FailedExport(why));
        }
    }
}
