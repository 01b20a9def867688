//! The command line: arguments, config, and one file for each command.

mod approval;
mod args;
mod check;
mod counting;
mod demo;
mod diff;
mod exit;
mod explain;
mod output;
mod plugin;
mod rbac;
mod report;
mod snapshot;
mod source;
mod verify;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{CommandFactory as _, Parser, Subcommand};
use tracing::error;
use upcheck_core::limits::Depth;

use crate::cli::exit::Exit;

/// Can this Kubernetes cluster be upgraded, and if not, what must be fixed first?
///
/// With no command, runs `check`.
#[derive(Parser)]
#[command(name = "upcheck", version, args_conflicts_with_subcommands = true, after_help = EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    check: check::Args,
    /// Show every finding, each list that is read, and plugins' logs, time and memory
    #[arg(short, long, global = true, help_heading = "Output")]
    verbose: bool,
    /// Do not show progress or logs
    #[arg(short, long, global = true, help_heading = "Output")]
    quiet: bool,
}

const EXIT_CODES: &str = "Exit codes: 0 ready, 1 blocked, 2 invalid arguments or input, 3 unknown.";

#[derive(Subcommand)]
enum Command {
    /// Check whether a cluster can be upgraded, live or from a snapshot or dump
    #[command(after_help = EXIT_CODES)]
    Check(check::Args),
    /// Plan an upgrade across several minor releases. The exit code is that of the first hop
    #[command(after_help = EXIT_CODES)]
    Plan(check::Args),
    /// Follow an upgrade: how far it is, what has got worse, and whether it is done
    Verify(verify::Args),
    /// Check a built-in example cluster
    Demo(output::OutputArgs),
    /// Save the data that the plugins need, without secrets, to check it later or elsewhere
    Snapshot(snapshot::Args),
    /// Compare two snapshots, such as canary and production, or before and after
    Diff(diff::Args),
    /// Merge saved JSON reports, such as a fleet's shards, and render them again
    #[command(after_help = EXIT_CODES)]
    Report(report::Args),
    /// Explain what a plugin or a rule checks, and how to fix what it finds
    Explain(explain::Args),
    /// Print the smallest ClusterRole that the plugins need
    Rbac(rbac::Args),
    /// Write, test, share and manage plugins
    #[command(subcommand)]
    Plugin(plugin::Command),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Manual,
}

pub fn main() -> ExitCode {
    let cli = Cli::parse_from(args::command_first(std::env::args_os()));
    crate::progress::init(cli.quiet, cli.verbose);
    let command = cli.command.unwrap_or(Command::Check(cli.check));
    let work = move || {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .enable_all()
            .thread_stack_size(Depth::STACK_BYTES)
            // Each idle thread holds on to some memory.
            .thread_keep_alive(Duration::from_millis(50))
            .build()?;
        let result = runtime.block_on(dispatch(command, cli.verbose));
        // Waiting for its threads would let a credential plugin that hangs keep the process alive,
        // and detaching them while they end can crash in glibc's pthread_detach.
        std::mem::forget(runtime);
        result
    };
    let worker = std::thread::Builder::new().stack_size(Depth::STACK_BYTES).spawn(work);
    let exit = match worker.map(std::thread::JoinHandle::join) {
        Ok(Ok(Ok(exit))) => exit,
        Ok(Ok(Err(error))) => {
            error!("{error:#}");
            Exit::Unusable
        }
        // A bug of ours says nothing about the cluster.
        Ok(Err(_)) | Err(_) => Exit::Unknown,
    };
    crate::progress::clear();
    ExitCode::from(exit as u8)
}

async fn dispatch(command: Command, verbose: bool) -> Result<Exit> {
    match command {
        Command::Check(args) => check::run(args, false, verbose).await,
        Command::Plan(args) => check::run(args, true, verbose).await,
        Command::Verify(args) => verify::run(args, verbose).await,
        Command::Demo(args) => demo::run(&args, verbose).await,
        Command::Snapshot(args) => snapshot::run(args).await,
        Command::Diff(args) => diff::run(args, verbose).await,
        Command::Report(args) => report::run(&args, verbose),
        Command::Explain(args) => explain::run(&args).await,
        Command::Rbac(args) => rbac::run(args).await,
        Command::Plugin(command) => plugin::run(command).await,
        Command::Completions { shell } => print_made(|out| {
            clap_complete::generate(shell, &mut Cli::command(), "upcheck", out);
            Ok(())
        }),
        Command::Manual => print_made(|out| clap_mangen::Man::new(Cli::command()).render(out)),
    }
}

/// These generators panic on a closed pipe, so they write to memory.
fn print_made(make: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Result<Exit> {
    let mut bytes = Vec::new();
    make(&mut bytes)?;
    output::print(&String::from_utf8_lossy(&bytes)).map(|()| Exit::Success)
}
