//! A compiled component that is part of the program's own file.

#![allow(unsafe_code)]

use std::ptr::NonNull;
use std::sync::{Arc, LazyLock, OnceLock};

use wasmtime::component::Component;
use wasmtime::{CustomCodeMemory, Engine, Error, Result};

/// On Linux, the code lies in the program's text, and runs there. Elsewhere it is copied.
const RUNS_IN_PLACE: bool = cfg!(target_os = "linux");
const PAGE_BYTES: usize = 4096;

/// A [`Code`](crate::Code) from a file that [`compiler_for`](crate::compiler_for) has made for this
/// program's target. With any other file, this is unsound.
#[macro_export]
macro_rules! include_machine_code {
    ($path:literal) => {{
        #[repr(C, align(4096))]
        struct Aligned<Bytes>(Bytes);

        #[cfg_attr(target_os = "linux", unsafe(link_section = ".text.plugins"))]
        static BYTES: Aligned<[u8; include_bytes!($path).len()]> = Aligned(*include_bytes!($path));
        static CODE: $crate::MachineCode = unsafe { $crate::MachineCode::new(&BYTES.0) };
        $crate::Code::Machine(&CODE)
    }};
}

pub struct MachineCode {
    bytes: &'static [u8],
    /// wasmtime cannot have two components at one address.
    loaded: OnceLock<Result<Component>>,
}

impl MachineCode {
    /// # Safety
    ///
    /// Only for [`include_machine_code`].
    pub const unsafe fn new(bytes: &'static [u8]) -> Self {
        Self { bytes, loaded: OnceLock::new() }
    }

    /// For [`engine`].
    pub fn component(&self) -> Result<&Component, &Error> {
        let engine = engine()?;
        // SAFETY: wasmtime made these bytes, and they never change. It refuses them if they were made
        // with other settings.
        let load = || unsafe {
            match RUNS_IN_PLACE {
                true => Component::deserialize_raw(engine, NonNull::from(self.bytes)),
                false => Component::deserialize(engine, self.bytes),
            }
        };
        self.loaded.get_or_init(load).as_ref()
    }

    /// Takes the code out of this process's memory. The system brings it back if it runs again.
    pub fn page_out(&self) {
        #[cfg(target_os = "linux")]
        {
            use rustix::mm::{Advice, madvise};
            let (start, page) = (self.bytes.as_ptr().cast_mut(), rustix::param::page_size());
            let skipped = start.align_offset(page);
            let length = self.bytes.len().saturating_sub(skipped) / page * page;
            // SAFETY: these are whole pages of the program's file, and nothing has written to them.
            let _ = unsafe {
                madvise(start.wrapping_add(skipped).cast(), length, Advice::LinuxDontNeed)
            };
        }
    }
}

/// The engine that runs [`MachineCode`]. It cannot run what it compiles itself.
pub fn engine() -> Result<&'static Engine, &'static Error> {
    static ENGINE: LazyLock<Result<Engine>> = LazyLock::new(|| {
        let memory = RUNS_IN_PLACE.then(|| Arc::new(ProgramText) as Arc<dyn CustomCodeMemory>);
        Engine::new(crate::config_for_shipping().with_custom_code_memory(memory))
    });
    ENGINE.as_ref()
}

/// The system has already mapped it as executable and read-only.
struct ProgramText;

impl CustomCodeMemory for ProgramText {
    fn required_alignment(&self) -> usize {
        PAGE_BYTES
    }

    fn publish_executable(&self, _: *const u8, _: usize) -> Result<()> {
        Ok(())
    }

    fn unpublish_executable(&self, _: *const u8, _: usize) -> Result<()> {
        Ok(())
    }
}
