use upcheck_sdk::{SignedDuration, Timestamp};

/// Tells a recent change, which may still settle, from a lasting state.
#[derive(Clone, Copy)]
pub struct Clock {
    pub now: Option<Timestamp>,
    pub settle: SignedDuration,
}

impl Clock {
    pub fn is_recent(self, time: Option<Timestamp>) -> bool {
        self.is_within(time, self.settle)
    }

    pub fn is_within(self, time: Option<Timestamp>, span: SignedDuration) -> bool {
        self.now.zip(time).is_some_and(|(now, time)| now.duration_since(time) < span)
    }
}
