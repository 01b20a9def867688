//! `[mirrors]`: where plugins are pulled from, if not from the registry that their reference names.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::reference::{Prefix, Reference, Repository};

#[derive(Debug, Clone, Default, Deserialize)]
pub struct Mirrors(BTreeMap<Prefix, Prefix>);

impl Mirrors {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let mut prefixes = self.0.keys().chain(self.0.values());
        match prefixes.any(|prefix| prefix.as_str().is_empty()) {
            true => Err("[mirrors]: `*` cannot be used here: name each registry"),
            false => Ok(()),
        }
    }

    /// The repository with its longest matching prefix replaced. If none matches, it is unchanged.
    pub fn locate(&self, repo: &Repository) -> Result<Repository, String> {
        let matching = self.0.iter().filter(|(prefix, _)| prefix.holds(repo));
        let Some((prefix, mirror)) = matching.max_by_key(|(prefix, _)| prefix.as_str().len())
        else {
            return Ok(repo.clone());
        };
        let name = format!("{repo}/").replacen(prefix.as_str(), mirror.as_str(), 1);
        (Reference::explicit(name.trim_end_matches('/')).map(|it| it.repository))
            .map_err(|_| format!("[mirrors]: the mirror of {repo} needs a path after its host"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_prefix_is_replaced_and_a_look_alike_is_not() {
        let mirrors: Mirrors = toml::from_str(
            "'a.io' = 'm.io:5000/a'\n'a.io/team' = 'n.io'\n'B.io:443/x' = 'n.io/y/'",
        )
        .unwrap();
        let locate = |name| mirrors.locate(&Reference::explicit(name).unwrap().repository);
        for (name, expected) in [
            ("a.io/p", "m.io:5000/a/p"),
            ("a.io/team/p", "n.io/p"),
            ("a.io/teams/p", "m.io:5000/a/teams/p"),
            ("b.io/x", "n.io/y"),
            ("a.io.example/p", "a.io.example/p"),
        ] {
            assert_eq!(locate(name).unwrap().to_string(), expected);
        }
        assert!(locate("a.io/team").unwrap_err().contains("needs a path"));
        assert!(mirrors.check().is_ok());
        assert!(toml::from_str::<Mirrors>("'*' = 'm.io'").unwrap().check().is_err());
    }
}
