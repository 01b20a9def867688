//! Ways to take less than a field's whole value. Each keeps what it names and drops the rest, so
//! none has to guess what is secret. `docs/plugins.md` describes them.

use std::fmt;

use ring::hmac;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use upcheck_sdk::k8s::script;

use crate::text::{glob, join};

/// Stands in for text that was removed.
pub const MARKER: &str = "<redacted>";

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Filter {
    /// Of a command line: `--flag`, `--flag=VALUE`, or a program's name.
    Flags(Vec<String>),
    /// Of a map, or of the YAML in a text.
    Keys(Vec<String>),
    /// Of a text. In a phrase, `*` stands for a name.
    Phrases(Vec<String>),
    /// Each scalar becomes its hash and these phrases of it, but for those at the paths `except`.
    /// One that has one of the `forms` keeps it, with the hash in place of the `*`.
    Hash { except: Vec<Vec<String>>, phrases: Vec<String>, forms: Vec<String> },
}

/// Makes hashes comparable within one run or snapshot, and with nothing else.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct HashKey(pub [u8; 32]);

impl HashKey {
    pub fn hash(&self, text: &str) -> String {
        format!("<hash {}>", self.digits(text))
    }

    fn digits(&self, text: &str) -> String {
        let tag = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &self.0), text.as_bytes());
        tag.as_ref()[..12].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl Filter {
    pub fn apply(&self, value: &Value, key: &HashKey) -> Value {
        match self {
            Self::Flags(patterns) => CommandLine { patterns, open_flag: None }.value(value),
            Self::Keys(patterns) => keys(patterns, value),
            Self::Phrases(patterns) => {
                map_scalars(value, &mut Vec::new(), &|_, text| Some(phrases(patterns, text)))
            }
            Self::Hash { except, phrases: patterns, forms } => {
                map_scalars(value, &mut Vec::new(), &|path, text| match () {
                    () if except.iter().any(|plain| plain == path) => None,
                    // What is left of two different values may be equal.
                    () if text.contains(MARKER) => Some(MARKER.to_owned()),
                    () if let Some(form) = forms.iter().find(|it| after(it, text) == Some("")) => {
                        Some(form.replace('*', &format!("hash{}", key.digits(text))))
                    }
                    () => Some(key.hash(text) + &phrases(patterns, text)),
                })
            }
        }
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |texts: &[String]| join(texts.iter().map(|text| format!("'{text}'")));
        match self {
            Self::Flags(patterns) => write!(f, "only {}", patterns.join(" ")),
            Self::Keys(patterns) => write!(f, "only the keys {}", join(patterns)),
            Self::Phrases(patterns) => write!(f, "only the phrases {}", quoted(patterns)),
            Self::Hash { except, phrases, .. } => {
                f.write_str("as hashes")?;
                if !phrases.is_empty() {
                    write!(f, " with the phrases {}", quoted(phrases))?;
                }
                if !except.is_empty() {
                    write!(f, ", except {}", join(except.iter().map(|path| path.join("."))))?;
                }
                Ok(())
            }
        }
    }
}

/// Replaces each scalar, as text, for which `replace` has a replacement. Paths pass through arrays.
fn map_scalars<'a>(
    value: &'a Value,
    path: &mut Vec<&'a str>,
    replace: &impl Fn(&[&str], &str) -> Option<String>,
) -> Value {
    let replaced = match value {
        Value::Array(items) => {
            return items.iter().map(|item| map_scalars(item, path, replace)).collect();
        }
        Value::Object(map) => {
            let entries = map.iter().map(|(key, inner)| {
                path.push(key);
                let inner = map_scalars(inner, path, replace);
                path.pop();
                (key.clone(), inner)
            });
            return entries.collect();
        }
        Value::Null => None,
        Value::String(text) => replace(path, text),
        scalar => replace(path, &scalar.to_string()),
    };
    replaced.map_or_else(|| value.clone(), Value::String)
}

/// What follows the pattern, if the text starts with it. Its `*` stands for a name.
fn after<'a>(pattern: &str, text: &'a str) -> Option<&'a str> {
    let mut parts = pattern.split('*');
    let rest = text.strip_prefix(parts.next()?)?;
    parts.try_fold(rest, |rest, part| rest.trim_start_matches(is_in_name).strip_prefix(part))
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || "._-".contains(c)
}

