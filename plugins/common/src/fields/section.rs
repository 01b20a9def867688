//! Writes a selection as part of a manifest, at compile time.

use super::selection::{Filter, Names, Selection};

/// TOML with one `[[needs.NAME.fields]]` for each path, so that the linker can join several.
///
/// Bytes beyond `N` are only counted. So `Section::<0>` tells how large `N` must be.
pub struct Section<const N: usize> {
    pub bytes: [u8; N],
    pub length: usize,
}

/// A key, and the keys above it.
struct Path<'a>(Option<&'a Path<'a>>, &'a str);

// A `const fn` cannot use `for`, iterators or `==` on strings.
impl<const N: usize> Section<N> {
    pub const fn new(mut needs: Names, selection: &Selection) -> Self {
        // Every need has the name. It stands for a type that reads nothing else.
        let name = Selection::Keys(&["metadata"], &Selection::Keys(&["name"], &Selection::Whole));
        let mut section = Self { bytes: [0; N], length: 0 };
        while let [need, rest @ ..] = needs {
            section.selection(need, None, &name);
            section.selection(need, None, selection);
            needs = rest;
        }
        section
    }

    const fn selection(&mut self, need: &str, path: Option<&Path>, selection: &Selection) {
        match *selection {
            Selection::Whole => self.field(need, path, &Filter::NONE),
            Selection::Filtered(filter) => {
                let lists = filter.flags.len() + filter.keys.len() + filter.phrases.len();
                assert!(filter.hash || lists > 0, "a filter needs flags, keys, phrases or hash");
                self.field(need, path, &filter);
            }
            Selection::Keys(mut keys, inner) => {
                while let [key, rest @ ..] = keys {
                    self.selection(need, Some(&Path(path, key)), inner);
                    keys = rest;
                }
            }
            Selection::All(mut selections) => {
                while let [first, rest @ ..] = selections {
                    self.selection(need, path, first);
                    selections = rest;
                }
            }
            Selection::OnlyIn(needs, inner) if has(needs, need) => {
                self.selection(need, path, inner)
            }
            Selection::NotIn(needs, inner) if !has(needs, need) => {
                self.selection(need, path, inner)
            }
            Selection::OnlyIn(..) | Selection::NotIn(..) => {}
        }
    }

    const fn field(&mut self, need: &str, path: Option<&Path>, filter: &Filter) {
        self.text("[[needs.");
        self.key(need);
        self.text(".fields]]\nfield = '");
        self.path(
            path.expect("a type that reads whole objects has no fields: list them in plugin.toml"),
        );
        self.text(if filter.hash { "'\nhash = true\n" } else { "'\n" });
        self.list("flags", filter.flags);
        self.list("keys", filter.keys);
        self.list("phrases", filter.phrases);
        self.list("except", filter.except);
        self.list("forms", filter.forms);
    }

    const fn path(&mut self, Path(parent, key): &Path) {
        if let Some(parent) = parent {
            self.path(parent);
            self.text(".");
        }
        self.key(key);
    }

    const fn key(&mut self, key: &str) {
        let mut rest = key.as_bytes();
        while let [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_', others @ ..] = rest {
            rest = others;
        }
        if rest.is_empty() { self.text(key) } else { self.quoted(key) }
    }

    const fn list(&mut self, name: &str, mut items: Names) {
        if items.is_empty() {
            return;
        }
        self.text(name);
        self.text(" = [");
        while let [item, rest @ ..] = items {
            self.quoted(item);
            self.text(",");
            items = rest;
        }
        self.text("]\n");
    }

    const fn quoted(&mut self, text: &str) {
        let mut bytes = text.as_bytes();
        self.byte(b'"');
        while let [byte, rest @ ..] = bytes {
            if matches!(byte, b'"' | b'\\') {
                self.byte(b'\\');
            }
            self.byte(*byte);
            bytes = rest;
        }
        self.byte(b'"');
    }

    const fn text(&mut self, text: &str) {
        let mut bytes = text.as_bytes();
        while let [byte, rest @ ..] = bytes {
            self.byte(*byte);
            bytes = rest;
        }
    }

    const fn byte(&mut self, byte: u8) {
        if self.length < N {
            self.bytes[self.length] = byte;
        }
        self.length += 1;
    }
}

const fn has(needs: &[&str], need: &str) -> bool {
    let [first, rest @ ..] = needs else { return false };
    first.eq_ignore_ascii_case(need) || has(rest, need)
}
