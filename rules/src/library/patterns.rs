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
        let regex = Regex::new(&from_go(pattern))
            .map_err(|why| format!("the pattern is not valid: {why}"))?;
        if compiled.len() == MOST_KEPT {
            compiled.clear();
        }
        Ok(compiled.entry(pattern.to_owned()).or_insert(Rc::new(regex)).clone())
    })
}

/// Escapes what is plain text to Go, and has a meaning to this library or is an error.
fn from_go(pattern: &str) -> String {
    let (mut out, mut rest) = (String::new(), pattern);
    // In a class: how much of `out` there was at its start, and whether `\w` or the like came last.
    let (mut class, mut after_set) = (None, false);
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        let follows_set = std::mem::take(&mut after_set);
        // The start of `rest` up to this text, if that is all made of these characters.
        let run = |end: &str, allowed: fn(char) -> bool| {
            rest.find(end).filter(|at| rest[..*at].chars().all(allowed)).map(|at| at + end.len())
        };
        let kept = match (c, class) {
            ('\\', _) if rest.starts_with('Q') => {
                let (text, after) = rest[1..].split_once(r"\E").unwrap_or((&rest[1..], ""));
                (out, rest) = (out + &regex_lite::escape(text), after);
                continue;
            }
            ('\\', _) if rest.starts_with(['<', '>']) => continue,
            ('\\', _) if rest.starts_with("x{") => run("}", |_| true),
            ('\\', _) => {
                after_set = rest.starts_with(['d', 's', 'w', 'D', 'S', 'W']);
                Some(rest.chars().next().map_or(0, char::len_utf8))
            }
            ('[', None) => {
                let negation = usize::from(rest.starts_with('^'));
                class = Some(out.len() + 1 + negation);
                Some(negation)
            }
            ('[', Some(_)) if rest.starts_with(':') => {
                run(":]", |c| c.is_ascii_lowercase() || ":^".contains(c))
            }
            (']', Some(start)) if out.len() > start => {
                class = None;
                Some(0)
            }
            ('[' | ']' | '&' | '~', Some(_)) => None,
            ('-', Some(_)) if follows_set || out.ends_with('-') => None,
            ('{', None) if rest.starts_with(|c: char| c.is_ascii_digit()) => {
                run("}", |c| c.is_ascii_digit() || c == ',')
            }
            ('{', None) => None,
            _ => Some(0),
        };
        out.extend(kept.is_none().then_some('\\').into_iter().chain([c]));
        let (same, after) = rest.split_at(kept.unwrap_or(0));
        (out, rest) = (out + same, after);
    }
    out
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
