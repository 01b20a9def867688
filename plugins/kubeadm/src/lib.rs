//! `kubeadm upgrade` can read its configuration and move etcd, and erases nothing that matters.

mod config;
mod defaults;
mod edits;
mod etcd;
mod pods;

use config::{config_missing, config_unreadable};
use edits::hand_edit_erased;
use etcd::{etcd_flag_removed, etcd_pin_unusable, etcd_too_old};

upcheck_sdk::plugin!(
    config_missing,
    config_unreadable,
    etcd_pin_unusable,
    etcd_too_old,
    etcd_flag_removed,
    hand_edit_erased,
);
