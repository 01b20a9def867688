//! What findings may quote.

use common::policy::is_placeholder;
use upcheck_sdk::k8s::Condition;

const LONGEST_MESSAGE: usize = 300;

/// A message from an operator, on one line and with nothing that shows as code. Some run to pages.
pub fn brief(message: &str) -> String {
    let line = Vec::from_iter(message.split_whitespace()).join(" ").replace('`', "'");
    match line.char_indices().nth(LONGEST_MESSAGE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// `Degraded=True (Reason): message`.
pub fn describe(condition: &Condition) -> String {
    let Condition { kind, status, reason, message, .. } = condition;
    let mut text = format!("{kind}={status}");
    if !reason.is_empty() {
        text += &format!(" ({reason})");
    }
    if !message.is_empty() {
        text += &format!(": {message}");
    }
    brief(&text)
}

/// A version field that is not valid may hold anything, so it is shown only if it resembles a
/// version or a placeholder.
pub fn wrong_version(value: &str) -> String {
    let is_numeric = value.chars().all(|c| c.is_ascii_digit() || "vxz. ".contains(c));
    if value.len() <= 24 && (is_placeholder(value) || is_numeric && value.contains('.')) {
        format!("spec.desiredUpdate.version is {value:?}")
    } else {
        "spec.desiredUpdate.version is not of the form X.Y.Z".to_owned()
    }
}
