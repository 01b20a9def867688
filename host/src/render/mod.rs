//! The formats of a report, and the other pages that upcheck prints.

pub mod explain;
pub mod html;
pub mod junit;
pub mod markdown;
pub mod plugin;
pub mod rbac;
pub mod sarif;
mod steps;
pub mod text;
mod view;

use upcheck_core::text::is_unprintable;

/// Also escapes the characters that JSON allows and a terminal obeys.
pub fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    let mut out = String::new();
    for c in serde_json::to_string_pretty(value)?.chars() {
        match c {
            '\u{7f}'.. if is_unprintable(c) => out += &format!("\\u{:04x}", u32::from(c)),
            _ => out.push(c),
        }
    }
    Ok(out + "\n")
}
