//! Text that Kubernetes' tools read or write as YAML, but that YAML 1.2 forbids.
//!
//! Such text is replaced with private-use characters before the parser sees the line. If those end
//! up in a value, the original text is put back.

use std::borrow::Cow;

/// A support bundle's redactor writes this unquoted, and YAML would read it as an alias.
const HIDDEN: (&str, &str) = ("***HIDDEN***", "\u{f8ff}HIDDEN\u{f8ff}");
/// Replaces the backslash of `"it\'s"`.
const BACKSLASH: char = '\u{f8fe}';
/// Replaces the lone dash of `[-c, -, x]`.
const DASH: char = '\u{f8fd}';
/// Replaces the `#` of `"a"# comment`.
const COMMENT: &str = " #\u{f8fc}";

/// [`escape`] for each line. Nearly all text has nothing that could need it.
pub fn escape_lines(text: &str) -> Cow<'_, str> {
    let signs = [HIDDEN.0, r"\'", "-,", "-]", "-}", "#"];
    if !signs.iter().any(|sign| memchr::memmem::find(text.as_bytes(), sign.as_bytes()).is_some()) {
        return text.into();
    }
    let lines = text.split_inclusive('\n').map(|line| escape(line).map_or(line.into(), Cow::Owned));
    String::from_iter(lines).into()
}

/// `None` if the line needs no change.
pub fn escape(line: &str) -> Option<String> {
    let bytes = line.as_bytes();
    let needs_escape = |at: usize| match bytes[at] {
        b'*' => line[at..].starts_with(HIDDEN.0),
        b'\\' => bytes.get(at + 1) == Some(&b'\''),
        _ => matches!(bytes.get(at + 1), Some(b',' | b']' | b'}')),
    };
    let comment = memchr::memchr(b'#', bytes).and_then(|_| comment_without_space(line));
    if comment.is_none() && !memchr::memchr3_iter(b'*', b'\\', b'-', bytes).any(needs_escape) {
        return None;
    }
    let mut out = String::with_capacity(line.len());
    let mut is_escaped = false;
    for (at, c) in line.char_indices() {
        match (c, bytes.get(at + 1)) {
            ('\\', Some(b'\'')) if !is_escaped => out.push(BACKSLASH),
            ('-', Some(b',' | b']' | b'}')) if is_lone_dash(&bytes[..=at]) => out.push(DASH),
            ('#', _) if comment == Some(at) => out.push_str(COMMENT),
            _ => out.push(c),
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    Some(out.replace(HIDDEN.0, HIDDEN.1)).filter(|out| out != line)
}

/// The value as it was written. A value that is all ASCII has nothing to unescape.
pub fn unescape(value: &str, is_double_quoted: bool) -> String {
    let value = value.replace(HIDDEN.1, HIDDEN.0).replace(COMMENT, "#").replace(DASH, "-");
    value.replace(BACKSLASH, if is_double_quoted { "" } else { "\\" })
}

fn is_lone_dash(before: &[u8]) -> bool {
    matches!(before, [b'-'] | [.., b' ' | b'[' | b',', b'-'])
}

/// Finds a comment that follows a quote or a bracket without a space. In a value that starts with
/// neither, such a `#` is text.
fn comment_without_space(line: &str) -> Option<usize> {
    const OPENERS: [char; 8] = ['"', '\'', '[', '{', ']', '}', '|', '>'];
    let mut value = line.trim_start();
    while let Some(rest) = value.strip_prefix("- ") {
        value = rest.trim_start();
    }
    if !value.starts_with(OPENERS) {
        value = value.split_once(": ").filter(|(key, _)| !key.contains('#'))?.1.trim_start();
    }
    let (mut quote, mut previous) = (None, ' ');
    for (at, c) in value.starts_with(OPENERS).then_some(value)?.char_indices() {
        match (quote, c) {
            (Some('"'), _) if previous == '\\' => {
                previous = ' ';
                continue;
            }
            (Some(open), _) if c == open => quote = None,
            (Some(_), _) => {}
            (None, '"' | '\'') if " [{,:'".contains(previous) => quote = Some(c),
            (None, '#') if previous.is_whitespace() => return None,
            (None, '#') if "\"'[]{},".contains(previous) || value.starts_with(['|', '>']) => {
                return Some(line.len() - value.len() + at);
            }
            // A quoted key, and a value that is not quoted.
            (None, ':') if !value.starts_with(['[', '{']) => {
                let rest = value[at + 1..].trim_start();
                rest.starts_with(OPENERS).then_some(())?;
            }
            (None, _) => {}
        }
        previous = c;
    }
    None
}
