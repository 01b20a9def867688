//! The cluster's own CEL expressions. They are free text that can hold a secret, so neither they
//! nor the errors that they end in are passed on.

use std::cell::OnceCell;

use common::Fields;
use upcheck_rules::value::{self, Value};
use upcheck_rules::{Expression, Fault, Names, Scope};
use upcheck_sdk::Deserialize;

/// Why an expression has no answer, as a clause. Nothing else is ever shown.
pub type Doubt = &'static str;

pub const FIELD: Doubt = "it reads a field that is not collected or not known yet";
pub const USER: Doubt = "it depends on the requesting user";
pub const PARAMS: Doubt = "it depends on parameters that are not read";
const REDACTED: Doubt = "a part of it is redacted";
const UNSUPPORTED: Doubt = "upcheck cannot evaluate it";

const NAMES: [&str; 7] =
    ["object", "oldObject", "request", "namespaceObject", "params", "authorizer", "variables"];

/// A match condition, a variable or a validation.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct Code {
    pub name: String,
    expression: String,
    /// Parsing is slow, and most policies match nothing that an upgrade writes.
    #[serde(skip)]
    compiled: OnceCell<Result<Expression, Doubt>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    True,
    False,
    /// It reads an absent field, which is an error on an API server too.
    Error,
    Unknown(Doubt),
}

impl Code {
    fn compiled(&self) -> Result<&Expression, Doubt> {
        let compile = || {
            if self.expression.contains("<redacted>") {
                return Err(REDACTED);
            }
            let names = Names::from_iter(NAMES.map(|name| (name.to_owned(), None)));
            let tree = Expression::check(&self.expression, &names).map_err(|_| UNSUPPORTED)?;
            Ok(Expression::new(tree, &[]))
        };
        self.compiled.get_or_init(compile).as_ref().map_err(|doubt| *doubt)
    }

    pub fn contains(&self, word: &str) -> bool {
        self.expression.contains(word)
    }

    pub fn test(&self, scope: &Scope) -> Answer {
        match self.compiled().map(|expression| scope.test(expression)) {
            Ok(Ok(true)) => Answer::True,
            Ok(Ok(false)) => Answer::False,
            Ok(Err(Fault::NoField(_))) => Answer::Error,
            Ok(Err(Fault::Unknown(why))) => {
                let ours = [USER, PARAMS, REDACTED, UNSUPPORTED].into_iter().find(|it| *it == why);
                Answer::Unknown(ours.unwrap_or(FIELD))
            }
            // The API server may have an overload that this library lacks.
            Ok(Err(Fault::Other(_))) => Answer::Unknown(UNSUPPORTED),
            Err(doubt) => Answer::Unknown(doubt),
        }
    }
}

/// All match conditions together. One that is false beats any error.
pub fn all_hold(conditions: &[Code], scope: &Scope) -> Answer {
    let mut all = Answer::True;
    for condition in conditions {
        match (condition.test(scope), all) {
            (Answer::False, _) => return Answer::False,
            (Answer::True, _) | (_, Answer::Unknown(_)) => {}
            (other, _) => all = other,
        }
    }
    all
}

/// Sets `variables`. Each can use those before it, and its error counts only where it is read.
pub fn bind(variables: &[Code], scope: &mut Scope) {
    let mut known: Vec<(String, Result<Value, Fault>)> = Vec::new();
    for variable in variables {
        let value = match variable.compiled().map(|expression| scope.value(expression)) {
            Ok(Err(Fault::Other(_))) => Err(Fault::Unknown(UNSUPPORTED.to_owned())),
            Ok(value) => value,
            Err(doubt) => Err(Fault::Unknown(doubt.to_owned())),
        };
        known.push((variable.name.clone(), value));
        scope.set("variables", value::map(known.clone()));
    }
}
