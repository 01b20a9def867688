//! The facts that the user supplies with `--fact`.

use anyhow::{Context as _, Result};
use upcheck_core::coverage::State;
use upcheck_core::fields::Fields;

use crate::files::Input;
use crate::intake::Intake;
use crate::snapshot::Records;
use crate::snapshot::pages::PageWriter;

/// One entry for each element of a list, or for each document. A bare value becomes `{"value": …}`.
pub fn read(input: Input, intake: &Intake) -> Result<Records> {
    let (file, mut pages) = (input.name.clone(), PageWriter::default());
    for (json, line) in input.entries(&intake.limits)? {
        let json = if json.starts_with('{') { json } else { format!(r#"{{"value":{json}}}"#) };
        let entry =
            intake.take_entry(&json, &Fields::All).with_context(|| format!("{file}:{line}"))?;
        pages.push(&entry);
    }
    Ok(Records { state: State::Complete, pages: pages.finish() })
}
