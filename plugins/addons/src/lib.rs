//! Each installed or planned add-on works on the target.

mod addon;
mod advice;
mod bundled;
mod catalog;
mod compatibility;
mod eks;
mod fails;
mod follow;
mod install;
mod inventory;
mod jump;
mod legs;
mod not_checked;
mod operators;
mod platform;
mod provider;
mod range;
mod recognise;
mod retired;
mod route;
mod steps;
mod untested;
mod workload;

use bundled::bundled_change;
use fails::{plan_order, planned_release_fails, release_fails};
use follow::addon_behind;
use jump::planned_jump;
use not_checked::{not_covered, planned_not_covered, provider_managed};
use retired::{addon_retired, planned_addon_retired};
use route::route;
use untested::{planned_release_untested, release_untested};

upcheck_sdk::plugin!(
    release_fails,
    release_untested,
    planned_release_fails,
    planned_release_untested,
    plan_order,
    planned_jump,
    addon_retired,
    planned_addon_retired,
    route,
    bundled_change,
    not_covered,
    planned_not_covered,
    provider_managed,
    addon_behind,
);
