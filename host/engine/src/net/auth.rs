//! Answers a registry's challenge with the credentials that Docker would use.

use std::env;
use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use docker_credential::{CredentialRetrievalError as Error, DockerCredential};
use http::{HeaderValue, Method, header};
use reqwest::Url;
use serde::Deserialize;
use upcheck_core::limits::{Limits, exceeded};

use super::http::Response;
use super::{Failure, Http, Request};

/// What `config.json` and its helpers have for a registry. Helpers' output is never passed on.
pub async fn credential(
    registry: &str,
    limits: &Limits,
) -> Result<Option<DockerCredential>, Failure> {
    let folder = env::var_os("DOCKER_CONFIG").filter(|folder| !folder.is_empty());
    let folder = folder.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".docker")));
    let path = folder.unwrap_or_default().join("config.json");
    let failed = |why: &str| Failure::Failed(format!("{}: {why}", path.display()));
    let file = match File::open(&path) {
        Ok(file) => BufReader::new(file),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(failed(&error.to_string())),
    };
    let server = match registry {
        "docker.io" => "https://index.docker.io/v1/".to_owned(),
        other => other.to_owned(),
    };
    let asking = tokio::task::spawn_blocking(move || {
        docker_credential::get_credential_from_reader(file, &server)
    });
    let Ok(Ok(found)) = tokio::time::timeout(limits.request_timeout.0, asking).await else {
        let over = exceeded("request-timeout", limits.request_timeout);
        return Err(failed(&format!("the wait for its credential helper is {over}")));
    };
    match found {
        Ok(credential) => Ok(Some(credential)),
        Err(Error::NoCredentialConfigured) => Ok(None),
        Err(Error::HelperFailure { stdout, .. }) if stdout.contains("not found") => Ok(None),
        Err(Error::HelperFailure { helper, .. }) => {
            Err(failed(&format!("{helper} failed: see why with `echo {registry} | {helper} get`")))
        }
        Err(Error::HelperCommunicationError | Error::MalformedHelperResponse) => {
            Err(failed("its credential helper does not start or answer: install it on PATH"))
        }
        Err(_) => Err(failed(&format!("it is not valid: run `docker login {registry}`"))),
    }
}

/// The `Authorization` that meets the challenge of a 401, if one can be had.
pub async fn answer(
    http: &Http,
    refusal: &Response,
    scope: &str,
    credential: Option<&DockerCredential>,
    limits: &Limits,
) -> Result<Option<HeaderValue>, Failure> {
    let headers = refusal.headers.get_all(header::WWW_AUTHENTICATE).iter();
    let challenges: Vec<_> = (headers.filter_map(|value| value.to_str().ok()))
        .flat_map(|text| http_auth::parse_challenges(text).unwrap_or_default())
        .collect();
    let Some(bearer) = challenges.iter().find(|it| it.scheme.eq_ignore_ascii_case("bearer")) else {
        return Ok(credential.and_then(basic));
    };
    let parameter = |name: &str| {
        let found = bearer.params.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.to_unescaped())
    };
    let Some(realm) = parameter("realm").and_then(|realm| Url::parse(&realm).ok()) else {
        return Ok(None);
    };
    let mut asked = vec![("scope", scope.to_owned())];
    asked.extend(parameter("service").map(|service| ("service", service)));

    let mut request = Request::new(Method::GET, realm, limits.registry_response());
    if let Some(DockerCredential::IdentityToken(token)) = credential {
        let form = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(asked)
            .extend_pairs([("grant_type", "refresh_token"), ("client_id", "upcheck")])
            .append_pair("refresh_token", token)
            .finish();
        request = Request { method: Method::POST, body: form.into(), ..request }
            .with(header::CONTENT_TYPE, "application/x-www-form-urlencoded");
    } else {
        request.url.query_pairs_mut().extend_pairs(asked);
        request.headers.extend(credential.and_then(basic).map(|it| (header::AUTHORIZATION, it)));
    }
    let response = http.send(request).await.map_err(|failure| match failure {
        Failure::NotAllowed(_) => Failure::Failed(format!("the token service {failure}")),
        other => other,
    })?;

    #[derive(Deserialize, Default)]
    struct Grant {
        token: Option<String>,
        access_token: Option<String>,
    }
    let grant: Grant = serde_json::from_slice(&response.success()?.body).unwrap_or_default();
    let token = grant.token.filter(|token| !token.is_empty()).or(grant.access_token);
    Ok(token.and_then(|token| secret(format!("Bearer {token}"))))
}

fn basic(credential: &DockerCredential) -> Option<HeaderValue> {
    let DockerCredential::UsernamePassword(user, password) = credential else { return None };
    secret(format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}"))))
}

fn secret(text: String) -> Option<HeaderValue> {
    let mut value = HeaderValue::try_from(text).ok()?;
    value.set_sensitive(true);
    Some(value)
}
