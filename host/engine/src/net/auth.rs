//! Answers a registry's challenge.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use http::{HeaderValue, Method, header};
use reqwest::Url;
use serde::Deserialize;
use upcheck_core::limits::Limits;

use super::credentials::Credential;
use super::http::HttpResponse;
use super::{HttpClient, HttpRequest, RequestError};

/// The header `Authorization` that answers the challenge of a 401, if there is one. Without a
/// `scope`, it asks for the one that the challenge names.
pub(crate) async fn authorization(
    http: &HttpClient,
    unauthorized: &HttpResponse,
    scope: Option<&str>,
    credential: Option<&Credential>,
    limits: &Limits,
) -> Result<Option<HeaderValue>, RequestError> {
    if let Some(Credential::RegistryToken(token)) = credential {
        return Ok(secret(format!("Bearer {token}")));
    }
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
    let scope = scope.map(str::to_owned).or_else(|| parameter("scope"));
    let mut parameters = Vec::from_iter(scope.map(|scope| ("scope", scope)));
    parameters.extend(parameter("service").map(|service| ("service", service)));

    let mut request = HttpRequest::new(Method::GET, realm, limits.registry_response());
    if let Some(Credential::IdentityToken(token)) = credential {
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

fn basic(credential: &Credential) -> Option<HeaderValue> {
    let Credential::Password { user, password } = credential else { return None };
    secret(format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}"))))
}

fn secret(text: String) -> Option<HeaderValue> {
    let mut value = HeaderValue::try_from(text).ok()?;
    value.set_sensitive(true);
    Some(value)
}
