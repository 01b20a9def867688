//! Delays Ctrl-C and SIGTERM while a file is being written. At other times they end the process.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

#[derive(Default)]
struct Signals {
    is_idle: Arc<AtomicBool>,
    received: Arc<AtomicUsize>,
    deferrals: Mutex<usize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals::default();
    for signal in [SIGINT, SIGTERM] {
        // If this fails, the only harm is that a signal can leave a temporary file behind.
        let _ = flag::register_conditional_default(signal, signals.is_idle.clone())
            .and_then(|_| flag::register_usize(signal, signals.received.clone(), signal as usize));
    }
    signals
});

/// The signals are delayed as long as one of these exists.
pub struct Deferral(());

impl Deferral {
    pub fn begin() -> Self {
        let mut deferrals = SIGNALS.deferrals.lock().unwrap_or_else(PoisonError::into_inner);
        *deferrals += 1;
        SIGNALS.is_idle.store(false, Ordering::SeqCst);
        Self(())
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        let mut deferrals = SIGNALS.deferrals.lock().unwrap_or_else(PoisonError::into_inner);
        *deferrals -= 1;
        if *deferrals == 0 {
            SIGNALS.is_idle.store(true, Ordering::SeqCst);
            if let signal @ 1.. = SIGNALS.received.load(Ordering::SeqCst) {
                let _ = low_level::emulate_default_handler(signal as i32);
            }
        }
    }
}
