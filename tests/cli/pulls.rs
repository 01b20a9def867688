//! Pulls from a mock registry, for what a real one does not do on demand.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use serde_json::json;
use support::{Run, Scratch, digest};

use crate::api_server::{ApiServer, Reply, status};

#[test]
fn a_short_or_altered_download_leaves_nothing_and_tags_come_in_pages() {
    const SHORT: u8 = 0;
    const ALTERED: u8 = 1;
    const WHOLE: u8 = 2;
    let scratch = Scratch::new();
    let plugin = fs::read(scratch.plugin("p", "fine", "").path("p.wasm")).unwrap();
    let layer = json!({"mediaType": "application/wasm", "digest": digest(&plugin)});
    let fault = Arc::new(AtomicU8::new(SHORT));
    let current = fault.clone();
    let server = ApiServer::start(move |request| {
        let path = request.path.strip_prefix("/v2/")?.trim_start_matches("p/");
        Some(match (path.split_once('/'), current.load(Ordering::Relaxed)) {
            (None, _) => Reply::Json(200, json!({})),
            (Some(("manifests", tag)), _) => {
                Reply::Json(200, json!({"layers": [layer], "tag": tag}))
            }
            (Some(("blobs", _)), SHORT) => Reply::Reset,
            (Some(("blobs", _)), ALTERED) => Reply::raw(200, "A: b", &plugin[1..]),
            (Some(("blobs", _)), _) => Reply::raw(200, "A: b", &plugin),
            (Some((_, "list?last=a")), _) => Reply::Json(200, json!({"tags": ["v1.2.0", "x"]})),
            (Some(("tags", _)), _) => {
                Reply::raw(200, "Link: <list?last=a>; rel=\"next\"", br#"{"tags": ["1.1.0"]}"#)
            }
            _ => status(404),
        })
    });
    let run = |args: &str| Run::of(scratch.command(args).env_remove("XDG_CACHE_HOME"), "");
    let add = format!("plugin add {}/p:1.0.0 --yes", server.url.trim_start_matches("http://"));
    for (mode, reason) in [(SHORT, "cannot reach"), (ALTERED, "sent content that does not match")] {
        fault.store(mode, Ordering::Relaxed);
        run(&add).expect(2).says(reason);
        assert!(!scratch.path("upcheck.lock").exists());
    }
    fault.store(WHOLE, Ordering::Relaxed);
    let by_sha512 = add.replace(":1.0.0", &format!("@sha512:{}", "0".repeat(128)));
    run(&by_sha512).expect(2).says("must be named by sha256");
    run(&add).expect(0);
    run("plugin update").expect(0).says("/p:v1.2.0@sha256:");
}
