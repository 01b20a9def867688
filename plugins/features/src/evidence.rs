//! Lists of objects in findings.

use upcheck_sdk::text::list_up_to;
use upcheck_sdk::{Finding, ObjectRef};

const OBJECTS_SHOWN: usize = 5;

/// Relates the first few objects to a finding and names them in one line of evidence.
pub fn show<'a>(finding: &mut Finding, label: &str, all: impl IntoIterator<Item = &'a ObjectRef>) {
    let all = Vec::from_iter(all);
    if !all.is_empty() {
        finding.evidence(format!("{label} {}", list_up_to(OBJECTS_SHOWN, &all)));
        finding.all_related(all.iter().take(OBJECTS_SHOWN));
    }
}
