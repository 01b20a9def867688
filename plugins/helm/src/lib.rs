//! Every Helm release can still be upgraded afterwards.

mod kube_version;
mod release;
mod removed;
mod unsettled;

use kube_version::chart_excludes_target;
use removed::release_has_removed_api;
use unsettled::release_unsettled;

upcheck_sdk::plugin!(release_has_removed_api, release_unsettled, chart_excludes_target);
