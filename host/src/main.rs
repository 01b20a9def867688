use std::process::ExitCode;

/// Much of a run is small allocations, at which the C libraries are slow, and musl most of all.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    upcheck::main()
}
