//! One expression, and the values that it is evaluated with.

use cel::common::types::CelBool;
use cel::common::value::CowVal;
use cel::{Context, ParseErrors};

use crate::library::ENV;
use crate::names::{Checker, Mistake, Names};
use crate::syntax::IdedExpr;
use crate::value::{self, Value};
use crate::{Fault, guards, joins};

/// The parser and every walk of the tree recurse, so their input is limited.
const DEEPEST: u16 = 96;
const LONGEST: usize = 20_000;

#[derive(Debug)]
pub struct Expression {
    tree: IdedExpr,
}

fn parser() -> cel::parser::Parser {
    ENV.parser().enable_ident_escape_syntax(true).max_recursion_depth(DEEPEST)
}

impl Expression {
    /// The syntax tree of `text`, if it uses only these names and functions that exist.
    pub fn check(text: &str, names: &Names) -> Result<IdedExpr, Mistake> {
        if text.len() > LONGEST {
            let message = format!("it is over {LONGEST} bytes long: split it into variables");
            return Err(Mistake { offset: 0, message, choices: None });
        }
        let (tree, places) =
            parser().parse_with_source_info(text).map_err(|errors| first_error(text, &errors))?;
        // A call stands at its bracket, and a field at its dot.
        let locate = |id, word: &str| {
            let start = places.offset_for(id).map_or(0, |(start, _)| start as usize);
            let found = text.match_indices(word).map(|(at, _)| at);
            found
                .min_by_key(|at| at.abs_diff(start).min((at + word.len()).abs_diff(start)))
                .unwrap_or(0)
        };
        Checker { names, locals: Vec::new(), locate: &locate }.check(&tree)?;
        Ok(tree)
    }

    /// `tables` are the names that will hold a [`Table`](crate::Table).
    pub fn new(mut tree: IdedExpr, tables: &[&str]) -> Self {
        joins::add(&mut tree, tables);
        guards::add(&mut tree);
        Self { tree }
    }
}

fn first_error(text: &str, errors: &ParseErrors) -> Mistake {
    let (position, message) = errors.errors.first().map_or(((1, 1), ""), |it| (it.pos, &it.msg));
    let [line, column] = [position.0, position.1].map(|it| it.max(1).unsigned_abs() - 1);
    let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    let offset = text[start..].char_indices().nth(column).map_or(text.len(), |(at, _)| start + at);
    // The parser goes on to list every token that could have stood there.
    let message = message.split(" expecting {").next().unwrap_or(message);
    let message = message.trim_start_matches("Syntax error: ").replace("'<EOF>'", "at the end");
    let message = match message.to_lowercase().contains("recursion") {
        true => {
            "it is nested too deeply, or has too many terms: split it into variables".to_owned()
        }
        false => format!("this is not valid CEL: {message}"),
    };
    Mistake { offset, message, choices: None }
}

pub struct Scope(Context<'static, 'static>);

impl Default for Scope {
    fn default() -> Self {
        Self(Context::with_env(ENV.clone()))
    }
}

impl Scope {
    pub fn set(&mut self, name: &str, value: Value) {
        self.0.add_variable_as_val(name, value);
    }

    pub fn value(&self, expression: &Expression) -> Result<Value, Fault> {
        Fault::catch(|| cel::Value::resolve_val(&expression.tree, &self.0).map(CowVal::into_owned))
    }

    fn known(&self, expression: &Expression) -> Result<Value, Fault> {
        let value = self.value(expression)?;
        Fault::catch(|| guards::known(value.into()).map(CowVal::into_owned))
    }

    pub fn test(&self, expression: &Expression) -> Result<bool, Fault> {
        let value = self.known(expression)?;
        let truth = value.downcast_ref::<CelBool>().map(|it| *it.inner());
        truth.ok_or_else(|| wrong_type(&value, "true or false"))
    }

    pub fn text(&self, expression: &Expression) -> Result<String, Fault> {
        let value = self.known(expression)?;
        value::text(&*value).map(str::to_owned).ok_or_else(|| wrong_type(&value, "a string"))
    }
}

fn wrong_type(value: &Value, wanted: &str) -> Fault {
    Fault::Other(format!("it gives a value of the type {}, not {wanted}", value.get_type().name()))
}
