use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a rule stopped early. The other rules still run.
#[derive(Debug, Clone)]
pub struct Error(pub(crate) Cause);

#[derive(Debug, Clone)]
pub(crate) enum Cause {
    /// A need is not complete. The host decides whether that changes the vote.
    Unread {
        need: String,
        message: String,
    },
    NotApplicable(String),
    Unknown(String),
}

impl Error {
    /// The rule cannot decide. The vote becomes `unknown`, with this reason.
    pub fn unknown(reason: impl Into<String>) -> Self {
        Self(Cause::Unknown(reason.into()))
    }

    /// The rule has nothing to judge here. If every rule says so, the vote is `not-applicable`.
    pub fn not_applicable(reason: impl Into<String>) -> Self {
        Self(Cause::NotApplicable(reason.into()))
    }

    pub(crate) fn unread(need: &str, message: String) -> Self {
        Self(Cause::Unread { need: need.to_owned(), message })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Unread { need, message } => write!(f, "could not read {need}: {message}"),
            Cause::NotApplicable(reason) | Cause::Unknown(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for Error {}
