//! Asks the user before a plugin from a registry may read anything.

use std::io::{self, IsTerminal as _, Write as _};

use anyhow::{Result, ensure};
use upcheck_core::text::printable;

/// `terms` is shown even under `-q`, so that a log of `--yes` holds what was agreed to.
pub fn ask(terms: &str, question: &str, yes: bool) -> Result<()> {
    terms.lines().for_each(crate::progress::line);
    if yes {
        return Ok(());
    }
    ensure!(
        io::stdin().is_terminal() && io::stderr().is_terminal(),
        "it is not approved, and there is no terminal to ask on: pass --yes to approve the above"
    );
    write!(io::stderr(), "\n{} [y/N] ", printable(question))?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    ensure!(["y", "yes"].contains(&&*answer.trim().to_lowercase()), "it is not approved");
    Ok(())
}
