//! Makes an expression fail wherever it would look at an unknown value.
//!
//! CEL's `==` cannot fail, and neither can the functions that are built on it. So each operand is
//! wrapped in a guard. Passing an unknown value on, or testing it with `has`, is not looking at it.

use std::collections::HashMap;
use std::mem::take;

use cel::common::ast::SelectExpr;
use cel::common::types::{
    CelBool, CelList, CelMap, CelMapKey, CelNull, CelOptional, DYN_TYPE, Kind,
};
use cel::common::value::{CowVal, Val};
use cel::{DeclarationError, Env, ExecutionError};

use crate::Fault;
use crate::library::{Args, Outcome};
use crate::syntax::{self, Expr, IdedExpr, operators};
use crate::value::{Map, Null, Unknown, items, text};

/// Fails if the value itself is unknown.
const KNOWN: &str = "@known";
/// Fails if any part of it is. It gives the crate's own types, which its functions expect.
const WHOLE: &str = "@whole";
/// Fails if its size or its keys are.
const COUNTED: &str = "@counted";
const FAIL: &str = "@fail";
const IN: &str = "@among";

pub fn register(env: &mut Env) -> Result<(), DeclarationError> {
    env.add_overload(KNOWN, KNOWN, vec![DYN_TYPE], |mut args| known(args.remove(0)))?;
    env.add_overload(WHOLE, WHOLE, vec![DYN_TYPE], |mut args| whole(args.remove(0)))?;
    env.add_overload(COUNTED, COUNTED, vec![DYN_TYPE], |mut args| counted(args.remove(0)))?;
    env.add_overload(FAIL, FAIL, vec![DYN_TYPE], |args| {
        Err(Fault::Unknown(text(&*args[0]).unwrap_or_default().to_owned()).raise())
    })?;
    env.add_overload(IN, IN, vec![DYN_TYPE, DYN_TYPE], among)
}

pub fn add(expr: &mut IdedExpr) {
    syntax::children_mut(expr).into_iter().for_each(add);
    let is_qualified = crate::names::qualified_function(expr).is_some();
    let is_null_test = syntax::is_null_test(expr);
    let is_empty_test = syntax::is_empty_test(expr);
    match &mut expr.expr {
        Expr::Comprehension(it) => wrap(COUNTED, &mut it.iter_range),
        Expr::Call(call) => {
            let guard = match call.func_name.as_str() {
                operators::IN => {
                    call.func_name = IN.to_owned();
                    return;
                }
                operators::CONDITIONAL => return wrap(KNOWN, &mut call.args[0]),
                "or" | "orValue" | "value" | "hasValue" | "of" | "dyn" | "first" | "last" => return,
                "size" => COUNTED,
                "type" | "slice" | "reverse" | "flatten" | operators::ADD => KNOWN,
                operators::INDEX | operators::OPT_INDEX => return wrap(KNOWN, &mut call.args[1]),
                name if name.contains('@') || name == operators::OPT_SELECT => return,
                _ if is_null_test => {
                    call.args.iter_mut().for_each(guard_against_dropped_null);
                    KNOWN
                }
                _ if is_empty_test => COUNTED,
                _ => WHOLE,
            };
            let target = call.target.as_deref_mut().filter(|_| !is_qualified);
            target.into_iter().chain(&mut call.args).for_each(|it| wrap(guard, it));
        }
        _ => {}
    }
}

/// `a.b == null`. A snapshot has no nulls, so an absent `b` may have been one.
fn guard_against_dropped_null(expr: &mut IdedExpr) {
    let Expr::Select(select) = &expr.expr else { return };
    if select.test || syntax::ident(&select.operand) == Some("variables") {
        return;
    }
    let why = syntax::literal(format!("'{}' is either null or absent", select.field));
    let test = IdedExpr { id: 0, expr: Expr::Select(SelectExpr { test: true, ..select.clone() }) };
    let branches = vec![test, take(expr), syntax::call(FAIL, vec![why])];
    *expr = syntax::call(operators::CONDITIONAL, branches);
}

fn wrap(guard: &str, expr: &mut IdedExpr) {
    let is_plain = match &expr.expr {
        Expr::Literal(_) => true,
        // The crate knows a macro's steps by the shape that they give its accumulator.
        Expr::Ident(name) => name.starts_with('@'),
        Expr::List(list) => {
            guard != WHOLE || list.elements.iter().all(|it| matches!(it.expr, Expr::Literal(_)))
        }
        Expr::Select(select) => select.test,
        Expr::Call(call) => {
            use operators::{EQUALS, LOGICAL_AND, LOGICAL_NOT, LOGICAL_OR, NOT_EQUALS};
            [EQUALS, NOT_EQUALS, LOGICAL_AND, LOGICAL_OR, LOGICAL_NOT].contains(&&*call.func_name)
        }
        _ => false,
    };
    if !is_plain {
        *expr = syntax::call(guard, vec![take(expr)]);
    }
}

pub fn known<'b, 'v>(value: CowVal<'b, 'v>) -> Outcome<'b, 'v> {
    match value.downcast_ref::<Unknown>() {
        Some(unknown) => Err(unknown.raise()),
        None if value.downcast_ref::<Null>().is_some() => Ok(CowVal::owned(CelNull)),
        None => Ok(value),
    }
}

fn counted<'b, 'v>(value: CowVal<'b, 'v>) -> Outcome<'b, 'v> {
    value.downcast_ref::<Map>().map_or(Ok(()), Map::require_whole)?;
    known(value)
}

fn whole<'b, 'v>(value: CowVal<'b, 'v>) -> Outcome<'b, 'v> {
    let copy = |part: &(dyn Val + 'v)| whole(CowVal::Borrowed(part)).map(CowVal::into_owned);
    if let Some(inner) = value.downcast_ref::<CelOptional>().and_then(CelOptional::option) {
        return Ok(CowVal::owned(CelOptional::of(copy(inner)?)));
    }
    match (value.get_type().kind(), value.as_indexer()) {
        (Kind::List, _) => {
            let copies = items(&*value).map(copy).collect::<Result<Vec<_>, _>>()?;
            Ok(CowVal::owned(CelList::from(copies)))
        }
        (Kind::Map, Some(map)) => {
            value.downcast_ref::<Map>().map_or(Ok(()), Map::require_whole)?;
            let entry =
                |key| Ok((CelMapKey::try_from(CowVal::Borrowed(key))?, copy(&*map.get(key)?)?));
            let entries: Result<HashMap<_, _>, ExecutionError> =
                items(&*value).map(entry).collect();
            Ok(CowVal::owned(CelMap::from(entries?)))
        }
        _ => known(value),
    }
}

/// `in`. An item that is found is found whatever else the list hides.
fn among<'b, 'v>(mut args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    let (container, wanted) = (known(args.remove(1))?, whole(args.remove(0))?);
    let mut found = Ok(false);
    if container.get_type().kind() == Kind::List {
        for item in items(&*container) {
            match whole(CowVal::Borrowed(item)) {
                Ok(item) if item.equals(&*wanted) => return Ok(CowVal::owned(CelBool::from(true))),
                Ok(_) => {}
                Err(error) => found = Err(error),
            }
        }
    } else {
        let types = || [&wanted, &container].map(|it| it.get_type().name().to_owned()).into();
        let map = container.as_container();
        found =
            map.ok_or_else(|| ExecutionError::no_such_overload("in", types()))?.contains(&*wanted);
    }
    Ok(CowVal::owned(CelBool::from(found?)))
}
