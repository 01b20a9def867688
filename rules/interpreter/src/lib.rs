//! The component that runs every rule file. The host adds the file's program to the context.

mod admission;
mod code;
mod judge;
mod objects;
mod params;

use std::collections::BTreeSet;

use serde::Deserialize;
use upcheck_rules::program::Program;
use upcheck_sdk::__private::exports::upcheck::plugin::check::{Guest, Vote};
use upcheck_sdk::{__private as sdk, Cluster, Report};

pub struct Interpreter;

#[derive(Deserialize)]
struct Context {
    program: Program,
}

impl Guest for Interpreter {
    fn run() -> Result<Vote, String> {
        let Context { program } =
            &serde_json::from_str(&sdk::context()).map_err(|error| error.to_string())?;
        let names = BTreeSet::from_iter(program.rules.iter().map(|rule| rule.name.as_str()));
        let functions = names.into_iter().map(|name| {
            let function = move |cluster: &Cluster, report: &mut Report| {
                let parts = program.rules.iter().filter(|rule| rule.name == name);
                judge::run(&Vec::from_iter(parts), program, cluster, report)
            };
            (name, function)
        });
        sdk::run(&Vec::from_iter(functions))
    }
}

#[cfg(target_arch = "wasm32")]
sdk::export!(Interpreter with_types_in upcheck_sdk::__private);
