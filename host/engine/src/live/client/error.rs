//! Why a request to an API server failed, and whether to send it again.

use std::time::Duration;

use http::StatusCode;
use serde::Deserialize;
use upcheck_core::coverage::State;
use upcheck_core::limits::{Timeout, exceeded};
use upcheck_input::redact::quotable;

use crate::net::retry::RetryPolicy;

/// An overloaded API server asks for up to 32 seconds.
const MAX_RETRY_AFTER: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ApiError {
    #[error("{}", status.describe(*code))]
    Status { code: StatusCode, status: Status, retry_after: Option<Duration> },
    #[error("the wait for the server's response is {}", exceeded("request-timeout", .0))]
    TimedOut(Timeout),
    #[error("{0}")]
    Transport(String),
    /// Another attempt would not help.
    #[error("{0}")]
    Permanent(String),
}

/// The body of an API server's error.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Status {
    pub message: String,
    pub details: StatusDetails,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct StatusDetails {
    pub name: String,
}

impl Status {
    fn describe(&self, code: StatusCode) -> String {
        match code {
            StatusCode::UNAUTHORIZED => {
                "the server does not accept these credentials (401): log in again".to_owned()
            }
            _ if self.message.is_empty() => format!("the server answered {code}"),
            _ => format!("the server answered {code}: {}", quotable(&self.message)),
        }
    }
}

impl ApiError {
    pub(crate) fn unexpected() -> Self {
        Self::Permanent("the answer is not what a Kubernetes API server sends".to_owned())
    }

    pub(crate) fn code(&self) -> Option<StatusCode> {
        match self {
            Self::Status { code, .. } => Some(*code),
            _ => None,
        }
    }

    pub(crate) fn state(&self) -> State {
        match self.code() {
            Some(StatusCode::FORBIDDEN) => {
                State::Forbidden("this user is not allowed to read them".to_owned())
            }
            _ => State::Failed(self.to_string()),
        }
    }

    pub(super) fn policy(&self) -> RetryPolicy {
        let (attempts, delay) = match self {
            // kubectl makes as many attempts.
            Self::Status { retry_after: Some(delay), .. } => {
                (11, Some(MAX_RETRY_AFTER.min(*delay)))
            }
            Self::Status { code: StatusCode::TOO_MANY_REQUESTS, .. } => (8, None),
            Self::Status { code, .. } if code.is_server_error() => (4, None),
            Self::Transport(_) => (3, None),
            Self::TimedOut(_) => (2, None),
            Self::Status { .. } | Self::Permanent(_) => (1, None),
        };
        RetryPolicy { attempts, delay }
    }
}
