//! Says in words what a plugin reads, and how an update changes that.

use upcheck_core::coverage::{Query, Scope};
use upcheck_core::facts::LookupKind;
use upcheck_core::manifest::{Need, NeedSource};
use upcheck_core::text::join;

pub const LOOKUP_WARNING: &str =
    "Through lookups, it can pass what it reads to the hosts that you allow.";

pub fn need(need: &Need) -> String {
    let fields = if need.is_lookup() { String::new() } else { format!(": {}", fields(need)) };
    let when = if need.before { ", before the upgrade" } else { "" };
    format!("{need}{when}{}{fields}", if need.optional { " (optional)" } else { "" })
}

fn fields(need: &Need) -> String {
    let hides_data = |query: &Query| {
        query.resource.is_core("secrets")
            || query.resource.is_core("configmaps") && !query.keeps_configmap_data()
    };
    match need.fields.described() {
        None if !queries(need).is_empty() && queries(need).iter().all(hides_data) => {
            "every field except the data".to_owned()
        }
        None => "every field".to_owned(),
        Some(paths) if paths.is_empty() => "names only".to_owned(),
        Some(paths) => join(paths),
    }
}

fn queries(need: &Need) -> &[Query] {
    match &need.source {
        NeedSource::Objects(queries) => queries,
        _ => &[],
    }
}

/// A line with `+` for what is asked and not granted, and one with `-` for a grant that is no longer
/// used in full.
pub fn changes(granted: &[Need], asked: &[Need]) -> Vec<String> {
    let mut lines = Vec::new();
    for new in asked.iter().filter(|new| !new.is_within(granted)) {
        lines.push(match closest(new, granted) {
            Some(excess) => format!("+ {}", excess.widened(new)),
            None => match (hosts(new, asked), hosts(new, granted)) {
                (Some(now), Some(was)) => format!("+ url lookups: now {now}, was {was}"),
                _ => format!("+ {} (new)", need(new)),
            },
        });
    }
    let is_wider = !lines.is_empty();
    for old in granted.iter().filter(|old| !old.is_within(asked)) {
        lines.push(match closest(old, asked) {
            Some(excess) => format!("- {}", excess.narrowed(old)),
            None => match (hosts(old, asked), hosts(old, granted)) {
                (Some(now), Some(was)) => format!("- url lookups: now {now}, was {was}"),
                _ => format!("- {} (no longer read)", need(old)),
            },
        });
    }
    lines.dedup();
    if is_wider && asked.iter().any(Need::is_lookup) {
        lines.push(LOOKUP_WARNING.to_owned());
    }
    lines
}

/// Where these needs may look up URLs. `None` if they do not, or if `own` is not such a lookup.
fn hosts(own: &Need, needs: &[Need]) -> Option<String> {
    let is_url = |need: &Need| need.source == NeedSource::Lookup(LookupKind::Url);
    let lookups = Vec::from_iter(needs.iter().filter(|need| is_url(need)));
    (is_url(own) && !lookups.is_empty()).then(|| {
        if lookups.iter().any(|need| need.hosts.is_empty()) {
            return "at any allowed host".to_owned();
        }
        format!("at {}", join(lookups.iter().flat_map(|it| &it.hosts).map(ToString::to_string)))
    })
}

/// What one need reads beyond another need of the same source.
struct Excess<'a> {
    other: &'a Need,
    /// Its own scope and the other's, if it has objects that the other lacks.
    scopes: Option<[&'a Scope; 2]>,
    has_more_fields: bool,
}

/// `None` if no other need reads the same source, or if scope and fields do not tell them apart.
fn closest<'a>(own: &'a Need, others: &'a [Need]) -> Option<Excess<'a>> {
    let excess = |other: &'a Need| {
        let scopes = match (queries(own), queries(other)) {
            ([], []) if own.source == other.source && !own.is_lookup() => None,
            ([first, ..], [theirs, ..]) if resources(own) == resources(other) => {
                Some([&first.scope, &theirs.scope]).filter(|[own, theirs]| !theirs.contains(own))
            }
            _ => return None,
        };
        Some(Excess { other, scopes, has_more_fields: !other.fields.contains(&own.fields) })
    };
    let size = |it: &Excess| (it.scopes.is_some(), it.has_more_fields);
    others.iter().filter_map(excess).min_by_key(size).filter(|it| size(it) != (false, false))
}

