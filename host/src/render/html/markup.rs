//! The pieces that the page is made of. `maud` escapes every value, and `printable` spells out the
//! control characters that escaping leaves in.

use maud::{Markup, html};
use upcheck_core::text::printable;

use crate::render::view::spans;

pub fn text(text: impl AsRef<str>) -> Markup {
    html! { (printable(text.as_ref())) }
}

/// Text in which backticks mark code.
pub fn prose(line: &str) -> Markup {
    html! {
        @for (is_code, span) in spans(line) {
            @if is_code { code { (text(span)) } } @else { (text(span)) }
        }
    }
}

pub fn lines(lines: impl IntoIterator<Item = Markup>) -> Markup {
    html! {
        @for (index, line) in lines.into_iter().enumerate() {
            @if index > 0 { br; }
            (line)
        }
    }
}

/// A remedy alone may have lines of its own.
pub fn fix(remedy: &str) -> Markup {
    html! {
        @if !remedy.is_empty() {
            p.fix { b { "Fix:" } " " (lines(remedy.lines().map(prose))) }
        }
    }
}

pub fn badge(word: impl ToString) -> Markup {
    html! { span.badge.(word.to_string()) { (word.to_string()) } }
}

/// A table with no rows is left out, with its heading.
pub fn table<const N: usize>(
    title: &str,
    head: [&str; N],
    rows: impl Iterator<Item = [Markup; N]>,
) -> Markup {
    let mut rows = rows.peekable();
    html! {
        @if rows.peek().is_some() {
            h2 { (title) } "\n"
            div.scroll { table {
                thead { tr { @for name in head { th { (name) } } } }
                tbody { "\n" @for row in rows { tr { @for cell in row { td { (cell) } } } "\n" } }
            } } "\n"
        }
    }
}
