//! The pieces that the page is made of. `maud` escapes every value, and `printable` spells out the
//! control characters that escaping leaves in.

use maud::{Markup, html};
use upcheck_core::source::Source;
use upcheck_core::text::printable;

use super::facets::Facets;
use crate::render::view::{Row, spans};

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
    html! { span.badge.(word.to_string().replace(' ', "-")) { (word.to_string()) } }
}

/// Whose an object is, and where to change it.
pub fn origin(owner: Option<&str>, source: Option<&Source>) -> Markup {
    html! {
        @if let Some(owner) = owner { " " span.owner { "owner: " (text(owner)) } }
        @if let Some(source) = source { " " span.source { "From " (text(source.to_string())) } }
    }
}

/// The labels of some of the report's rows. A report with one row needs none.
pub fn clusters(some: &[&Row], all: &[Row]) -> Markup {
    html! {
        @if some.len() < all.len() {
            @for row in some {
                span.cluster data-facets=(Facets::rows([*row])) { (text(&row.label)) } " "
            }
        } @else if all.len() > 1 {
            @let is_one_cluster = all.iter().all(|row| row.cluster.name == all[0].cluster.name);
            span.cluster { @if is_one_cluster { "all hops" } @else { "all clusters" } } " "
        }
    }
}

/// A table with no rows is left out, with its heading. On a phone, each cell names its column.
pub fn table<const N: usize>(
    title: &str,
    head: [&str; N],
    rows: impl Iterator<Item = (Facets, [Markup; N])>,
) -> Markup {
    let mut rows = rows.peekable();
    html! {
        @if rows.peek().is_some() {
            section {
                h2 { (title) } "\n"
                table class=(title.to_lowercase().replace(' ', "-")) {
                    thead { tr { @for name in head { th { (name) } } } }
                    tbody {
                        "\n"
                        @for (facets, cells) in rows {
                            tr data-facets=(facets) {
                                @for (name, cell) in head.iter().zip(cells) {
                                    td data-column=(name) { (cell) }
                                }
                            } "\n"
                        }
                    }
                }
            } "\n"
        }
    }
}
