//! Admission webhooks and aggregated APIs that an upgrade would fail on.

mod api_service;
mod ca;
mod down;
mod fault;
mod hook;
mod lockout;
mod network;
mod network_roles;
mod one_node;
mod pod_index;
mod refused;
mod request;
mod webhooks;

use api_service::api_service_unavailable;
use down::webhook_down;
use lockout::webhook_locks_itself_out;
use network::webhook_gates_network;
use one_node::backends_on_one_node;
use refused::{calls_failing, pods_denied, probe_limit_reached};

upcheck_sdk::plugin!(
    webhook_down,
    calls_failing,
    pods_denied,
    probe_limit_reached,
    webhook_locks_itself_out,
    webhook_gates_network,
    backends_on_one_node,
    api_service_unavailable,
);
