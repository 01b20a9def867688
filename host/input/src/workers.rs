//! Runs jobs on the other processors, and gives their results back in order.

use std::collections::VecDeque;
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, sync_channel};

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use upcheck_core::limits::Depth;

/// One thread reads, and cannot keep more than these busy.
const MOST_THREADS: usize = 8;

static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    let mut pool = ThreadPoolBuilder::new().stack_size(Depth::STACK_BYTES);
    if std::thread::available_parallelism().is_ok_and(|cores| cores.get() > MOST_THREADS) {
        pool = pool.num_threads(MOST_THREADS);
    }
    // The thread that waits for the job panics in its turn.
    pool.panic_handler(drop).build().expect("the system can start threads")
});

pub struct Jobs<T>(VecDeque<Receiver<T>>);

impl<T> Default for Jobs<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T: Send + 'static> Jobs<T> {
    pub fn start(&mut self, job: impl FnOnce() -> T + Send + 'static) {
        let (sender, receiver) = sync_channel(1);
        POOL.spawn(move || drop(sender.send(job())));
        self.0.push_back(receiver);
    }

    /// Whether more jobs would only take more memory.
    pub fn is_full(&self) -> bool {
        !self.0.is_empty() && self.0.len() > 2 * POOL.current_num_threads()
    }

    /// Waits for the oldest job.
    pub fn finish_next(&mut self) -> Option<T> {
        Some(self.0.pop_front()?.recv().expect("a job that does not panic"))
    }
}
