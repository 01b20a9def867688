//! Kubernetes' library of URLs. It takes an absolute URL or an absolute path, and changes no part.

use std::collections::{BTreeMap, HashMap};

use cel::common::types::{CelBool, CelMap, CelMapKey, CelString};
use cel::common::value::Val;
use cel::{Env, ExecutionError, add_member_overload, add_overload};

use super::patterns::compiled;
use super::{Declared, strings};

const URL: &str = concat!(
    r"^(?:(?<scheme>[A-Za-z][A-Za-z0-9+.-]*):",
    r"(?://(?:[^/?#\s]*@)?(?<host>(?<name>\[[^\]/]*\]|[^/?#:\s\[\]\\^`{|}]*)(?::(?<port>\d*))?)|[^/?#][^?#]*)?)?",
    r"(?<path>/[^?#]*)?(?:\?(?<query>[^#]*))?(?:#.*)?$",
);

#[derive(Debug, Clone, PartialEq)]
struct Url(BTreeMap<&'static str, String>);

opaque!(Url, "kubernetes.URL");

pub fn register(env: &mut Env) -> Declared {
    add_overload!(env, fn url: (CelString) -> Result<Url>)?;
    add_overload!(env, fn is_url: (CelString) -> CelBool, name = "isURL")?;
    add_member_overload!(env, fn get_scheme: (Url) -> CelString)?;
    add_member_overload!(env, fn get_host: (Url) -> CelString)?;
    add_member_overload!(env, fn get_hostname: (Url) -> CelString)?;
    add_member_overload!(env, fn get_port: (Url) -> CelString)?;
    add_member_overload!(env, fn get_escaped_path: (Url) -> CelString)?;
    add_member_overload!(env, fn get_query: (Url) -> CelMap)
}

fn url(text: &CelString) -> Result<Url, ExecutionError> {
    let bad_escape = compiled(r"^[^?]*%(?:[^0-9A-Fa-f]|.[^0-9A-Fa-f]|.?$)")?;
    let parts = (compiled(URL)?.captures(text))
        .filter(|it| it.name("scheme").is_some() || text.starts_with('/'))
        .filter(|_| !text.contains(|c: char| c.is_ascii_control()) && !bad_escape.is_match(text))
        .ok_or_else(|| ExecutionError::function_error("url", "the text is not an absolute URL"))?;
    let part = |name| (name, parts.name(name).map_or("", |it| it.as_str()).to_owned());
    Ok(Url(["scheme", "host", "name", "port", "path", "query"].map(part).into()))
}

pub fn is_url(text: &CelString) -> CelBool {
    url(text).is_ok().into()
}

fn get_scheme(url: &Url) -> CelString<'static> {
    url.0["scheme"].to_ascii_lowercase().into()
}

fn get_host(url: &Url) -> CelString<'static> {
    url.0["host"].clone().into()
}

fn get_hostname(url: &Url) -> CelString<'static> {
    url.0["name"].trim_matches(['[', ']']).to_owned().into()
}

fn get_port(url: &Url) -> CelString<'static> {
    url.0["port"].clone().into()
}

fn get_escaped_path(url: &Url) -> CelString<'static> {
    let escaped = |byte: u8| match byte.is_ascii_graphic() && !br#""<>\^`{|}"#.contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    String::from_iter(url.0["path"].bytes().map(escaped)).into()
}

fn get_query(url: &Url) -> CelMap<'static> {
    let mut query: HashMap<String, Vec<String>> = HashMap::new();
    for (key, value) in form_urlencoded::parse(url.0["query"].as_bytes()).into_owned() {
        query.entry(key).or_default().push(value);
    }
    let entry = |(key, all)| (CelMapKey::from(key), Box::new(strings(all)) as Box<dyn Val>);
    HashMap::from_iter(query.into_iter().map(entry)).into()
}
