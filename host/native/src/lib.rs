//! The plugins that ship inside upcheck, and the settings that all plugins are compiled with.
//!
//! Machine code from here is wasmtime's own output, with its bounds checks and interruptions. So it
//! is sandboxed exactly as a plugin is that is compiled at run time.

mod machine_code;

pub use machine_code::{MachineCode, engine};
use wasmtime::{Config, Engine};

pub fn config() -> Config {
    let mut config = Config::new();
    // Relaxed SIMD would otherwise give results that differ by processor.
    config.epoch_interruption(true).relaxed_simd_deterministic(true);
    // These serve only debuggers and backtraces, and make the code larger.
    config.generate_address_map(false).native_unwind_info(false).debug_symbols(false);
    config.wasm_backtrace_max_frames(None);
    config
}

/// Shipped code is no file of its own, from which a plugin's memory could be mapped.
fn config_for_shipping() -> Config {
    let mut config = config();
    config.memory_init_cow(false);
    config
}

/// Compiles for every processor of `target`, whatever this one can do. `None` if the compiler that
/// was built for this machine does not know that architecture.
pub fn compiler_for(target: &str) -> Option<Engine> {
    Engine::new(config_for_shipping().target(target).ok()?).ok()
}

/// The components that the program holds.
#[derive(Clone, Copy)]
pub struct Shipped {
    /// It runs rule files.
    pub interpreter: Code,
    /// By the digest of the plugin's file.
    pub plugins: &'static [(&'static str, Code)],
}

#[derive(Clone, Copy)]
pub enum Code {
    Machine(&'static MachineCode),
    Wasm(&'static [u8]),
}
