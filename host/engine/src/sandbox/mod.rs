//! Runs plugins, each in a fresh store, under every limit, with no access but to their needs.

mod access;
mod cache;
mod cluster_text;
mod guest;
mod limiter;
mod stopwatch;
mod wasi;
pub mod wrap;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use futures_util::future::BoxFuture;
use jiff::Timestamp;
use tokio::sync::Semaphore;
use upcheck_core::facts::{Answer, LookupKind};
use upcheck_core::finding::Outcome;
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::manifest::Manifest;
use upcheck_core::reference::Digest;
use upcheck_core::text::truncate;
use upcheck_input::snapshot::need_data::NeedData;
use wasmtime::component::{Component, HasSelf, Linker};
use wasmtime::{Config, Engine, Store, Trap};

use cache::Cache;
use guest::{Guest, Plugin, PluginPre};
use stopwatch::Stopwatch;

/// How often running plugins yield, so that their time limit can fire.
const TICK: Duration = Duration::from_millis(20);

pub struct Sandbox {
    engine: Engine,
    cache: Option<Cache>,
    linker: Linker<Guest>,
    limits: Limits,
    /// One plugin to a core, so that a plugin's time limit is not spent on the others.
    cores: Semaphore,
}

/// A compiled plugin, cheap to clone and to instantiate.
#[derive(Clone)]
pub struct Compiled(PluginPre<Guest>);

/// All that one run of a plugin can see.
pub struct View {
    pub manifest: Arc<Manifest>,
    /// The needs that the operator granted.
    pub needs: BTreeMap<String, Arc<NeedData>>,
    pub context: String,
    pub now: Option<Timestamp>,
    pub lookups: Arc<dyn LookupProvider>,
}

/// Answers lookups, one answer for each key.
pub trait LookupProvider: Send + Sync {
    fn ask<'a>(&'a self, kind: LookupKind, keys: &'a [String]) -> BoxFuture<'a, Vec<Answer>>;
}

impl Sandbox {
    pub fn new(limits: Limits) -> Result<Self> {
        let mut config = Config::new();
        // Relaxed SIMD would otherwise give results that differ by processor.
        config.epoch_interruption(true).relaxed_simd_deterministic(true);
        let engine =
            Engine::new(&config).map_err(|error| anyhow!("cannot start Wasm: {error:#}"))?;
        let mut linker = Linker::new(&engine);
        wasmtime_wasi::p2::add_to_linker_async(&mut linker)
            .and_then(|()| Plugin::add_to_linker::<_, HasSelf<_>>(&mut linker, |guest| guest))
            .map_err(|error| anyhow!("cannot link the plugin interface: {error:#}"))?;

        let ticked = engine.weak();
        std::thread::spawn(move || {
            while ticked.upgrade().map(|engine| engine.increment_epoch()).is_some() {
                std::thread::sleep(TICK);
            }
        });
        let cores = Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from));
        Ok(Self { cache: Cache::open(&engine), engine, linker, limits, cores })
    }

    /// Blocks for as long as compiling takes, which no limit but the file's size bounds.
    pub fn compile(&self, component: &[u8]) -> Result<Compiled> {
        self.compile_digested(component, &Digest::of(component).to_string())
    }

    /// For a caller that has the digest of these bytes already.
    pub fn compile_digested(&self, component: &[u8], digest: &str) -> Result<Compiled> {
        let component = match self.cache.as_ref().and_then(|cache| cache.get(digest)) {
            Some(cached) => cached,
            None => {
                let compiled = Component::new(&self.engine, component).map_err(|error| {
                    anyhow!("not a valid WebAssembly component: {}", error.root_cause())
                })?;
                self.cache.iter().for_each(|cache| cache.put(digest, &compiled));
                compiled
            }
        };
        let linked = self.linker.instantiate_pre(&component).map_err(|error| {
            anyhow!(
                "it imports what this upcheck does not offer. If it was built for a newer plugin \
                 interface, upgrade upcheck ({error:#})"
            )
        })?;
        PluginPre::new(linked).map(Compiled).map_err(|error| {
            anyhow!(
                "it is no upcheck plugin: build it for the world `plugin` of plugin.wit ({error:#})"
            )
        })
    }

    pub async fn run(&self, plugin: &Compiled, view: View) -> Outcome {
        let _core = self.cores.acquire().await;
        let (plugin, limits) = (plugin.clone(), self.limits.clone());
        // Guests compute on threads of their own, which leaves the runtime free to keep time.
        let runtime = tokio::runtime::Handle::current();
        let running =
            tokio::task::spawn_blocking(move || runtime.block_on(execute(plugin, view, limits)));
        running.await.unwrap_or_else(|_| Outcome {
            fault: Some("upcheck failed while running it".to_owned()),
            ..Outcome::default()
        })
    }
}

async fn execute(plugin: Compiled, view: View, limits: Limits) -> Outcome {
    let started = Instant::now();
    let stopwatch = Stopwatch::start(limits.plugin_timeout.0);
    let mut store = Store::new(plugin.0.engine(), Guest::new(view, &limits, stopwatch.clone()));
    store.limiter(|guest| &mut guest.limiter);
    store.set_hostcall_fuel(limits.plugin_output.bytes());
    store.set_epoch_deadline(1);
    store.epoch_deadline_async_yield_and_update(1);

    // Epochs stop a loop and not a sleep; only a time-out around the async call stops both.
    let call = async {
        let instance = plugin.0.instantiate_async(&mut store).await?;
        instance.upcheck_plugin_check().call_run(&mut store).await
    };
    let result = tokio::select! {
        result = call => Ok(result),
        () = stopwatch.expired() => Err(()),
    };
    let ending = match result {
        Ok(Ok(Ok(vote))) => Ok(vote),
        Ok(Ok(Err(message))) => {
            Err(format!("it failed: {}", truncate(&message, guest::REASON_BYTES)))
        }
        Ok(Err(trap)) => Err(describe(&trap, store.data(), &limits)),
        Err(()) => Err(format!(
            "it timed out after {}: raise --plugin-timeout, or `plugin-timeout` under [limits]",
            limits.plugin_timeout
        )),
    };
    Outcome { time: started.elapsed(), ..store.into_data().finish(ending) }
}

/// A limit that a plugin passed, raised as a trap.
#[derive(Debug)]
struct LimitReached(String);

impl LimitReached {
    fn trap(what: &str, setting: &str, limit: impl std::fmt::Display) -> wasmtime::Error {
        wasmtime::Error::new(Self(format!("{what} {}", exceeded(setting, limit))))
    }
}

impl std::fmt::Display for LimitReached {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for LimitReached {}

fn describe(trap: &wasmtime::Error, guest: &Guest, limits: &Limits) -> String {
    if let Some(limit) = trap.downcast_ref::<LimitReached>() {
        return limit.to_string();
    }
    if let Some(wasmtime_wasi::ResourceTableError::Full) = trap.downcast_ref() {
        return format!(
            "its open handles are {}",
            exceeded("plugin-handles", limits.plugin_handles)
        );
    }
    let cause = trap.root_cause().to_string();
    // wasmtime has no public type for this one.
    if cause.contains("hostcall") {
        return format!("its output is {}", exceeded("plugin-output", limits.plugin_output));
    }
    match (guest.output.last_words(), trap.downcast_ref::<Trap>()) {
        (Some(words), Some(Trap::UnreachableCodeReached)) => format!("it crashed: {words}"),
        (Some(words), _) => format!("it crashed: {cause}: {words}"),
        (None, _) => format!("it crashed: {cause}"),
    }
}
