//! Chooses the proxy for a request. It follows the rules of Go, like kubectl, Docker and cosign.

use std::env;
use std::net::IpAddr;

use ipnet::IpNet;
use reqwest::Url;
use upcheck_core::hosts::is_loopback;

/// Its URL may hold a password, so it is never shown whole.
#[derive(Clone)]
pub(crate) struct Proxy(pub Url);

impl Proxy {
    /// `source` says where the URL was written.
    pub(crate) fn parse(text: &str, source: &str) -> Result<Self, String> {
        let invalid = || {
            format!(
                "{source} is not a valid proxy URL: start it with http://, https:// or socks5://, and \
                 percent-encode its password"
            )
        };
        let mut url = Url::parse(text).ok().filter(Url::has_host).ok_or_else(invalid)?;
        match url.scheme() {
            "http" | "https" => {}
            // With both schemes, Go lets the proxy resolve host names.
            "socks5" | "socks5h" => (url.set_scheme("socks5h"))
                .and_then(|()| url.set_port(url.port().or(Some(1080))))
                .map_err(|()| invalid())?,
            _ => return Err(invalid()),
        }
        Ok(Self(url))
    }

    pub(crate) fn from_environment(target: &Url) -> Result<Option<Self>, String> {
        Self::choose(target, |name| env::var(name).ok())
    }

    fn choose(
        target: &Url,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Option<Self>, String> {
        let read = |name: &str| {
            let spellings = [name.to_owned(), name.to_lowercase()];
            spellings.iter().filter_map(|name| variable(name)).find(|text| !text.trim().is_empty())
        };
        let name = if target.scheme() == "https" { "HTTPS_PROXY" } else { "HTTP_PROXY" };
        let Some(text) = read(name) else { return Ok(None) };
        let host = target.host_str().unwrap_or_default().trim_matches(['[', ']']);
        let port = target.port_or_known_default().unwrap_or_default();
        let exceptions = read("NO_PROXY").unwrap_or_default().to_lowercase();
        if is_loopback(host) || exceptions.split(',').any(|it| covers(it.trim(), host, port)) {
            return Ok(None);
        }
        let scheme = if text.contains("://") { "" } else { "http://" };
        Self::parse(&format!("{scheme}{}", text.trim()), name).map(Some)
    }
}

/// Whether one entry of `NO_PROXY` covers a host. An entry that is not valid covers nothing.
fn covers(entry: &str, host: &str, port: u16) -> bool {
    let address = host.parse::<IpAddr>().ok().map(|address| address.to_canonical());
    if let Ok(range) = entry.parse::<IpNet>() {
        return address.is_some_and(|address| range.contains(&address));
    }
    let (name, own_port) = match entry.rsplit_once(':') {
        Some((name, port)) if entry.parse::<IpAddr>().is_err() => {
            (name.trim_matches(['[', ']']), port)
        }
        _ => (entry, ""),
    };
    let is_named = match (address, name.strip_prefix("*.").or(name.strip_prefix('.'))) {
        (Some(address), _) => name.parse().is_ok_and(|own: IpAddr| own.to_canonical() == address),
        (None, Some(domain)) => host.ends_with(&format!(".{domain}")),
        (None, None) => !name.is_empty() && format!(".{host}").ends_with(&format!(".{name}")),
    };
    entry == "*" || is_named && (own_port.is_empty() || own_port == port.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(target: &str, variables: &[(&str, &str)]) -> Result<Option<String>, String> {
        let variable = |name: &str| Some(variables.iter().find(|it| it.0 == name)?.1.to_owned());
        Ok(Proxy::choose(&target.parse().unwrap(), variable)?.map(|proxy| proxy.0.to_string()))
    }

    #[test]
    fn an_exception_covers_its_hosts_and_no_look_alike() {
        for (exceptions, covered, missed) in [
            ("corp.test", "a.corp.test", "acorp.test"),
            (" Corp.test ,,", "CORP.test", "corp.test.example"),
            (".corp.test", "a.b.corp.test", "corp.test"),
            ("*.corp.test", "a.corp.test", "corp.test"),
            ("corp.test:443", "corp.test", "corp.test:6443"),
            ("10.0.0.0/8", "10.1.2.3", "11.0.0.1"),
            ("10.0.0.1:6443", "10.0.0.1:6443", "10.0.0.1"),
            ("0.1,10.0.0.2", "10.0.0.2", "10.0.0.1"),
            ("fd00::1", "[fd00:0::1]", "[fd00::2]"),
            ("[fd00::1]:6443", "[fd00::1]:6443", "[fd00::1]"),
            ("fd00::/8", "[fd00::9]", "[fe00::9]"),
            ("<local>,10.0.0.0/99,a.test b.test,:443,", "localhost", "a.test."),
        ] {
            let variables = [("HTTPS_PROXY", "p:1"), ("no_proxy", exceptions)];
            let is_direct = |host| choose(&format!("https://{host}"), &variables) == Ok(None);
            assert!(is_direct(covered) && !is_direct(missed), "{exceptions}");
        }
    }

    #[test]
    fn each_scheme_has_its_variable_and_a_bad_one_is_not_quoted() {
        let variables = [("HTTPS_PROXY", ""), ("https_proxy", "socks5://p"), ("HTTP_PROXY", "q:1")];
        assert_eq!(choose("https://a", &variables), Ok(Some("socks5h://p:1080".to_owned())));
        assert_eq!(choose("http://a", &variables), Ok(Some("http://q:1/".to_owned())));
        assert_eq!(choose("https://a", &variables[2..]), Ok(None));
        let error = choose("https://a", &[("HTTPS_PROXY", "http://u:PLANTED#1@p")]).unwrap_err();
        assert!(error.starts_with("HTTPS_PROXY is not") && !error.contains("PLANTED"));
    }
}
