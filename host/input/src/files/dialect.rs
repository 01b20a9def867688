//! Text that Kubernetes' tools read or write as YAML, and that YAML 1.2 forbids.
//!
//! Each such place gets a private-use character before the parser sees its line. Where that turns
//! out to be within a value, the value gets its own text back.

/// A support bundle's redactor writes this unquoted, where YAML takes it for an alias.
const HIDDEN: (&str, &str) = ("***HIDDEN***", "\u{f8ff}HIDDEN\u{f8ff}");
/// Stands for the backslash of `"it\'s"`.
const BACKSLASH: char = '\u{f8fe}';
/// Stands for the lone dash of `[-c, -, x]`.
const DASH: char = '\u{f8fd}';
/// Stands for the `#` of `"a"# comment`.
const COMMENT: &str = " #\u{f8fc}";

/// `None` if the line needs no change.
pub fn disguise(line: &str) -> Option<String> {
    let bytes = line.as_bytes();
    let is_odd = |at: usize| match bytes[at] {
        b'*' => line[at..].starts_with(HIDDEN.0),
        b'\\' => bytes.get(at + 1) == Some(&b'\''),
        _ => matches!(bytes.get(at + 1), Some(b',' | b']' | b'}')),
    };
    let comment = memchr::memchr(b'#', bytes).and_then(|_| close_comment(line));
    if comment.is_none() && !memchr::memchr3_iter(b'*', b'\\', b'-', bytes).any(is_odd) {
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

/// The value as it was written; `None` if it is that already.
pub fn restore(value: &str, is_double_quoted: bool) -> Option<String> {
    (!value.is_ascii()).then(|| {
        let value = value.replace(HIDDEN.1, HIDDEN.0).replace(COMMENT, "#").replace(DASH, "-");
        value.replace(BACKSLASH, if is_double_quoted { "" } else { "\\" })
    })
}

fn is_lone_dash(before: &[u8]) -> bool {
    matches!(before, [b'-'] | [.., b' ' | b'[' | b',', b'-'])
}

/// Where a comment follows a quote or a bracket with no space between. In a value that starts with
/// neither, such a `#` is text.
fn close_comment(line: &str) -> Option<usize> {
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
