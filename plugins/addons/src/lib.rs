//! Each installed or planned add-on works on the target.

mod addon;
mod advice;
mod catalog;
mod fails;
mod install;
mod inventory;
mod provider;
mod recognise;
mod span;
mod standing;
mod unjudged;
mod untested;
mod workload;

use fails::{plan_order, planned_release_fails, release_fails};
use unjudged::{not_covered, planned_not_covered, provider_managed};
use untested::{planned_release_untested, release_untested};

upcheck_sdk::plugin!(
    release_fails,
    release_untested,
    planned_release_fails,
    planned_release_untested,
    plan_order,
    not_covered,
    planned_not_covered,
    provider_managed,
);
