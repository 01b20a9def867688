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

use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tracing::info;
use upcheck_core::finding::Outcome;
use upcheck_core::limits::{Limits, exceeded};
use upcheck_core::reference::Digest;
use upcheck_core::text::truncate;
use upcheck_native::MachineCode;
use wasmtime::component::{Component, HasSelf, Linker};
use wasmtime::{Engine, Store, Trap};

use bindings::{Plugin, PluginPre};
use cache::CompileCache;
use deadline::Deadline;
use guest::{Guest, REASON_BYTES};
pub(crate) use input::{LookupProvider, PluginInput};
use limiter::LimitReached;

/// How often running plugins yield, so that their time limit can fire.
const TICK: Duration = Duration::from_millis(20);

pub struct Sandbox {
    /// For plugins that upcheck does not ship. Most runs have none.
    compiler: OnceLock<Result<Compiler>>,
    limits: Limits,
    /// Only one plugin runs on each core, which also bounds their memory.
    cores: Semaphore,
}

struct Compiler {
    linker: Linker<Guest>,
    cache: Option<CompileCache>,
}

/// A compiled plugin, cheap to clone and to instantiate.
#[derive(Clone)]
pub struct CompiledPlugin(Ready);

#[derive(Clone)]
enum Ready {
    Linked(PluginPre<Guest>),
    /// It is loaded only when it runs, on its own thread.
    Shipped(&'static MachineCode),
}

impl From<&'static MachineCode> for CompiledPlugin {
    fn from(code: &'static MachineCode) -> Self {
        Self(Ready::Shipped(code))
    }
}

impl CompiledPlugin {
    fn run(self, input: PluginInput, limits: Limits) -> Result<Outcome> {
        static LINKER: LazyLock<Result<Linker<Guest>>> =
            LazyLock::new(|| start(upcheck_native::engine().map_err(cannot_start)?));
        let run = |linked| Handle::current().block_on(execute(linked, input, limits));
        match self.0 {
            Ready::Linked(linked) => Ok(run(linked)),
            Ready::Shipped(code) => {
                let linker = LINKER.as_ref().map_err(|error| anyhow!("{error}"))?;
                let outcome = run(link(linker, code.component().map_err(cannot_start)?)?);
                code.page_out();
                Ok(outcome)
            }
        }
    }
}

impl Sandbox {
    pub fn new(limits: Limits) -> Self {
        let cores = Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from));
        Self { compiler: OnceLock::new(), limits, cores }
    }

    /// Blocks the thread. Only the limit on the file's size limits how long this takes.
    pub fn compile(&self, name: &str, component: &[u8]) -> Result<CompiledPlugin> {
        self.compile_as(name, component, &Digest::of(component).to_string())
    }

    /// For a caller that has the digest of these bytes already.
    pub(crate) fn compile_as(
        &self,
        name: &str,
        component: &[u8],
        digest: &str,
    ) -> Result<CompiledPlugin> {
        let compiler = self.compiler.get_or_init(|| {
            let engine = Engine::new(&upcheck_native::config()).map_err(cannot_start)?;
            Ok(Compiler { linker: start(&engine)?, cache: CompileCache::open(&engine) })
        });
        let Compiler { linker, cache } = compiler.as_ref().map_err(|error| anyhow!("{error}"))?;
        let link = |component: &Component| {
            link(linker, component).map(|it| CompiledPlugin(Ready::Linked(it)))
        };
        if let Some(cached) = cache.as_ref().and_then(|cache| cache.get(digest)) {
            return link(&cached);
        }
        let how_often = if cache.is_some() { "once" } else { "on each run, as there is no cache" };
        info!("Compiling {name} ({} KiB), {how_often}", component.len().div_ceil(1024));
        let compiled = Component::new(linker.engine(), component).map_err(|error| {
            anyhow!("not a valid WebAssembly component: {}", error.root_cause())
        })?;
        cache.iter().for_each(|cache| cache.put(digest, &compiled));
        link(&compiled)
    }

    pub(crate) async fn run(&self, plugin: &CompiledPlugin, input: PluginInput) -> Outcome {
        let _core = self.cores.acquire().await;
        let (plugin, limits) = (plugin.clone(), self.limits.clone());
        // Each plugin has its own thread, so that it cannot block the runtime's timers.
        let ran = tokio::task::spawn_blocking(move || plugin.run(input, limits)).await;
        let ran = ran.unwrap_or_else(|_| Err(anyhow!("upcheck failed while running it")));
        ran.unwrap_or_else(|error| Outcome { fault: Some(error.to_string()), ..Outcome::default() })
    }
}

fn cannot_start(error: impl Display) -> anyhow::Error {
    anyhow!("cannot start Wasm: {error:#}")
}

/// Starts the engine's clock, and gives its plugins what they may import.
fn start(engine: &Engine) -> Result<Linker<Guest>> {
    let mut linker = Linker::new(engine);
    wasmtime_wasi::p2::add_to_linker_async(&mut linker)
        .and_then(|()| Plugin::add_to_linker::<_, HasSelf<_>>(&mut linker, |guest| guest))
        .map_err(cannot_start)?;
    let ticked = engine.weak();
    std::thread::spawn(move || {
        while ticked.upgrade().map(|engine| engine.increment_epoch()).is_some() {
            std::thread::sleep(TICK);
        }
    });
    Ok(linker)
}

fn link(linker: &Linker<Guest>, component: &Component) -> Result<PluginPre<Guest>> {
    let linked = linker.instantiate_pre(component).map_err(|error| {
        anyhow!(
            "it imports something that this upcheck does not have. If it was built for a newer plugin \
             interface, upgrade upcheck ({error:#})"
        )
    })?;
    PluginPre::new(linked).map_err(|error| {
        anyhow!(
            "it is not an upcheck plugin: build it for the world `plugin` of plugin.wit ({error:#})"
        )
    })
}

async fn execute(plugin: PluginPre<Guest>, input: PluginInput, limits: Limits) -> Outcome {
    let started = Instant::now();
    let deadline = Deadline::start(limits.plugin_timeout.0);
    let mut store = Store::new(plugin.engine(), Guest::new(input, &limits, deadline.clone()));
    store.limiter(|guest| &mut guest.limiter);
    store.set_hostcall_fuel(limits.plugin_output.bytes());
    store.set_epoch_deadline(1);
    store.epoch_deadline_async_yield_and_update(1);

    // Epochs interrupt a loop but not a sleep. A timeout around the async call stops both.
    let call = async {
        let instance = plugin.instantiate_async(&mut store).await?;
        instance.upcheck_plugin_check().call_run(&mut store).await
    };
    let result = tokio::select! {
        result = deadline.counting(call) => Ok(result),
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
