//! Why a request to an API server failed, and whether to send it again.

use std::fmt;
use std::time::Duration;

use http::StatusCode;
use serde::Deserialize;
use upcheck_core::coverage::State;
use upcheck_core::limits::{Timeout, exceeded};
use upcheck_input::redact::quotable;

#[derive(Debug)]
pub enum Failure {
    Refused {
        code: StatusCode,
        status: Status,
        /// How long a busy server asks to be left alone.
        retry_after: Option<Duration>,
    },
    Stalled(Timeout),
    Transport(String),
    /// Asking again would not help.
    Final(String),
}

/// The body of an API server's error.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Status {
    pub message: String,
    pub details: Details,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Details {
    pub name: String,
}

impl Failure {
    pub fn unexpected() -> Self {
        Self::Final("the answer is not what a Kubernetes API server sends".to_owned())
    }

    pub fn code(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    pub fn state(&self) -> State {
        match self.code() {
            Some(StatusCode::FORBIDDEN) => {
                State::Forbidden("this user is not allowed to read them".to_owned())
            }
            _ => State::Failed(self.to_string()),
        }
    }

    pub(super) fn attempts(&self) -> u32 {
        match self {
            // As often as kubectl.
            Self::Refused { retry_after: Some(_), .. } => 11,
            Self::Refused { code: StatusCode::TOO_MANY_REQUESTS, .. } => 8,
            Self::Refused { code, .. } if code.is_server_error() => 4,
            Self::Transport(_) => 3,
            Self::Stalled(_) => 2,
            Self::Refused { .. } | Self::Final(_) => 1,
        }
    }

    pub(super) fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Refused { retry_after, .. } => *retry_after,
            _ => None,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused { code: StatusCode::UNAUTHORIZED, .. } => {
                f.write_str("the server does not accept these credentials (401): log in again")
            }
            Self::Refused { code, status, .. } if status.message.is_empty() => {
                write!(f, "the server answered {code}")
            }
            Self::Refused { code, status, .. } => {
                write!(f, "the server answered {code}: {}", quotable(&status.message))
            }
            Self::Stalled(limit) => {
                write!(f, "the server's silence is {}", exceeded("request-timeout", limit))
            }
            Self::Transport(cause) | Self::Final(cause) => f.write_str(cause),
        }
    }
}
