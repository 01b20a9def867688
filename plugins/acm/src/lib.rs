//! Advanced Cluster Management's policies, and the Topology Aware Lifecycle Manager (TALM) that
//! rolls them out, will deliver the upgrade.

mod conflict;
mod enforcement;
mod fields;
mod generator;
mod hub;
mod managed;
mod missing;
mod placeholder;
mod placement;
mod policies;
mod sources;
mod upgrade;

use conflict::policies_conflict;
use generator::{version_inherited, wave_mismatch};
use missing::upgrade_cannot_start;
use placeholder::placeholder_enforced;

upcheck_sdk::plugin!(
    policies_conflict,
    placeholder_enforced,
    upgrade_cannot_start,
    wave_mismatch,
    version_inherited,
);
