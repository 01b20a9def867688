//! Refuses an expression that uses a name or a function that does not exist.

use std::collections::BTreeMap;

use crate::library::{self, ENV};
use crate::syntax::{self, Expr, IdedExpr};

/// The names that an expression may use, each with its fields if those are fixed.
pub type Names = BTreeMap<String, Option<Vec<String>>>;

#[derive(Debug)]
pub struct Mistake {
    /// Bytes from the start of the expression.
    pub offset: usize,
    pub message: String,
    /// A name that is not known, and those that are.
    pub choices: Option<(String, Vec<String>)>,
}

/// The name of a function in a namespace, such as `sets.contains`. It parses as a method.
pub fn qualified_function(expr: &IdedExpr) -> Option<String> {
    let Expr::Call(call) = &expr.expr else { return None };
    let name = format!("{}.{}", syntax::ident(call.target.as_ref()?)?, call.func_name);
    ENV.function(&name).is_some().then_some(name)
}

/// A name such as `google.protobuf.Timestamp`.
fn dotted(expr: &IdedExpr) -> Option<String> {
    match &expr.expr {
        Expr::Select(select) => Some(format!("{}.{}", dotted(&select.operand)?, select.field)),
        _ => syntax::ident(expr).map(str::to_owned),
    }
}

pub struct Checker<'a> {
    pub names: &'a Names,
    pub locals: Vec<&'a str>,
    /// Where a word of the node with this id stands.
    pub locate: &'a dyn Fn(u64, &str) -> usize,
}

impl<'a> Checker<'a> {
    pub fn check(&mut self, expr: &'a IdedExpr) -> Result<(), Mistake> {
        let mut children = syntax::children(expr);
        match &expr.expr {
            _ if dotted(expr).is_some_and(|it| ENV.types().find_type(&it).is_some()) => {
                return Ok(());
            }
            Expr::Ident(name) if !self.is_known(name) => {
                let known = self.names.keys().map(String::as_str).chain(self.locals.clone());
                let known = known.filter(|it| !it.starts_with(['@', '#'])).map(str::to_owned);
                let mistake = self.mistake(expr, name, format!("nothing is named `{name}` here"));
                return Err(Mistake { choices: Some((name.clone(), known.collect())), ..mistake });
            }
            Expr::Struct(it) => {
                let message = format!("there is no type `{}`: write a map", it.type_name);
                return Err(self.mistake(expr, &it.type_name, message));
            }
            Expr::Comprehension(it) => {
                children.drain(..2).try_for_each(|child| self.check(child))?;
                let outer = self.locals.len();
                let own = [&it.accu_var, &it.iter_var].into_iter().chain(&it.iter_var2);
                self.locals.extend(own.map(String::as_str));
                children.into_iter().try_for_each(|child| self.check(child))?;
                self.locals.truncate(outer);
                return Ok(());
            }
            Expr::Call(call) => {
                let qualified = qualified_function(expr);
                children.drain(..usize::from(qualified.is_some()));
                let is_method = call.target.is_some() && qualified.is_none();
                let name = qualified.as_ref().unwrap_or(&call.func_name);
                self.check_call(expr, name, is_method, &children)?;
            }
            _ => {}
        }
        self.check_field(expr)?;
        children.into_iter().try_for_each(|child| self.check(child))
    }

    fn is_known(&self, name: &str) -> bool {
        self.locals.contains(&name) || self.names.contains_key(name)
    }

    fn check_field(&self, expr: &IdedExpr) -> Result<(), Mistake> {
        if let Some((operand, key)) = syntax::as_field(expr)
            && let Some(name) = syntax::ident(operand).filter(|it| !self.locals.contains(it))
            && let Some(Some(fields)) = self.names.get(name)
            && !fields.iter().any(|field| field == key)
        {
            let mistake = self.mistake(expr, key, format!("`{name}` has no `{key}`"));
            return Err(Mistake { choices: Some((key.to_owned(), fields.clone())), ..mistake });
        }
        Ok(())
    }

    fn check_call(
        &self,
        expr: &IdedExpr,
        name: &str,
        is_method: bool,
        args: &[&IdedExpr],
    ) -> Result<(), Mistake> {
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || name.contains('@') {
            return Ok(());
        }
        let Some(function) = ENV.function(name) else {
            let message = match name {
                "has" => "`has` takes one field, as in has(object.spec)".to_owned(),
                "all" | "exists" | "exists_one" | "filter" | "map" => {
                    format!("`{name}` takes a name and an expression, as in list.{name}(x, x > 0)")
                }
                _ => format!("there is no function `{name}`"),
            };
            return Err(self.mistake(expr, name, message));
        };
        let mut forms =
            function.overloads().map(|it| (it.is_member_function(), it.arg_types().len()));
        if !forms.any(|form| form == (is_method, args.len())) {
            let form = function.overloads().next().map(|overload| {
                let mut types = Vec::from_iter(overload.arg_types().map(|it| it.name()));
                let target = overload.is_member_function().then(|| format!("{}.", types.remove(0)));
                format!("{}{name}({})", target.unwrap_or_default(), types.join(", "))
            });
            let message = format!("`{name}` is called as {}", form.unwrap_or_default());
            return Err(self.mistake(expr, name, message));
        }
        let literal = |position: usize| args.get(position).and_then(|it| syntax::string(it));
        let problem = match name {
            "matches" | "find" | "findAll" => literal(1).and_then(|it| library::regex(it).err()),
            _ => None,
        };
        problem.map_or(Ok(()), |problem| Err(self.mistake(expr, name, problem)))
    }

    fn mistake(&self, expr: &IdedExpr, word: &str, message: String) -> Mistake {
        Mistake { offset: (self.locate)(expr.id, word), message, choices: None }
    }
}