/// The phrases that occur, in the order of the text, with `…` between them.
fn phrases(patterns: &[String], text: &str) -> String {
    let matches = patterns.iter().flat_map(|pattern| {
        let starts = text.match_indices(pattern.split('*').next().unwrap_or_default());
        starts.filter_map(|(at, _)| Some((at, text.len() - after(pattern, &text[at..])?.len())))
    });
    let mut spans = Vec::from_iter(matches);
    spans.sort();
    Vec::from_iter(spans.into_iter().map(|(start, end)| &text[start..end])).join(" … ")
}

fn keys(patterns: &[String], value: &Value) -> Value {
    let is_named = |key: &str| patterns.iter().any(|pattern| glob(pattern, key));
    match value {
        Value::Object(map) => {
            let named = map.iter().filter(|(key, _)| is_named(key));
            named.map(|(key, value)| (key.clone(), value.clone())).collect()
        }
        Value::Array(items) => items.iter().map(|item| keys(patterns, item)).collect(),
        Value::String(text) => {
            let options = serde_saphyr::options! {
                duplicate_keys: serde_saphyr::DuplicateKeyPolicy::LastWins,
            };
            let documents = serde_saphyr::from_multiple_with_options::<Value>(text, options);
            match documents.ok().and_then(|all| all.into_iter().next()) {
                Some(map @ Value::Object(_)) => keys(patterns, &map).to_string().into(),
                _ => MARKER.into(),
            }
        }
        _ => MARKER.into(),
    }
}

/// Keeps the shape of a command line, and of an inline script, with other words hidden.
struct CommandLine<'a> {
    patterns: &'a [String],
    /// The word before this one, if it is a named flag whose value may follow.
    open_flag: Option<String>,
}

