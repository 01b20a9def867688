//! A plugin's time limit. It counts the plugin's running and sleeping, but not the time in which it
//! waits for a processor or for a lookup.

use std::future::poll_fn;
use std::pin::pin;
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

    /// Runs a plugin's call. The time in which the system ran something else is given back.
    pub(crate) async fn counting<T>(&self, call: impl Future<Output = T>) -> T {
        let mut call = pin!(call);
        // Sums, because some systems count a thread's time only in coarse steps.
        let [mut passed, mut ran, mut given] = [Duration::ZERO; 3];
        poll_fn(|context| {
            let (started, used) = (Instant::now(), thread_time());
            let result = call.as_mut().poll(context);
            if let Some((before, after)) = used.zip(thread_time()) {
                (passed, ran) = (passed + started.elapsed(), ran + after.saturating_sub(before));
                let waited = passed.saturating_sub(ran + given);
                given += waited;
                // A later deadline need not wake anyone: `expired` looks again before it returns.
                self.0.send_if_modified(|deadline| {
                    *deadline = deadline.and_then(|it| it.checked_add(waited));
                    false
                });
            }
            result
        })
        .await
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

/// How long this thread has been on a processor.
#[cfg(unix)]
fn thread_time() -> Option<Duration> {
    rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime).try_into().ok()
}

#[cfg(not(unix))]
fn thread_time() -> Option<Duration> {
    None
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_millis(200);

    async fn expires(call: impl Future<Output = ()>) -> bool {
        let deadline = Deadline::start(LIMIT);
        tokio::select! {
            biased;
            () = deadline.counting(call) => false,
            () = deadline.expired() => true,
        }
    }

    #[tokio::test]
    async fn running_and_sleeping_count_and_time_off_the_processor_does_not() {
        assert!(expires(std::future::pending()).await);
        let endless = async {
            loop {
                tokio::task::yield_now().await;
            }
        };
        assert!(expires(endless).await);
        let held_up = async {
            std::thread::sleep(2 * LIMIT);
            tokio::time::sleep(Duration::from_millis(1)).await;
        };
        assert!(!expires(held_up).await);
    }
}
