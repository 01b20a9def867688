//! The exit codes.

use upcheck_core::finding::Verdict;

#[derive(Clone, Copy)]
pub enum Exit {
    Success = 0,
    Failure = 1,
    Unusable = 2,
    Unknown = 3,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Ready => Self::Success,
            Verdict::Blocked => Self::Failure,
            Verdict::Unknown => Self::Unknown,
        }
    }
}
