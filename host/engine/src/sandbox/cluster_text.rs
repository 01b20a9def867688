//! Escapes text from the cluster, so that it cannot look like a plugin's own formatting.
//!
//! A line break in a remedy starts a line, and backticks mark a command. The host cannot see where a
//! plugin has put a name, but it sees everything that the plugin reads. So it remembers the text around
//! each such mark there, and escapes a mark that has the same text around it in the plugin's output.

use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hasher as _};

use memchr::{memchr, memchr2, memmem};

/// Each mark, and its escaped form.
const MARKS: [(char, &str); 2] = [('\n', r"\n"), ('`', r"\u{60}")];
/// How many bytes must match on each side of a mark. This is small, because a plugin may quote only
/// a part of a text.
const CONTEXT_BYTES: usize = 3;
/// The same for a backtick that is not in a name. A message may quote the same command as a remedy.
const PROSE_CONTEXT_BYTES: usize = 24;

#[derive(Default)]
pub(crate) struct ClusterText {
    /// Each mark, with the lengths before and after it. They are shorter near the ends of a string.
    shapes: BTreeSet<(char, usize, usize)>,
    surroundings: HashSet<u64>,
}

impl ClusterText {
    /// Notes every string of some JSON that the plugin is given.
    pub(crate) fn note(&mut self, json: &str) {
        let has_mark =
            |json: &[u8]| memchr(b'`', json).is_some() || memmem::find(json, br"\n").is_some();
        if !has_mark(json.as_bytes()) {
            return;
        }
        let mut previous = "";
        for literal in string_literals(json) {
            let is_name = std::mem::replace(&mut previous, literal) == r#""name""#;
            if !has_mark(literal.as_bytes()) {
                continue;
            }
            let text: String = serde_json::from_str(literal).unwrap_or_default();
            // A string of only marks would match all of the plugin's own marks.
            if text.contains(char::is_alphanumeric) {
                self.note_string(&text, is_name);
            }
        }
    }

    fn note_string(&mut self, text: &str, is_name: bool) {
        for (mark, _) in MARKS {
            let width = if mark == '`' && !is_name { PROSE_CONTEXT_BYTES } else { CONTEXT_BYTES };
            for (at, _) in text.match_indices(mark) {
                let (before, after) = (width.min(at), width.min(text.len() - at - 1));
                self.shapes.insert((mark, before, after));
                self.surroundings.extend(fingerprint(text, at, before, after));
            }
        }
    }

    /// Escapes the line breaks and backticks in a plugin's text that came from the cluster.
    pub(crate) fn escape(&self, text: String) -> String {
        if self.shapes.is_empty() {
            return text;
        }
        let is_clusters = |mark: char, at: usize| {
            let shapes = self.shapes.iter().filter(|(own, ..)| *own == mark);
            let mut around =
                shapes.filter_map(|&(_, before, after)| fingerprint(&text, at, before, after));
            around.any(|fingerprint| self.surroundings.contains(&fingerprint))
        };
        let mut out = String::with_capacity(text.len());
        for (at, c) in text.char_indices() {
            match MARKS.iter().find(|(mark, _)| c == *mark && is_clusters(c, at)) {
                Some((_, escaped)) => out += escaped,
                None => out.push(c),
            }
        }
        out
    }
}

fn fingerprint(text: &str, at: usize, before: usize, after: usize) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    hasher.write_usize(before);
    hasher.write(&text.as_bytes().get(at.checked_sub(before)?..=at + after)?.to_ascii_lowercase());
    Some(hasher.finish())
}

/// Each string of some JSON, with its quotes.
fn string_literals(mut json: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let start = memchr(b'"', json.as_bytes())?;
        let mut end = start + 1;
        loop {
            end += memchr2(b'"', b'\\', json.as_bytes().get(end..)?)?;
            if json.as_bytes()[end] == b'"' {
                let literal = &json[start..=end];
                json = &json[end + 1..];
                return Some(literal);
            }
            end += 2;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn escaped(read: &str, text: &str) -> String {
        let mut known = ClusterText::default();
        known.note(&json!([{"a": "say \"\\", "labels": {read: "é"}}]).to_string());
        known.escape(text.to_owned())
    }

    #[test]
    fn the_clusters_marks_are_escaped_and_the_plugins_stay() {
        for (read, text, expected) in [
            ("a\nb", "Edit a\nb.\nThen `go`.", "Edit a\\nb.\nThen `go`."),
            ("web\n", "Edit web\n.\nNow.", "Edit web\\n.\nNow."),
            ("it said: one\ntwo, and more", "ONE\nTWO", "ONE\\nTWO"),
            ("é`rm x`", "Run `ls` for é`rm x`.", r"Run `ls` for é\u{60}rm x\u{60}."),
            ("then run `oc adm upgrade` again", "Run `oc adm upgrade`.", "Run `oc adm upgrade`."),
            ("\n", "One.\nTwo.", "One.\nTwo."),
            ("a\\nb", "a\nb", "a\nb"),
        ] {
            assert_eq!(escaped(read, text), expected, "{read:?}");
        }
    }

    #[test]
    fn a_part_of_a_name_is_known_too() {
        let mut known = ClusterText::default();
        known.note(&json!({"name": "things.v1.group`rm x`.io"}).to_string());
        assert_eq!(known.escape("group`rm x`.io/v1".into()), r"group\u{60}rm x\u{60}.io/v1");
    }
}
