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

use super::http::HttpResponse;
use super::{HttpClient, HttpRequest, RequestError};

/// Reads `config.json`, or runs the credential helper that it names. A helper's output is never shown.
pub(crate) async fn credential(
    registry: &str,
    limits: &Limits,
) -> Result<Option<DockerCredential>, RequestError> {
    let folder = env::var_os("DOCKER_CONFIG").filter(|folder| !folder.is_empty());
    let folder = folder.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".docker")));
    let path = folder.unwrap_or_default().join("config.json");
    let failed = |why: &str| RequestError::Failed(format!("{}: {why}", path.display()));
    let file = match File::open(&path) {
        Ok(file) => BufReader::new(file),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(failed(&error.to_string())),
    };
    let server = match registry {
        "docker.io" => "https://index.docker.io/v1/".to_owned(),
        other => other.to_owned(),
    };
    let reading = tokio::task::spawn_blocking(move || {
        docker_credential::get_credential_from_reader(file, &server)
    });
    let Ok(Ok(found)) = tokio::time::timeout(limits.request_timeout.0, reading).await else {
        let over = exceeded("request-timeout", limits.request_timeout);
        return Err(failed(&format!("the wait for its credential helper is {over}")));
    };
    match found {
        Ok(credential) => Ok(Some(credential)),
        Err(Error::NoCredentialConfigured) => Ok(None),
        // The protocol of credential helpers has only this text to say that there is no entry.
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

/// The header `Authorization` that answers the challenge of a 401, if there is one.
pub(crate) async fn authorization(
    http: &HttpClient,
    unauthorized: &HttpResponse,
    scope: &str,
    credential: Option<&DockerCredential>,
    limits: &Limits,
) -> Result<Option<HeaderValue>, RequestError> {
    let headers = unauthorized.headers.get_all(header::WWW_AUTHENTICATE).iter();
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
    let mut parameters = vec![("scope", scope.to_owned())];
    parameters.extend(parameter("service").map(|service| ("service", service)));

    let mut request = HttpRequest::new(Method::GET, realm, limits.registry_response());
    if let Some(DockerCredential::IdentityToken(token)) = credential {
        let form = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(parameters)
            .extend_pairs([("grant_type", "refresh_token"), ("client_id", "upcheck")])
            .append_pair("refresh_token", token)
            .finish();
        request = HttpRequest { method: Method::POST, body: form.into(), ..request }
            .with(header::CONTENT_TYPE, "application/x-www-form-urlencoded");
    } else {
        request.url.query_pairs_mut().extend_pairs(parameters);
        request.headers.extend(credential.and_then(basic).map(|it| (header::AUTHORIZATION, it)));
    }
    let response = http.send(request).await.map_err(|error| match error {
        RequestError::HostNotAllowed(_) => {
            RequestError::Failed(format!("the token service {error}"))
        }
        other => other,
    })?;

    #[derive(Deserialize, Default)]
    struct TokenResponse {
        token: Option<String>,
        access_token: Option<String>,
    }
    let grant: TokenResponse =
        serde_json::from_slice(&response.success()?.body).unwrap_or_default();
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
