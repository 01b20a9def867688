//! An upgrade that has begun: how far its nodes are, and what has got worse.

mod apis;
mod canary;
mod clock;
mod delivery;
mod nodes;
mod openshift;
mod pods;
mod progress;
mod services;
mod stop;
mod stuck;
mod trouble;
mod vanished;
mod volumes;
mod webhooks;
mod workloads;

use apis::{api_gone, api_service_unavailable};
use canary::{canary_fails, roll_failing};
use delivery::delivery_failing;
use nodes::node_regressed;
use openshift::{openshift_behind, operator_degraded};
use progress::{left_cordoned, nodes_behind};
use services::service_down;
use stuck::drain_stuck;
use trouble::{already_broken, new_and_broken, not_settled};
use vanished::pods_vanished;
use volumes::volume_lost;
use webhooks::webhook_down;
use workloads::workload_regressed;

// The last three report what the others have set aside.
upcheck_sdk::plugin!(
    roll_failing,
    nodes_behind,
    openshift_behind,
    left_cordoned,
    drain_stuck,
    canary_fails,
    node_regressed,
    workload_regressed,
    pods_vanished,
    service_down,
    webhook_down,
    api_service_unavailable,
    api_gone,
    volume_lost,
    operator_degraded,
    delivery_failing,
    not_settled,
    new_and_broken,
    already_broken,
);
