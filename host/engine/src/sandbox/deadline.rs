//! A plugin's time limit, which is paused while the host waits for a lookup.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

/// The deadline, or `None` while paused.
#[derive(Clone)]
pub(crate) struct Deadline(watch::Sender<Option<Instant>>);

impl Deadline {
    pub(crate) fn start(limit: Duration) -> Self {
        Self(watch::Sender::new(Instant::now().checked_add(limit)))
    }

    pub(crate) async fn paused<T>(&self, wait: impl Future<Output = T>) -> T {
        let (deadline, paused_at) = (self.0.send_replace(None), Instant::now());
        let result = wait.await;
        self.0
            .send_replace(deadline.and_then(|deadline| deadline.checked_add(paused_at.elapsed())));
        result
    }

    /// Returns when the deadline has passed.
    pub(crate) async fn expired(&self) {
        let mut changes = self.0.subscribe();
        loop {
            let deadline = *changes.borrow_and_update();
            match deadline {
                Some(deadline) if deadline <= Instant::now() => return,
                Some(deadline) => drop(timeout_at(deadline, changes.changed()).await),
                None => drop(changes.changed().await),
            }
        }
    }
}
