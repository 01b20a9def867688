//! Version ranges as Helm reads them: with Masterminds/semver 3.4, quirks included.

use std::cmp::Ordering;

/// Alternatives, each a list of comparisons that must all hold.
pub struct Constraint<'a>(Vec<Vec<Comparison<'a>>>);

pub struct Semver<'a> {
    pub numbers: [u64; 3],
    /// Empty for a release.
    pub pre: &'a str,
}

struct Comparison<'a> {
    operator: &'a str,
    /// With zero for each number that is left out or a wildcard.
    bound: Semver<'a>,
    /// How many of its numbers are given.
    given: usize,
}

/// The longer ones first.
const OPERATORS: [&str; 11] = ["!=", ">=", "=>", "<=", "=<", "~>", "=", ">", "<", "~", "^"];

impl<'a> Constraint<'a> {
    /// `None` for what is no range. Helm installs no chart with such a one, on any cluster.
    pub fn parse(text: &'a str) -> Option<Self> {
        text.split("||").map(comparisons).collect::<Option<_>>().map(Self)
    }

    /// A pre-release matches only an alternative that names one.
    pub fn admits(&self, version: &Semver) -> bool {
        self.0.iter().any(|all| {
            (version.pre.is_empty() || all.iter().any(|one| !one.bound.pre.is_empty()))
                && all.iter().all(|one| one.holds(version))
        })
    }
}

fn comparisons(text: &str) -> Option<Vec<Comparison<'_>>> {
    let is_separator = |c: char| c == ',' || c.is_whitespace();
    let mut all: Vec<Comparison> = Vec::new();
    let mut words = text.split(is_separator).filter(|word| !word.is_empty());
    while let Some(word) = words.next() {
        let (operator, version) = if word == "-" {
            all.last_mut()?.operator = ">=";
            ("<=", "")
        } else {
            word.split_at(
                OPERATORS.iter().find(|it| word.starts_with(*it)).map_or(0, |it| it.len()),
            )
        };
        let version = if version.is_empty() { words.next()? } else { version };
        all.push(Comparison::parse(operator, version)?);
    }
    (!all.is_empty()).then_some(all)
}

impl<'a> Comparison<'a> {
    fn parse(operator: &'a str, text: &'a str) -> Option<Self> {
        let text = text.strip_prefix('v').unwrap_or(text).split('+').next()?;
        let (core, pre) = text.split_once('-').unwrap_or((text, ""));
        let (mut numbers, mut given) = ([0; 3], 0);
        for part in core.split('.').take_while(|part| !matches!(*part, "x" | "X" | "*")) {
            *numbers.get_mut(given)? = part.parse().ok()?;
            given += 1;
        }
        Some(Self { operator, bound: Semver { numbers, pre }, given })
    }

    fn holds(&self, version: &Semver) -> bool {
        let Self { operator, ref bound, given } = *self;
        let order = version.compare(bound);
        let leading = |count: usize| version.numbers[..count].cmp(&bound.numbers[..count]);
        match (operator, given) {
            (">=" | "=>", _) => order.is_ge(),
            ("<", _) => order.is_lt(),
            ("" | "=", 3) => order.is_eq(),
            ("!=", 3) => order.is_ne(),
            (">", 3) => order.is_gt(),
            ("<=" | "=<", 3) => order.is_le(),
            ("!=", 2) => leading(2).is_ne() || version.pre != bound.pre,
            // The bound of a bare wildcard is 0.0.0, and no Kubernetes has the major version 0.
            ("!=", _) => leading(1).is_ne(),
            (">", _) => leading(given.max(1)).is_gt(),
            ("<=" | "=<", _) => leading(given.max(1)).is_le(),
            ("^", _) => order.is_ge() && leading(1).is_eq(),
            (_, 3) if bound.numbers == [0; 3] => true,
            _ => order.is_ge() && leading(given.min(2)).is_eq(),
        }
    }
}

impl Semver<'_> {
    fn compare(&self, other: &Semver) -> Ordering {
        (self.numbers, self.pre.is_empty())
            .cmp(&(other.numbers, other.pre.is_empty()))
            .then_with(|| self.identifiers().cmp(other.identifiers()))
    }

    /// Numbers sort before words, as `Ok` does before `Err`.
    fn identifiers(&self) -> impl Iterator<Item = Result<u64, &str>> {
        self.pre.split('.').map(|part| part.parse().map_err(|_| part))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admits(range: &str, version: &str) -> Option<bool> {
        let version = Comparison::parse("", version).unwrap().bound;
        Constraint::parse(range).map(|constraint| constraint.admits(&version))
    }

    #[test]
    fn ranges_admit_what_they_do_in_helm() {
        for (range, admitted, refused) in [
            (">=1.22.0", "1.30.2+k3s1", "1.30.2-eks-a1"),
            (">= 1.22.0-0", "1.22.0-gke.1", "1.21.9"),
            (">=1.22.0-0 <1.30.0", "1.30.0-eks-a1", "1.30.1-eks-a1"),
            (">=1.22.0-0, <1.30.0-0", "1.29.9-eks-a1", "1.30.0-eks-a1"),
            ("<=1.30", "1.30.9", "1.31.0"),
            ("<=1.30.0", "1.30.0", "1.30.1"),
            (">1.30", "1.31.0", "1.30.9"),
            ("1.22 - 1.30", "1.30.9", "1.31.0"),
            ("1.29.x || ~v1.30.2", "1.30.3", "1.30.1"),
            ("^1.22.0-0", "1.37.0-gke.1", "1.21.0"),
            ("!=1.30", "1.31.0", "1.30.4"),
            ("1.30.2", "1.30.2", "1.30.3"),
            ("*", "1.30.2", "1.30.2-eks-a1"),
        ] {
            assert_eq!(admits(range, admitted), Some(true), "{range} with {admitted}");
            assert_eq!(admits(range, refused), Some(false), "{range} with {refused}");
        }
        for bad in ["", "latest", ">=", "- 1.30", "1.2.3.4", "1.22 ||"] {
            assert_eq!(admits(bad, "1.30.0"), None, "{bad}");
        }
    }
}
