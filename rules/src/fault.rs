//! Why an expression has no value.

use std::cell::RefCell;
use std::fmt;

use cel::ExecutionError;

#[derive(Debug, Clone, PartialEq)]
pub enum Fault {
    /// It read something that upcheck does not have, such as a redacted value.
    Unknown(String),
    /// It read a field that is not there. An API server fails in the same way.
    NoField(String),
    Other(String),
}

const NO_FIELD: &str = "@field";

thread_local! {
    /// Of several errors CEL keeps any one, so this remembers that an unknown value was among them.
    static UNKNOWN: RefCell<Option<String>> = const { RefCell::new(None) };
}

impl Fault {
    /// The error that carries it through the evaluation.
    pub(crate) fn raise(&self) -> ExecutionError {
        match self {
            Self::Unknown(why) => UNKNOWN.set(Some(why.clone())),
            // `has` and `.?` would swallow the crate's own error for this.
            Self::NoField(key) => return ExecutionError::function_error(NO_FIELD, key),
            Self::Other(_) => {}
        }
        ExecutionError::function_error("", self)
    }

    /// Runs one evaluation.
    pub(crate) fn catch<T>(run: impl FnOnce() -> Result<T, ExecutionError>) -> Result<T, Self> {
        UNKNOWN.set(None);
        run().map_err(|error| UNKNOWN.take().map_or_else(|| Self::of(error), Self::Unknown))
    }

    /// The crate's own messages print values in Rust's debugging form.
    fn of(error: ExecutionError) -> Self {
        use ExecutionError as E;
        Self::Other(match error {
            E::NoSuchKey(key) => return Self::NoField(key.to_string()),
            E::FunctionError { function, message } if function == NO_FIELD => {
                return Self::NoField(message);
            }
            E::FunctionError { function, message } if function.is_empty() => message,
            E::FunctionError { function, message } => format!("{function}: {message}"),
            E::NoSuchOverload(call) => {
                let name = call.function().trim_matches(['_', '@']);
                format!("'{name}' does not take ({})", call.argument_types().join(", "))
            }
            E::UnexpectedType { got, want } => format!("a value has the type {got}, not {want}"),
            E::UnsupportedBinaryOperator(name, left, right) => {
                format!("it cannot {name} a {} and a {}", left.type_of(), right.type_of())
            }
            E::IndexOutOfBounds(_) => "an index is past the end of its list".to_owned(),
            E::DivisionByZero(_) | E::RemainderByZero(_) => "it divides by zero".to_owned(),
            E::Overflow(..) => "a number is too large".to_owned(),
            other => other.to_string(),
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(why) | Self::Other(why) => f.write_str(why),
            Self::NoField(key) => write!(f, "it has no field '{key}'"),
        }
    }
}
