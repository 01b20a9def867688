//! Container image references, with the defaults that a runtime fills in.

use cel::common::types::{CelBool, CelString};
use cel::{Env, add_member_overload, add_overload};
use upcheck_sdk::k8s::ImageRef;

use super::Declared;

#[derive(Debug, Clone, PartialEq)]
struct Image {
    registry: String,
    repository: String,
    tag: String,
    digest: String,
}

opaque!(Image, "image");

pub fn register(env: &mut Env) -> Declared {
    add_overload!(env, fn image: (CelString) -> Image)?;
    add_member_overload!(env, fn registry: (Image) -> CelString)?;
    add_member_overload!(env, fn repository: (Image) -> CelString)?;
    add_member_overload!(env, fn name: (Image) -> CelString)?;
    add_member_overload!(env, fn tag: (Image) -> CelString)?;
    add_member_overload!(env, fn digest: (Image) -> CelString)?;
    add_member_overload!(env, fn contains_digest: (Image) -> CelBool)
}

fn image(text: &CelString) -> Image {
    let ImageRef { repository, tag, digest } = ImageRef::parse(text);
    let is_host = |host: &str| host.contains(['.', ':']) || host == "localhost";
    let (registry, path) = match repository.split_once('/').filter(|(host, _)| is_host(host)) {
        Some(("index.docker.io", path)) => ("docker.io", path),
        Some(parts) => parts,
        None => ("docker.io", repository),
    };
    let is_official = registry == "docker.io" && !path.contains('/');
    Image {
        registry: registry.to_owned(),
        repository: if is_official { format!("library/{path}") } else { path.to_owned() },
        tag: tag.unwrap_or(if digest.is_some() { "" } else { "latest" }).to_owned(),
        digest: digest.unwrap_or_default().to_owned(),
    }
}

fn registry(image: &Image) -> CelString<'static> {
    image.registry.clone().into()
}

fn repository(image: &Image) -> CelString<'static> {
    image.repository.clone().into()
}

fn name(image: &Image) -> CelString<'static> {
    ImageRef::parse(&image.repository).name().to_owned().into()
}

fn tag(image: &Image) -> CelString<'static> {
    image.tag.clone().into()
}

fn digest(image: &Image) -> CelString<'static> {
    image.digest.clone().into()
}

fn contains_digest(image: &Image) -> CelBool {
    (!image.digest.is_empty()).into()
}
