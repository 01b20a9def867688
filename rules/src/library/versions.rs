//! Kubernetes' library of semantic versions.

use cel::common::types::{CelBool, CelInt, CelString};
use cel::{Env, ExecutionError, add_member_overload, add_overload};
use semver::{BuildMetadata, Version};

use super::Declared;

/// Without its build metadata, which does not count in a comparison.
#[derive(Debug, Clone, PartialEq)]
struct Semver(Version);

opaque!(Semver, "kubernetes.Semver");

pub fn register(env: &mut Env) -> Declared {
    add_overload!(env, fn strict: (CelString) -> Result<Semver>, name = "semver")?;
    add_overload!(env, fn parse: (CelString, CelBool) -> Result<Semver>, name = "semver")?;
    add_overload!(env, fn is_strict: (CelString) -> CelBool, name = "isSemver")?;
    add_overload!(env, fn is_semver: (CelString, CelBool) -> CelBool)?;
    add_member_overload!(env, fn major: (Semver) -> CelInt)?;
    add_member_overload!(env, fn minor: (Semver) -> CelInt)?;
    add_member_overload!(env, fn patch: (Semver) -> CelInt)?;
    comparisons!(env, Semver, 0)
}

/// Drops a `v` and leading zeros, and adds the numbers that are left out.
fn normalized(text: &str) -> String {
    let text = text.strip_prefix('v').unwrap_or(text);
    let (numbers, suffix) = text.split_at(text.find(['-', '+']).unwrap_or(text.len()));
    let number = |it: &str| it.parse::<u64>().map_or(it.to_owned(), |it| it.to_string());
    let mut numbers = Vec::from_iter(numbers.split('.').map(number));
    if suffix.is_empty() {
        numbers.resize(numbers.len().max(3), "0".to_owned());
    }
    numbers.join(".") + suffix
}

fn parse(text: &CelString, normalize: &CelBool) -> Result<Semver, ExecutionError> {
    let text = if *normalize.inner() { normalized(text) } else { text.to_string() };
    let version =
        Version::parse(&text).map_err(|why| ExecutionError::function_error("semver", why))?;
    Ok(Semver(Version { build: BuildMetadata::EMPTY, ..version }))
}

fn strict(text: &CelString) -> Result<Semver, ExecutionError> {
    parse(text, &false.into())
}

fn is_strict(text: &CelString) -> CelBool {
    strict(text).is_ok().into()
}

fn is_semver(text: &CelString, normalize: &CelBool) -> CelBool {
    parse(text, normalize).is_ok().into()
}

fn major(own: &Semver) -> CelInt {
    own.0.major.cast_signed().into()
}

fn minor(own: &Semver) -> CelInt {
    own.0.minor.cast_signed().into()
}

fn patch(own: &Semver) -> CelInt {
    own.0.patch.cast_signed().into()
}
