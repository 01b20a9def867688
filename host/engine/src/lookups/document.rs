//! The lookup `url`. `wit/schemas/url.json` gives its keys and answers.

use http::{Method, header};
use reqwest::Url;
use serde_json::{Value, json};
use upcheck_core::facts::Answer;
use upcheck_core::hosts::token_variable;
use upcheck_input::redact::scrub;

use super::answer;
use super::token::Token;
use crate::net::{HttpRequest, OciClient, RequestError, host_and_port};

pub(crate) async fn fetch(oci: &OciClient, key: &str) -> Answer {
    let Some(url) = Url::parse(key).ok().filter(|url| oci.http.allows(url)) else {
        return Answer::NotAllowed;
    };
    let token = Token::for_host_of(&url);
    // A reason can name the host of a redirect, which the server chooses.
    let safe = |reason: String| match &token {
        Some(token) => token.remove_from(&reason).unwrap_or_else(|| echoed(&url, token)),
        None => reason,
    };
    match answer(request(oci, &url, token.as_ref()).await) {
        Answer::Forbidden(reason) => Answer::Forbidden(safe(reason)),
        Answer::Failed(reason) => Answer::Failed(safe(reason)),
        other => other,
    }
}

async fn request(oci: &OciClient, url: &Url, token: Option<&Token>) -> Result<Value, RequestError> {
    let mut request = HttpRequest::new(Method::GET, url.clone(), (oci.limits.url_size, "url-size"));
    if let Some(token) = token {
        let value = token.header(url).map_err(RequestError::Failed)?;
        request.headers.insert(header::AUTHORIZATION, value);
    }
    let response = oci.http.send(request).await?;
    let is_redirected = response.url.origin() != url.origin();
    let found = response.found().map_err(|error| match error {
        RequestError::Unauthorized(why) => {
            RequestError::Unauthorized(why + &advice(url, token.is_some(), is_redirected))
        }
        other => other,
    });
    let Some(response) = found? else { return Ok(json!({"exists": false})) };

    let original = String::from_utf8_lossy(&response.body);
    let mut text = original.to_string();
    if let Some(token) = token {
        text = token.remove_from(&text).ok_or_else(|| RequestError::Failed(echoed(url, token)))?;
    }
    if !oci.http.reveals(&response.url) {
        text = scrub(&text).unwrap_or(text);
    }
    Ok(match text == original {
        true => json!({"exists": true, "text": text}),
        false => json!({"exists": true, "text": text, "redacted": true}),
    })
}

/// What to add to a 401 or 403.
fn advice(url: &Url, has_token: bool, is_redirected: bool) -> String {
    match url.host_str().and_then(token_variable) {
        _ if is_redirected => ": no token follows a redirect, so use that host's URL".to_owned(),
        Some(variable) if has_token => format!(": check the token in {variable}"),
        Some(variable) => format!(": if it needs a token, set {variable}"),
        None => String::new(),
    }
}

fn echoed(url: &Url, token: &Token) -> String {
    format!(
        "the answer of {} is withheld, because it repeats {}",
        host_and_port(url),
        token.variable
    )
}
