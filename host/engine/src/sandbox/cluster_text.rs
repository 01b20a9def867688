//! Keeps the cluster's text from passing for a plugin's own.
//!
//! A line break in a remedy starts a line, and backticks mark a command. The host cannot see where a
//! plugin has put a name, but it sees all that the plugin reads. So it remembers what surrounds each
//! such mark there, and spells out a mark that comes back in the same surroundings.

use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hasher as _};

use memchr::{memchr, memchr2, memmem};

/// Each mark, and how it is spelt.
const MARKS: [(char, &str); 2] = [('\n', r"\n"), ('`', r"\u{60}")];
/// How many bytes on each side make a mark the cluster's: few, as a plugin may pass on part of a text.
const REACH: usize = 3;
/// The same for a backtick that is not in a name. A message may quote the same command as a remedy.
const PROSE_REACH: usize = 24;

#[derive(Default)]
pub struct ClusterText {
    /// Each mark, with the lengths before and after it. They fall short at a string's ends.
    shapes: BTreeSet<(char, usize, usize)>,
    surroundings: HashSet<u64>,
}

impl ClusterText {
    /// Notes every string of some JSON that the plugin is given.
    pub fn note(&mut self, json: &str) {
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
            // Marks alone say nothing, and would match every one of the plugin's.
            if text.contains(char::is_alphanumeric) {
                self.note_string(&text, is_name);
            }
        }
    }

    fn note_string(&mut self, text: &str, is_name: bool) {
        for (mark, _) in MARKS {
            let reach = if mark == '`' && !is_name { PROSE_REACH } else { REACH };
            for (at, _) in text.match_indices(mark) {
                let (before, after) = (reach.min(at), reach.min(text.len() - at - 1));
                self.shapes.insert((mark, before, after));
                self.surroundings.extend(fingerprint(text, at, before, after));
            }
        }
    }

    /// Spells out the cluster's line breaks and backticks in a text of the plugin's.
    pub fn spell_out(&self, text: String) -> String {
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
                Some((_, spelt)) => out += spelt,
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

/// With their quotes.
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

    fn spelt(read: &str, text: &str) -> String {
        let mut known = ClusterText::default();
        known.note(&json!([{"a": "say \"\\", "labels": {read: "é"}}]).to_string());
        known.spell_out(text.to_owned())
    }

    #[test]
    fn the_clusters_marks_are_spelt_out_and_the_plugins_stay() {
        for (read, text, expected) in [
            ("a\nb", "Edit a\nb.\nThen `go`.", "Edit a\\nb.\nThen `go`."),
            ("web\n", "Edit web\n.\nNow.", "Edit web\\n.\nNow."),
            ("it said: one\ntwo, and more", "ONE\nTWO", "ONE\\nTWO"),
            ("é`rm x`", "Run `ls` for é`rm x`.", r"Run `ls` for é\u{60}rm x\u{60}."),
            ("then run `oc adm upgrade` again", "Run `oc adm upgrade`.", "Run `oc adm upgrade`."),
            ("\n", "One.\nTwo.", "One.\nTwo."),
            ("a\\nb", "a\nb", "a\nb"),
        ] {
            assert_eq!(spelt(read, text), expected, "{read:?}");
        }
    }

    #[test]
    fn a_part_of_a_name_is_known_too() {
        let mut known = ClusterText::default();
        known.note(&json!({"name": "things.v1.group`rm x`.io"}).to_string());
        assert_eq!(known.spell_out("group`rm x`.io/v1".into()), r"group\u{60}rm x\u{60}.io/v1");
    }
}
