//! The hop and every component stay within the version skew policy.

mod components;
mod control_plane;
mod hop;
mod kube_proxy;
mod kubelet;
mod policy;
mod progress;
mod talos;
mod upgrader;

use components::image_not_versioned;
use control_plane::control_plane_skew;
use hop::{downgrade, minor_skipped};
use kube_proxy::{kube_proxy_too_new, kube_proxy_too_old};
use kubelet::{kubelet_too_new, kubelet_too_old};
use progress::{control_plane_behind, kube_proxy_behind};
use talos::{talos_too_new, talos_too_old};

upcheck_sdk::plugin!(
    downgrade,
    minor_skipped,
    control_plane_skew,
    kubelet_too_old,
    kubelet_too_new,
    kube_proxy_too_old,
    kube_proxy_too_new,
    talos_too_old,
    talos_too_new,
    image_not_versioned,
    control_plane_behind,
    kube_proxy_behind,
);
