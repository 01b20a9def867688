//! Why a pod's container does not run.

use serde::Deserialize;

use crate::Fields;

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct ContainerStatus {
    pub restart_count: u32,
    state: State,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct State {
    waiting: Cause,
    terminated: Cause,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Cause {
    reason: String,
}

impl ContainerStatus {
    /// Such as `CrashLoopBackOff`. `None` if it runs, has completed, or is only being started.
    pub fn error(&self) -> Option<&str> {
        let State { waiting, terminated } = &self.state;
        let reason = if waiting.reason.is_empty() { &terminated.reason } else { &waiting.reason };
        Some(&**reason)
            .filter(|it| !matches!(*it, "" | "ContainerCreating" | "PodInitializing" | "Completed"))
    }
}
