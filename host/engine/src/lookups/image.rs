//! The lookup `image`. `wit/schemas/image.json` gives its keys and answers.

use serde_json::{Value, json};
use upcheck_core::facts::Answer;
use upcheck_core::reference::{Digest, Reference};

use super::answer;
use crate::net::{Descriptor, OciClient, OciManifest, RequestError};

/// Asks only whether an image exists, which does not count against a pull quota.
const EXISTENCE_ONLY: &str = "#exists";
const IMAGE_CONFIGS: [&str; 2] =
    ["application/vnd.oci.image.config.v1+json", "application/vnd.docker.container.image.v1+json"];

pub(crate) async fn describe(oci: &OciClient, key: &str) -> Answer {
    // A key that is not a reference has no host that could be allowed.
    let Ok(reference) = key.strip_suffix(EXISTENCE_ONLY).unwrap_or(key).parse::<Reference>() else {
        return Answer::NotAllowed;
    };
    answer(if key.ends_with(EXISTENCE_ONLY) {
        let exists = oci.has_manifest(&reference.repository, &reference.version()).await;
        exists.map(|exists| json!({"exists": exists}))
    } else {
        inspect(oci, &reference).await
    })
}

async fn inspect(oci: &OciClient, reference: &Reference) -> Result<Value, RequestError> {
    let repo = &reference.repository;
    let invalid =
        || RequestError::Failed(format!("the registry holds no valid image at {reference}"));
    let Some(bytes) = oci.manifest(repo, &reference.version()).await? else {
        return Ok(json!({"exists": false}));
    };
    let mut platforms = Vec::new();
    match serde_json::from_slice(&bytes).map_err(|_| invalid())? {
        OciManifest { manifests: Some(entries), .. } => {
            for Descriptor { digest, platform: stated, .. } in entries {
                // A mirror often has the whole index, and the images of one architecture.
                if let Some(platform) = stated.as_ref().and_then(platform)
                    && oci.has_manifest(repo, &digest.to_string()).await?
                {
                    platforms.push(platform);
                }
            }
        }
        OciManifest { config: Some(config), .. }
            if IMAGE_CONFIGS.contains(&&*config.media_type) =>
        {
            let size_limit = oci.limits.registry_response();
            let blob = oci.blob(repo, &config.digest, size_limit).await?.ok_or_else(invalid)?;
            platforms.extend(platform(&serde_json::from_slice(&blob).map_err(|_| invalid())?));
        }
        OciManifest { config: Some(_), .. } => {}
        _ => return Err(invalid()),
    }
    Ok(json!({"exists": true, "digest": Digest::of(&bytes), "platforms": platforms}))
}

/// Keeps only these keys, because an image's config also holds its environment variables.
fn platform(stated: &Value) -> Option<Value> {
    // Attestations are listed under the platform unknown/unknown.
    let text = |key: &str| stated[key].as_str().filter(|text| !["", "unknown"].contains(text));
    let mut platform = json!({"os": text("os")?, "architecture": text("architecture")?});
    if let Some(variant) = text("variant") {
        platform["variant"] = variant.into();
    }
    Some(platform)
}
