//! The pieces that the page is made of. Each takes text or HTML, and returns HTML.

use upcheck_core::text::printable;

use crate::render::view::spans;

/// For HTML and XML, in text and in attributes.
pub fn escape(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}

pub fn prose(text: &str) -> String {
    let span = |(is_code, span)| {
        if is_code { format!("<code>{}</code>", escape(span)) } else { escape(span) }
    };
    spans(text).into_iter().map(span).collect()
}

/// A remedy alone may have lines of its own.
pub fn steps(remedy: &str) -> String {
    Vec::from_iter(remedy.lines().map(prose)).join("<br>")
}

pub fn badge(word: impl ToString) -> String {
    format!("<span class=\"badge {0}\">{0}</span>", word.to_string())
}

/// `rows` hold HTML. A table with none is left out, with its heading.
pub fn table(title: &str, head: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: String =
        rows.map(|cells| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"))).collect();
    let head = head.join("</th><th>");
    if rows.is_empty() {
        return rows;
    }
    format!(
        "<h2>{title}</h2>\n<div class=\"scroll\"><table><thead><tr><th>{head}</th></tr></thead><tbody>\n{rows}</tbody></table></div>\n"
    )
}