impl Excess<'_> {
    fn widened(&self, new: &Need) -> String {
        let (now, was) = (fields(new), fields(self.other));
        let more = match self.extra_fields(new) {
            Some(extra) => format!("now also {extra}"),
            None => format!("now {now}, was {was}"),
        };
        match self.scopes {
            None => format!("{new}: {more}"),
            Some([now_of, was_of]) => {
                let fields = if self.has_more_fields { more } else { now };
                let [now_of, was_of] = [now_of, was_of].map(objects);
                format!("{}: now {now_of}, was {was_of}; {fields}", resources(new))
            }
        }
    }

    fn narrowed(&self, old: &Need) -> String {
        let scope =
            self.scopes.map(|[was, now]| format!("now {}, was {}", objects(now), objects(was)));
        let fewer = self.has_more_fields.then(|| match self.extra_fields(old) {
            Some(extra) => format!("no longer {extra}"),
            None => format!("now {}, was {}", fields(self.other), fields(old)),
        });
        let name = if scope.is_some() { resources(old) } else { old.to_string() };
        format!("{name}: {}", Vec::from_iter(scope.into_iter().chain(fewer)).join("; "))
    }

    /// `None` if it reads every field.
    fn extra_fields(&self, own: &Need) -> Option<String> {
        let lacking = self.other.fields.lacks(&own.fields);
        // A filtered field is described by its path, and then its filter in brackets.
        let is_lacking = |field: &String| {
            lacking.iter().any(|path| field == path || field.starts_with(&format!("{path} (")))
        };
        Some(join(own.fields.described()?.into_iter().filter(is_lacking)))
    }
}

fn resources(need: &Need) -> String {
    let names = queries(need).iter().map(|query| query.resource.unversioned().to_string());
    Vec::from_iter(names).join(" or ")
}

fn objects(scope: &Scope) -> String {
    match (scope.is_everything(), scope.names.is_empty()) {
        (true, _) => "all of them".to_owned(),
        (false, true) => format!("only those {scope}"),
        (false, false) => format!("only {scope}"),
    }
}

#[cfg(test)]
mod tests {
    use upcheck_core::manifest::Manifest;

    use super::*;

    /// Needs are separated by `|`.
    fn needs(text: &str) -> Vec<Need> {
        let tables = text.split_terminator('|').enumerate();
        let tables = tables.map(|(index, need)| format!("needs.n{index} = {{{need}}}\n"));
        let text =
            format!("id = 'a'\nversion = '1'\ndescription = ''\n{}", String::from_iter(tables));
        Manifest::parse(&text, "").unwrap().needs.into_values().collect()
    }

    #[test]
    fn a_change_names_what_was_read_before() {
        let pods = |more: &str| format!("resource = 'pods', {more}");
        for (old, new, expected) in [
            (pods("fields = []"), pods("fields = []"), ""),
            (
                pods("fields = [], labels = 'tier=prod'"),
                pods("fields = []"),
                "+ pods: now all of them, was only those with tier=prod; names only",
            ),
            (
                pods("fields = []"),
                pods("fields = [], names = ['a'], namespace = 'b'"),
                "- pods: now only a in b, was all of them",
            ),
            (
                pods("fields = ['a', 'b']"),
                pods("fields = ['b', 'c']"),
                "+ pods: now also c\n- pods: no longer a",
            ),
            (pods("fields = ['a']"), pods("optional = true"), "+ pods: now every field, was a"),
            (
                pods("fields = ['a'], namespace = 'x'") + "|" + &pods("fields = ['b']"),
                pods("fields = ['b', 'a']"),
                "+ pods: now also a",
            ),
            (
                pods("fields = []"),
                "resource = 'secrets'".to_owned(),
                "+ secrets: every field except the data (new)\n- pods: names only (no longer read)",
            ),
            (
                "fact = 'planned', fields = ['a']".to_owned(),
                "fact = 'planned', fields = ['a', 'b']".to_owned(),
                "+ planned: now also b",
            ),
        ] {
            assert_eq!(changes(&needs(&old), &needs(&new)).join("\n"), expected);
        }
    }

    #[test]
    fn a_change_of_hosts_names_both() {
        let (one, any) = (needs("lookup = 'url', hosts = ['a']"), needs("lookup = 'url'"));
        assert_eq!(changes(&one, &any)[0], "+ url lookups: now at any allowed host, was at a");
        assert_eq!(changes(&any, &one), ["- url lookups: now at a, was at any allowed host"]);
        assert_eq!(changes(&[], &one)[0], "+ url lookups at a (new)");
    }

    #[test]
    fn wider_access_beside_a_lookup_is_warned_of() {
        let (lookup, both) = ("lookup = 'image'", "lookup = 'image' | resource = 'pods'");
        for (old, new, warns) in [
            ("", lookup, true),
            (lookup, both, true),
            (both, lookup, false),
            ("", "resource = 'pods'", false),
        ] {
            let lines = changes(&needs(old), &needs(new));
            assert_eq!(lines.iter().any(|line| line == LOOKUP_WARNING), warns, "{old} to {new}");
        }
    }
}
