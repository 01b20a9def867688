//! Finds single objects in a listing, with one page of it in memory.

use serde::Deserialize;

use super::Listing;
use super::pages::Pages;

pub struct Finder<'a> {
    pages: &'a Pages,
    /// The page that was searched last, by its number.
    open: Option<(usize, Vec<String>)>,
}

impl<'a> Finder<'a> {
    /// A listing is sorted by key.
    pub fn new(listing: &'a Listing) -> Self {
        Self { pages: &listing.records.pages, open: None }
    }

    /// The object's JSON.
    pub fn find(&mut self, namespace: Option<&str>, name: &str) -> Option<&str> {
        let wanted = key(namespace, name);
        let number = self.pages.with_prefix(&wanted).start;
        if self.open.as_ref().is_none_or(|(open, _)| *open != number) {
            let page = self.pages.page(number)?;
            self.open = Some((number, page.lines().map(str::to_owned).collect()));
        }
        let (_, lines) = self.open.as_ref()?;
        let index = lines.binary_search_by(|json| key_of(json).cmp(&wanted)).ok()?;
        Some(&lines[index])
    }
}

/// `namespace/name`: the order in which an API server lists.
pub(crate) fn key(namespace: Option<&str>, name: &str) -> String {
    namespace.map_or_else(|| name.to_owned(), |namespace| format!("{namespace}/{name}"))
}

pub(super) fn key_of(json: &str) -> String {
    #[derive(Default, Deserialize)]
    struct Object {
        metadata: Metadata,
    }
    #[derive(Default, Deserialize)]
    struct Metadata {
        namespace: Option<String>,
        name: String,
    }
    let Object { metadata } = serde_json::from_str(json).unwrap_or_default();
    key(metadata.namespace.as_deref(), &metadata.name)
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use upcheck_core::coverage::{Query, State};
    use upcheck_core::selection::Selection;

    use super::*;
    use crate::intake::Intake;
    use crate::snapshot::Records;

    #[test]
    fn every_object_is_found_on_whichever_page_it_is() {
        let object = |number: usize| {
            let metadata = json!({"namespace": "shop", "name": format!("{number:04}")});
            json!({"metadata": metadata, "pad": "x".repeat(20_000)}).to_string()
        };
        let intake = Intake::new(Default::default(), Default::default());
        let listing = Listing {
            query: Query::everything("pods".parse().unwrap()),
            namespaced: true,
            fields: Selection::ALL,
            records: Records::of(State::Complete, (1..300).step_by(2).map(object), &intake),
        };
        let mut finder = Finder::new(&listing);
        assert!(finder.pages.iter().count() > 1);
        for number in 0..302 {
            let name = format!("{number:04}");
            let found = finder.find(Some("shop"), &name).map(key_of);
            assert_eq!(found, (number % 2 == 1 && number < 300).then(|| format!("shop/{name}")));
        }
    }
}
