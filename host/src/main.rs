use std::process::ExitCode;

/// Much of a run is small allocations, at which the C libraries are slow, and musl most of all.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// `mi_option_purge_delay`, for which the bindings have no name.
const PURGE_DELAY: libmimalloc_sys::mi_option_t = 15;

fn main() -> ExitCode {
    // By default, memory that was freed stays with the process for a second, and so for most of a run.
    // SAFETY: no other thread has started.
    #[allow(unsafe_code)]
    unsafe {
        libmimalloc_sys::mi_option_set(PURGE_DELAY, 10);
    }
    upcheck::main()
}
