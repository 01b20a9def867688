//! The lookups `image` and `url`. `wit/schemas/` gives their keys and answers.

use http::Method;
use reqwest::Url;
use serde_json::{Value, json};
use upcheck_core::facts::{Answer, LookupKind};
use upcheck_core::reference::{Digest, Reference};
use upcheck_input::redact::scrub;

use crate::net::{Descriptor, Failure, Manifest, Registries, Request};

/// Asks only whether an image exists, which costs no pull quota.
const EXISTENCE_ONLY: &str = "#exists";
const IMAGE_CONFIGS: [&str; 2] =
    ["application/vnd.oci.image.config.v1+json", "application/vnd.docker.container.image.v1+json"];

/// The host, as the key of a lookup spells it.
pub fn host(kind: LookupKind, key: &str) -> Option<&str> {
    let place = if kind == LookupKind::Url {
        key.split_once("://")?.1
    } else {
        Some(key).filter(|_| kind == LookupKind::Image)?
    };
    place.split('/').next()?.rsplit('@').next()
}

pub async fn image(registries: &Registries, key: &str) -> Answer {
    // What is no reference names no host that could be allowed.
    let Ok(reference) = key.strip_suffix(EXISTENCE_ONLY).unwrap_or(key).parse::<Reference>() else {
        return Answer::NotAllowed;
    };
    answer(if key.ends_with(EXISTENCE_ONLY) {
        let exists = registries.has_manifest(&reference.repository, &reference.version()).await;
        exists.map(|exists| json!({"exists": exists}))
    } else {
        describe(registries, &reference).await
    })
}

async fn describe(registries: &Registries, reference: &Reference) -> Result<Value, Failure> {
    let repo = &reference.repository;
    let invalid = || Failure::Failed(format!("the registry holds no valid image at {reference}"));
    let Some(bytes) = registries.manifest(repo, &reference.version()).await? else {
        return Ok(json!({"exists": false}));
    };
    let mut platforms = Vec::new();
    match serde_json::from_slice(&bytes).map_err(|_| invalid())? {
        Manifest { manifests: Some(entries), .. } => {
            for Descriptor { digest, platform: stated, .. } in entries {
                // A mirror often has the whole index, and the images of one architecture.
                if let Some(platform) = stated.as_ref().and_then(platform)
                    && registries.has_manifest(repo, &digest.to_string()).await?
                {
                    platforms.push(platform);
                }
            }
        }
        Manifest { config: Some(config), .. } if IMAGE_CONFIGS.contains(&&*config.media_type) => {
            let cap = registries.limits.registry_response();
            let blob = registries.blob(repo, &config.digest, cap).await?.ok_or_else(invalid)?;
            platforms.extend(platform(&serde_json::from_slice(&blob).map_err(|_| invalid())?));
        }
        Manifest { config: Some(_), .. } => {}
        _ => return Err(invalid()),
    }
    Ok(json!({"exists": true, "digest": Digest::of(&bytes), "platforms": platforms}))
}

/// Only these keys: an image's config also holds its environment.
fn platform(stated: &Value) -> Option<Value> {
    // Attestations are listed under the platform unknown/unknown.
    let text = |key: &str| stated[key].as_str().filter(|text| !["", "unknown"].contains(text));
    let mut platform = json!({"os": text("os")?, "architecture": text("architecture")?});
    if let Some(variant) = text("variant") {
        platform["variant"] = variant.into();
    }
    Some(platform)
}

pub async fn url(registries: &Registries, key: &str) -> Answer {
    let Ok(url) = Url::parse(key) else { return Answer::NotAllowed };
    let request = Request::new(Method::GET, url, (registries.limits.url_size, "url-size"));
    let found = registries.http.send(request).await.and_then(|response| response.found());
    answer(found.map(|response| match response {
        Some(response) => {
            let text = String::from_utf8_lossy(&response.body);
            json!({"exists": true, "text": scrub(&text).as_deref().unwrap_or(&text)})
        }
        None => json!({"exists": false}),
    }))
}

fn answer(result: Result<Value, Failure>) -> Answer {
    match result {
        Ok(found) => Answer::Found(found),
        Err(Failure::NotAllowed(_)) => Answer::NotAllowed,
        Err(Failure::Refused(reason)) => Answer::Forbidden(reason),
        Err(Failure::Failed(reason)) => Answer::Failed(reason),
    }
}
