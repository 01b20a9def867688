//! Lists and counts for messages.

use std::fmt::Display;

/// The first three items, and how many others there are.
///
/// ```
/// use upcheck_sdk::text::list;
///
/// assert_eq!(list(["a"]), "a");
/// assert_eq!(list(["a", "b", "c"]), "a, b and c");
/// assert_eq!(list(["a", "b", "c", "d", "e"]), "a, b, c and 2 more");
/// ```
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    list_up_to(3, items)
}

/// Like [`list`], but names every item.
pub fn list_all(items: impl IntoIterator<Item = impl Display>) -> String {
    list_up_to(usize::MAX, items)
}

/// Like [`list`], but names up to `most` items.
pub fn list_up_to(most: usize, items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = items.into_iter();
    let named = items.by_ref().take(most).map(|item| item.to_string()).collect();
    join(named, items.count())
}

fn join(mut words: Vec<String>, more: usize) -> String {
    words.extend((more > 0).then(|| format!("{more} more")));
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
}

/// A number, followed by the singular or the plural.
///
/// ```
/// use upcheck_sdk::text::count;
///
/// assert_eq!(count(1, "pod", "pods"), "1 pod");
/// assert_eq!(count(2, "pod runs", "pods run"), "2 pods run");
/// ```
pub fn count(number: impl Display, singular: &str, plural: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { singular } else { plural })
}