impl CommandLine<'_> {
    fn value(&mut self, value: &Value) -> Value {
        match value {
            Value::Array(words) => words.iter().map(|word| self.argument(word)).collect(),
            // An annotation can hold only text, so k3s and RKE2 write their list as JSON.
            Value::String(text) => match serde_json::from_str(text) {
                Ok(list @ Value::Array(_)) => self.value(&list).to_string().into(),
                _ => self.script(text).into(),
            },
            _ => MARKER.into(),
        }
    }

    fn argument(&mut self, argument: &Value) -> String {
        let text = argument.as_str().unwrap_or(MARKER);
        let is_one_word =
            text.starts_with("--") || !text.contains(char::is_whitespace) || self.is_value(text);
        if is_one_word { self.word(text) } else { self.script(text) }
    }

    /// Writes its commands anew, so that nothing of its comments and punctuation is left.
    fn script(&mut self, text: &str) -> String {
        let quoted = |word: String| match word.contains(|c| " \t\n;|&\"'\\#".contains(c)) {
            true => format!("'{}'", word.replace('\'', r"'\''")),
            false => word,
        };
        let commands = script::shell_commands(text).into_iter().filter(|words| !words.is_empty());
        let commands = commands.map(|words| {
            self.open_flag = None;
            Vec::from_iter(words.iter().map(|word| quoted(self.word(word)))).join(" ")
        });
        let script = Vec::from_iter(commands).join("; ");
        self.open_flag = None;
        script
    }

    fn word(&mut self, word: &str) -> String {
        let is_value = self.is_value(word);
        self.open_flag = None;
        if is_value || word == "--" {
            return word.to_owned();
        }
        let (name, value) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
        if self.values_of(name).next().is_some() {
            match value {
                None => self.open_flag = Some(name.to_owned()),
                Some(value) if self.takes(name, value) => {}
                Some(_) => return format!("{name}={MARKER}"),
            }
            return word.to_owned();
        }
        // A reader must still tell an option from a value.
        if word.starts_with('-') {
            return format!("-{MARKER}");
        }
        let (folder, program) = word.rsplit_once('/').map_or((None, word), |(a, b)| (Some(a), b));
        if !self.patterns.iter().any(|pattern| pattern == program) {
            return MARKER.to_owned();
        }
        match folder {
            None => program.to_owned(),
            Some(folder) if folder.ends_with("bin") => format!("{MARKER}/bin/{program}"),
            Some(_) => format!("{MARKER}/{program}"),
        }
    }

    /// Whether this word is a value of the flag before it that is asked for.
    fn is_value(&self, word: &str) -> bool {
        self.open_flag.as_ref().is_some_and(|flag| self.takes(flag, word))
    }

    fn takes(&self, flag: &str, value: &str) -> bool {
        self.values_of(flag).flatten().any(|pattern| glob(pattern, value))
    }

    /// For each pattern that names this flag, the pattern of its value if it has one.
    fn values_of(&self, flag: &str) -> impl Iterator<Item = Option<&str>> {
        let is_flag = flag.starts_with("--") && flag.chars().all(is_in_name);
        let flag = flag.replace('_', "-");
        self.patterns.iter().filter(move |_| is_flag).filter_map(move |pattern| {
            let (name, value) =
                pattern.split_once('=').map_or((&**pattern, None), |(a, b)| (a, Some(b)));
            glob(name, &flag).then_some(value)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn words(text: &str) -> Vec<String> {
        text.split(' ').map(str::to_owned).collect()
    }

    fn apply(filter: Filter, value: Value) -> String {
        filter.apply(&value, &HashKey::default()).to_string().replace(MARKER, "_")
    }

    #[test]
    fn a_command_line_keeps_its_shape_and_only_what_is_named() {
        let flags = |line| apply(Filter::Flags(words("--on=true --gates=* --psk sh proxy")), line);
        assert_eq!(
            flags(json!(["/bin/proxy", "--on", "x", "--on=true", "--on=x", "--psk", "x", "-px"])),
            r#"["_/bin/proxy","--on","_","--on=true","--on=_","--psk","_","-_"]"#
        );
        assert_eq!(
            flags(json!([
                "--gates",
                "A=1, B=2",
                "--other=a proxy",
                "u:x@host/proxy",
                1234,
                "--gates=",
                "x"
            ])),
            r#"["--gates","A=1, B=2","-_","_/proxy","_","--gates=","_"]"#
        );
        assert_eq!(
            flags(json!([
                "sh",
                "-ec",
                "login -px #x\n${X}/proxy --gates=\"A=1, \"\\\nB=2 --psk='x;x'"
            ])),
            r#"["sh","-_","_ -_; _/proxy '--gates=A=1, B=2' --psk=_"]"#
        );
        assert_eq!(flags(json!(["proxy", "-psecret"])), r#"["proxy","-_"]"#);
        assert_eq!(flags(json!(["sh", "-c", "proxy -pw"])), r#"["sh","-_","proxy -_"]"#);
        assert_eq!(flags(json!(["x", "--user", "sh", "-psecret"])), r#"["_","-_","sh","-_"]"#);
        assert_eq!(flags(json!(r#"["--psk","x"]"#)), r#""[\"--psk\",\"_\"]""#);
    }

    #[test]
    fn keys_are_picked_from_a_map_or_from_yaml() {
        let keys = |value| apply(Filter::Keys(words("mode a.io/*")), value);
        assert_eq!(keys(json!({"a.io/b": "1", "vault": "x"})), r#"{"a.io/b":"1"}"#);
        assert_eq!(keys(json!("mode: a # x\nurl: x\nmode: b\n---\n")), r#""{\"mode\":\"b\"}""#);
        assert_eq!(keys(json!("mode: [x")), r#""_""#);
    }

    #[test]
    fn phrases_keep_their_order_and_a_star_takes_only_a_name() {
        let filter = Filter::Phrases(vec!["timeout".to_owned(), "hook '*' failed".to_owned()]);
        assert_eq!(
            apply(filter, json!(["x: hook 'a.io' failed: x timeout", "hook 'a x' failed"])),
            r#"["hook 'a.io' failed … timeout",""]"#
        );
    }

    #[test]
    fn hashes_are_equal_for_equal_values_under_one_key_only() {
        let filter = Filter::Hash {
            except: vec![words("spec plain")],
            phrases: words("{{"),
            forms: words("$*"),
        };
        let value = json!({"a": 1, "b": "1", "c": "2", "d": "{{ x }}", "e": "u:<redacted>", "f": "$x", "g": "$6$x",
            "spec": [{"plain": 7}, {"plain": {"inner": "x"}}]});
        let hashed = filter.apply(&value, &HashKey::default());
        assert!(hashed["a"] == hashed["b"] && hashed["a"] != hashed["c"]);
        assert_ne!(hashed["a"], filter.apply(&value, &HashKey([1; 32]))["a"]);
        assert_eq!([&hashed["e"], &hashed["spec"][0]["plain"]], [&json!(MARKER), &json!(7)]);
        assert!(
            hashed["f"].to_string().starts_with("\"$hash")
                && !hashed["g"].to_string().contains('$')
        );
        assert!(hashed["d"].to_string().contains("{{") && !hashed.to_string().contains('x'));
    }
}
