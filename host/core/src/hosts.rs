//! The hosts beside the cluster that upcheck may contact, and how.

use std::fmt;
use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// `HOST`, `HOST:PORT` or `*.DOMAIN`. With no port it matches every port.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct HostPattern {
    name: String,
    port: Option<u16>,
}

/// One table under `[hosts]`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct HostSettings {
    /// PEM certificates to trust beside the system's.
    pub ca_file: Option<PathBuf>,
    pub plain_http: bool,
    /// Plugins and snapshots get its documents as they are, without redaction.
    pub reveal_documents: bool,
}

/// Where the API of `docker.io` is served.
pub const DOCKER_HUB_API: &str = "registry-1.docker.io";

impl HostPattern {
    pub fn matches(&self, host: &str, port: u16) -> bool {
        let fits = match self.name.strip_prefix('*') {
            Some(domain) => host.ends_with(domain),
            None => self.name == host || (&*self.name, host) == ("docker.io", DOCKER_HUB_API),
        };
        fits && self.port.is_none_or(|own| own == port)
    }

    /// Whether it matches every host that `other` does.
    pub fn contains(&self, other: &Self) -> bool {
        let fits = match self.name.strip_prefix('*') {
            Some(domain) => other.name.ends_with(domain),
            None => self.name == other.name,
        };
        fits && (self.port.is_none() || self.port == other.port)
    }
}

impl FromStr for HostPattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, port) = match text.rsplit_once(':').filter(|_| !text.ends_with(']')) {
            Some((name, port)) => (name, port.parse().ok().map(Some)),
            None => (text, Some(None)),
        };
        let is_label = |label: &str| {
            !label.is_empty()
                && label.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        let is_valid = match name.strip_prefix('[').and_then(|name| name.strip_suffix(']')) {
            Some(address) => address.parse::<IpAddr>().is_ok(),
            None => name.strip_prefix("*.").unwrap_or(name).split('.').all(is_label),
        };
        // The text is not quoted: it may be a URL with a password.
        (port.filter(|_| is_valid))
            .map(|port| Self { name: name.to_ascii_lowercase(), port })
            .ok_or_else(|| {
                "write a host as mirror.example, mirror.example:5000 or *.example".into()
            })
    }
}

impl fmt::Display for HostPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}

string_conversions!(HostPattern);

/// The environment variable that holds this host's token. A dot becomes `_`, and a hyphen `__`. A host
/// that would then share its variable with another, such as `a_b.example`, has none.
pub fn token_variable(host: &str) -> Option<String> {
    let is_plain = |label: &str| {
        !(label.is_empty() || label.starts_with('-') || label.ends_with('-'))
            && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let name = host.to_ascii_uppercase().replace('-', "__").replace('.', "_");
    host.split('.').all(is_plain).then(|| format!("UPCHECK_TOKEN_{name}"))
}

pub fn is_loopback(host: &str) -> bool {
    let host = host.trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_hosts_share_a_token_variable() {
        assert_eq!(token_variable("my-cal.example").unwrap(), "UPCHECK_TOKEN_MY__CAL_EXAMPLE");
        assert_eq!(token_variable("my.cal.example").unwrap(), "UPCHECK_TOKEN_MY_CAL_EXAMPLE");
        let mut hosts = vec![String::new()];
        let mut owners = std::collections::BTreeMap::new();
        for _ in 0..7 {
            let longer = |host: &String| ["a", ".", "-", "_"].map(|end| format!("{host}{end}"));
            hosts = hosts.iter().flat_map(longer).collect();
            for host in &hosts {
                let rival = token_variable(host).and_then(|it| owners.insert(it, host.clone()));
                assert_eq!(rival, None, "{host}");
            }
        }
    }

    #[test]
    fn a_pattern_matches_its_host_and_no_look_alike() {
        for (pattern, host, port, expected) in [
            ("Mirror.example", "mirror.example", 5000, true),
            ("mirror.example", "a.mirror.example", 443, false),
            ("mirror.example:5000", "mirror.example", 443, false),
            ("*.example.com", "a.b.example.com", 443, true),
            ("*.example.com", "badexample.com", 443, false),
            ("*.example.com", "example.com", 443, false),
            ("docker.io", "registry-1.docker.io", 443, true),
            ("docker.io", "auth.docker.io", 443, false),
            ("[::1]:5000", "[::1]", 5000, true),
        ] {
            let pattern: HostPattern = pattern.parse().unwrap();
            assert_eq!(pattern.matches(host, port), expected, "{pattern} {host}");
        }
        for bad in ["", "*", "https://a", "a/b", "a:", "a:70000", "u@a", "*a.b", "::1"] {
            assert!(bad.parse::<HostPattern>().is_err(), "{bad}");
        }
    }
}
