//! Regular expressions. As in Go, `\d`, `\s` and `\w` stand for ASCII only.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use cel::common::types::{CelBool, CelInt, CelList, CelString};
use cel::{Env, ExecutionError, add_member_overload, add_overload};
use regex_lite::Regex;

use super::{Declared, strings};

/// Patterns can be built from objects, so there may be any number of them.
const MOST_KEPT: usize = 1000;

pub fn register(env: &mut Env) -> Declared {
    add_member_overload!(env, fn matches: (CelString, CelString) -> Result<CelBool>)?;
    add_overload!(env, fn matches: (CelString, CelString) -> Result<CelBool>)?;
    add_member_overload!(env, fn find: (CelString, CelString) -> Result<CelString>)?;
    add_member_overload!(env, fn find_all: (CelString, CelString) -> Result<CelList>)?;
    add_member_overload!(env, fn find_some: (CelString, CelString, CelInt) -> Result<CelList>, name = "findAll")
}

pub fn regex(pattern: &str) -> Result<Rc<Regex>, String> {
    thread_local! {
        static COMPILED: RefCell<HashMap<String, Rc<Regex>>> = RefCell::default();
    }
    COMPILED.with_borrow_mut(|compiled| {
        if let Some(known) = compiled.get(pattern) {
            return Ok(known.clone());
        }
        let regex =
            Regex::new(pattern).map_err(|why| format!("the pattern is not valid: {why}"))?;
        if compiled.len() == MOST_KEPT {
            compiled.clear();
        }
        Ok(compiled.entry(pattern.to_owned()).or_insert(Rc::new(regex)).clone())
    })
}

pub fn compiled(pattern: &str) -> Result<Rc<Regex>, ExecutionError> {
    regex(pattern).map_err(|why| ExecutionError::function_error("", why))
}

fn matches(text: &CelString, pattern: &CelString) -> Result<CelBool, ExecutionError> {
    Ok(compiled(pattern)?.is_match(text).into())
}

fn find(text: &CelString, pattern: &CelString) -> Result<CelString<'static>, ExecutionError> {
    Ok(compiled(pattern)?.find(text).map_or("", |it| it.as_str()).to_owned().into())
}

fn find_all(text: &CelString, pattern: &CelString) -> Result<CelList<'static>, ExecutionError> {
    find_some(text, pattern, &(-1).into())
}

fn find_some(
    text: &CelString,
    pattern: &CelString,
    most: &CelInt,
) -> Result<CelList<'static>, ExecutionError> {
    let most = usize::try_from(*most.inner()).unwrap_or(usize::MAX);
    Ok(strings(compiled(pattern)?.find_iter(text).take(most).map(|it| it.as_str())))
}
