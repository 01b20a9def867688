//! Runs each plugin in a new store, within its limits, and with access only to its needs.

mod access;
mod bindings;
mod cache;
mod cluster_text;
mod deadline;
mod guest;
mod input;
mod limiter;
mod wasi;
pub mod wrap;

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use tokio::sync::Semaphore;
use upcheck_core::finding::Outcome;
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::reference::Digest;
use upcheck_core::text::truncate;
use wasmtime::component::{Component, HasSelf, Linker};
use wasmtime::{Config, Engine, Store, Trap};

use bindings::{Plugin, PluginPre};
use cache::CompileCache;
use deadline::Deadline;
use guest::{Guest, REASON_BYTES};
pub(crate) use input::{LookupProvider, PluginInput};
use limiter::LimitReached;

/// How often running plugins yield, so that their time limit can fire.
const TICK: Duration = Duration::from_millis(20);

pub struct Sandbox {
    engine: Engine,
    cache: Option<CompileCache>,
    linker: Linker<Guest>,
    limits: Limits,
    /// Only one plugin runs on each core, so that other plugins do not use up its time limit.
    cores: Semaphore,
}

/// A compiled plugin, cheap to clone and to instantiate.
#[derive(Clone)]
pub struct CompiledPlugin(PluginPre<Guest>);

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
        Ok(Self { cache: CompileCache::open(&engine), engine, linker, limits, cores })
    }

    /// Blocks the thread. Only the limit on the file's size limits how long this takes.
    pub fn compile(&self, component: &[u8]) -> Result<CompiledPlugin> {
        self.compile_with_digest(component, &Digest::of(component).to_string())
    }

    /// For a caller that has the digest of these bytes already.
    pub(crate) fn compile_with_digest(
        &self,
        component: &[u8],
        digest: &str,
    ) -> Result<CompiledPlugin> {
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
                "it imports something that this upcheck does not have. If it was built for a newer plugin \
                 interface, upgrade upcheck ({error:#})"
            )
        })?;
        PluginPre::new(linked).map(CompiledPlugin).map_err(|error| {
            anyhow!(
                "it is not an upcheck plugin: build it for the world `plugin` of plugin.wit ({error:#})"
            )
        })
    }

    pub(crate) async fn run(&self, plugin: &CompiledPlugin, input: PluginInput) -> Outcome {
        let _core = self.cores.acquire().await;
        let (plugin, limits) = (plugin.clone(), self.limits.clone());
        // Each plugin has its own thread, so that it cannot block the runtime's timers.
        let runtime = tokio::runtime::Handle::current();
        let running =
            tokio::task::spawn_blocking(move || runtime.block_on(execute(plugin, input, limits)));
        running.await.unwrap_or_else(|_| Outcome {
            fault: Some("upcheck failed while running it".to_owned()),
            ..Outcome::default()
        })
    }
}

async fn execute(plugin: CompiledPlugin, input: PluginInput, limits: Limits) -> Outcome {
    let started = Instant::now();
    let deadline = Deadline::start(limits.plugin_timeout.0);
    let mut store = Store::new(plugin.0.engine(), Guest::new(input, &limits, deadline.clone()));
    store.limiter(|guest| &mut guest.limiter);
    store.set_hostcall_fuel(limits.plugin_output.bytes());
    store.set_epoch_deadline(1);
    store.epoch_deadline_async_yield_and_update(1);

    // Epochs interrupt a loop but not a sleep. A timeout around the async call stops both.
    let call = async {
        let instance = plugin.0.instantiate_async(&mut store).await?;
        instance.upcheck_plugin_check().call_run(&mut store).await
    };
    let result = tokio::select! {
        result = call => Ok(result),
        () = deadline.expired() => Err(()),
    };
    let result = match result {
        Ok(Ok(Ok(vote))) => Ok(vote),
        Ok(Ok(Err(message))) => Err(format!("it failed: {}", truncate(&message, REASON_BYTES))),
        Ok(Err(trap)) => Err(describe(&trap, store.data(), &limits)),
        Err(()) => Err(format!(
            "it timed out after {}: raise --plugin-timeout, or `plugin-timeout` under [limits]",
            limits.plugin_timeout
        )),
    };
    Outcome { time: started.elapsed(), ..store.into_data().finish(result) }
}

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
    // wasmtime's type for this error, `HostcallFuelExhausted`, is private.
    if cause.contains("hostcall") {
        return format!("its output is {}", exceeded("plugin-output", limits.plugin_output));
    }
    let message = guest.output.crash_message();
    match (message.as_deref().map(|it| truncate(it, REASON_BYTES)), trap.downcast_ref::<Trap>()) {
        (Some(message), Some(Trap::UnreachableCodeReached)) => format!("it crashed: {message}"),
        (Some(message), _) => format!("it crashed: {cause}: {message}"),
        (None, _) => format!("it crashed: {cause}"),
    }
}
