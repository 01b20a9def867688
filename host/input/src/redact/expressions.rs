//! The CEL expressions of admission policies and webhooks, whose strings can be secrets.
//!
//! A string that is compared with a name, a label or an image is no more secret than those. So an
//! expression keeps its strings only if all the fields that it reads are known to be of that sort.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::MARKER;
use super::names::{ends_as_credential, mentions_credential};

/// The lists of `{expression}`. A variable can read only those before it.
const LISTS: [&str; 3] = [VARIABLES, "matchConditions", "validations"];
const VARIABLES: &str = "variables";

/// The maps whose keys are public.
const PUBLIC_MAPS: &str = "labels nodeSelector requests limits";
/// The fields of a request, of any object and of a pod that hold names, switches and numbers.
const PUBLIC_FIELDS: &str = "operation kind requestKind resource requestResource subResource \
    requestSubResource group version dryRun userInfo username groups apiVersion metadata name \
    generateName namespace ownerReferences controller deletionTimestamp spec template jobTemplate \
    replicas containers initContainers ephemeralContainers image imagePullPolicy resources cpu \
    memory ports containerPort hostPort hostIP protocol livenessProbe readinessProbe startupProbe \
    securityContext runAsUser runAsGroup runAsNonRoot fsGroup supplementalGroups privileged \
    allowPrivilegeEscalation capabilities add drop readOnlyRootFilesystem procMount seLinuxOptions \
    level role user type seccompProfile appArmorProfile windowsOptions hostProcess hostNetwork \
    hostPID hostIPC hostUsers shareProcessNamespace nodeName os priority priorityClassName \
    restartPolicy runtimeClassName serviceAccountName automountServiceAccountToken tolerations \
    operator effect volumes volumeMounts readOnly hostPath persistentVolumeClaim claimName \
    configMap csi downwardAPI emptyDir ephemeral gitRepo iscsi nfs projected unschedulable taints";
/// Fields that are public only inside one of the fields that follow them.
const PUBLIC_INSIDE: [(&str, &str); 4] = [
    ("key", "tolerations taints"),
    ("value", "tolerations taints"),
    ("path", "hostPath"),
    ("secret", "volumes"),
];

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// An expression, taken apart.
#[derive(Default)]
struct Parts {
    /// With no comments.
    text: String,
    /// The same, with a `'` for each string.
    code: String,
    strings: Vec<String>,
}

impl Parts {
    /// `None` if a string has no end.
    fn of(mut rest: &str) -> Option<Self> {
        let mut parts = Self::default();
        while let Some(first) = rest.chars().next() {
            let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|it| rest.starts_with(it));
            let length = match quote {
                Some(quote) => string_length(rest, quote)?,
                None if rest.starts_with("//") => {
                    rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
                    continue;
                }
                None => first.len_utf8(),
            };
            let (piece, after) = rest.split_at(length);
            parts.text += piece;
            parts.code.push(if quote.is_some() { '\'' } else { first });
            parts.strings.extend(quote.map(|_| piece.to_owned()));
            rest = after;
        }
        Some(parts)
    }

    /// Each name after a dot that is no function, with the word before the dot.
    fn selected(&self) -> impl Iterator<Item = (&str, &str)> {
        self.code.match_indices('.').filter_map(|(at, _)| {
            let after =
                self.code[at + 1..].trim_start_matches(|c: char| c == '?' || c.is_whitespace());
            let (name, next) =
                after.split_at(after.find(|c| !is_in_word(c)).unwrap_or(after.len()));
            let is_field =
                !next.starts_with('(') && !name.starts_with(|c: char| c.is_ascii_digit());
            is_field.then(|| (self.word_before(at), name))
        })
    }

    fn word_before(&self, at: usize) -> &str {
        self.code[..at].trim_end().rsplit(|c| !is_in_word(c)).next().unwrap_or_default()
    }

    fn variables(&self) -> impl Iterator<Item = &str> {
        self.selected().filter(|(parent, _)| *parent == VARIABLES).map(|(_, name)| name)
    }

    fn reads_private_field(&self) -> bool {
        let is_key = |parent, name| is_among(PUBLIC_MAPS, parent) && !ends_as_credential(name);
        let fields =
            self.selected().filter(|(parent, name)| *parent != VARIABLES && !is_key(parent, name));
        let fields = BTreeSet::from_iter(fields.map(|(_, name)| name));
        let is_inside = |field: &str| {
            let mut holders = PUBLIC_INSIDE.iter().filter(|(name, _)| *name == field);
            holders.any(|(_, holders)| holders.split(' ').any(|it| fields.contains(it)))
        };
        let is_public = |field: &&str| {
            is_among(PUBLIC_FIELDS, field) || is_among(PUBLIC_MAPS, field) || is_inside(field)
        };
        // `spec['address']` reads a field too. `in ['a']` and `labels['a']` do not.
        let mut indexed = self.code.match_indices('[').filter_map(|(at, _)| {
            let key = self.code[at + 1..].trim_start_matches(['?', ' ']);
            key.starts_with('\'').then(|| self.word_before(at))
        });
        !fields.iter().all(is_public)
            || indexed.any(|map| !["", "in"].contains(&map) && !is_among(PUBLIC_MAPS, map))
    }

    fn names_credential(&self) -> bool {
        self.strings.iter().flat_map(|it| it.split(|c| !is_in_word(c))).any(ends_as_credential)
    }
}

/// The length of the string that `text` starts with.
fn string_length(text: &str, quote: &str) -> Option<usize> {
    let mut chars = text.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if text[at..].starts_with(quote) {
            return Some(at + quote.len());
        }
    }
    None
}

/// `holder` is a policy's spec or a webhook.
pub fn redact(holder: &mut Map<String, Value>) {
    // Every map of every object comes here.
    if !holder.keys().any(|key| LISTS.contains(&key.as_str())) {
        return;
    }
    // The variables that hold something private, and those that are read beside something private.
    let (mut private, mut beside) = (BTreeSet::<String>::new(), BTreeSet::<String>::new());
    for list in LISTS {
        for (name, text) in entries(holder, list) {
            let Some(parts) = Parts::of(text) else {
                MARKER.clone_into(text);
                continue;
            };
            let is_private = mentions_credential(&name)
                || parts.reads_private_field()
                || parts.names_credential()
                || parts.variables().any(|it| private.contains(it));
            if is_private {
                beside.extend(parts.variables().map(str::to_owned));
                private.extend((list == VARIABLES).then_some(name));
            }
            *text =
                if is_private && !parts.strings.is_empty() { MARKER.into() } else { parts.text };
        }
    }
    for (name, text) in Vec::from_iter(entries(holder, VARIABLES)).into_iter().rev() {
        if let Some(parts) = Parts::of(text).filter(|_| beside.contains(&name)) {
            beside.extend(parts.variables().map(str::to_owned));
            if !parts.strings.is_empty() {
                MARKER.clone_into(text);
            }
        }
    }
}

/// The name, if it has one, and the expression of each entry.
fn entries<'a>(
    holder: &'a mut Map<String, Value>,
    list: &str,
) -> impl Iterator<Item = (String, &'a mut String)> + use<'a> {
    let entries = holder.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
    entries.filter_map(|entry| {
        let name = entry["name"].as_str().unwrap_or_default().to_owned();
        match entry.get_mut("expression")? {
            Value::String(text) => Some((name, text)),
            _ => None,
        }
    })
}
