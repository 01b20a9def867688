//! Kubernetes' library of lists.

use std::cmp::Ordering;

use cel::common::types::{CelBool, CelInt, CelList, CelOptional, DYN_TYPE, LIST_TYPE};
use cel::common::value::{CowVal, Val};
use cel::{Env, ExecutionError};

use super::{Args, Declared, Outcome};
use crate::value::items;

pub fn register(env: &mut Env) -> Declared {
    env.add_member_overload("isSorted", "list", LIST_TYPE, vec![], is_sorted)?;
    env.add_member_overload("sum", "list", LIST_TYPE, vec![], sum)?;
    env.add_member_overload("min", "list", LIST_TYPE, vec![], |it| end(it, Ordering::Less))?;
    env.add_member_overload("max", "list", LIST_TYPE, vec![], |it| end(it, Ordering::Greater))?;
    env.add_member_overload("first", "list", LIST_TYPE, vec![], |it| {
        optional(items(&*it[0]).next())
    })?;
    env.add_member_overload("last", "list", LIST_TYPE, vec![], |it| {
        optional(items(&*it[0]).last())
    })?;
    env.add_member_overload("unwrapOpt", "list", LIST_TYPE, vec![], unwrap)?;
    env.add_overload("optional.unwrap", "list", vec![LIST_TYPE], unwrap)?;
    env.add_member_overload("indexOf", "list", LIST_TYPE, vec![DYN_TYPE], |args| {
        Ok(CowVal::owned(CelInt::from(positions(&args).first().map_or(-1, |it| *it))))
    })?;
    env.add_member_overload("lastIndexOf", "list", LIST_TYPE, vec![DYN_TYPE], |args| {
        Ok(CowVal::owned(CelInt::from(positions(&args).pop().unwrap_or(-1))))
    })
}

fn optional<'b, 'v>(item: Option<&(dyn Val + 'v)>) -> Outcome<'b, 'v> {
    Ok(CowVal::owned(CelOptional::from(item.map(|it| it.clone_as_boxed()))))
}

/// The values of a list of optionals.
fn unwrap<'b, 'v>(args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    let present =
        items(&*args[0]).filter_map(|it| it.downcast_ref().map_or(Some(it), CelOptional::option));
    Ok(CowVal::owned(CelList::from(Vec::from_iter(present.map(|it| it.clone_as_boxed())))))
}

fn positions(args: &Args) -> Vec<i64> {
    (0..).zip(items(&*args[0])).filter(|(_, it)| it.equals(&*args[1])).map(|(at, _)| at).collect()
}

fn compare(left: &dyn Val, right: &dyn Val) -> Result<Ordering, ExecutionError> {
    let unordered = || ExecutionError::function_error("", "the items of a list have no order");
    left.as_comparer().ok_or_else(unordered)?.compare(right).map_err(|_| unordered())
}

fn is_sorted<'b, 'v>(args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    let mut is_sorted = true;
    for (left, right) in items(&*args[0]).zip(items(&*args[0]).skip(1)) {
        is_sorted &= compare(left, right)?.is_le();
    }
    Ok(CowVal::owned(CelBool::from(is_sorted)))
}

fn sum<'b, 'v>(args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    let mut all = items(&*args[0]);
    let Some(first) = all.next() else { return Ok(CowVal::owned(CelInt::from(0))) };
    let mut sum: Box<dyn Val + 'v> = first.clone_as_boxed();
    for item in all {
        let adder = sum.as_adder().filter(|_| sum.as_sizer().is_none());
        let invalid = || ExecutionError::function_error("sum", "the items are not numbers");
        let next = adder.ok_or_else(invalid)?.add(item)?.into_owned();
        sum = next;
    }
    Ok(sum.into())
}

/// The item that is `wanted` compared with all others.
fn end<'b, 'v>(args: Args<'b, 'v>, wanted: Ordering) -> Outcome<'b, 'v> {
    let mut all = items(&*args[0]);
    let empty =
        || ExecutionError::function_error("", "an empty list has no least or greatest item");
    let mut best = all.next().ok_or_else(empty)?;
    for item in all {
        if compare(item, best)? == wanted {
            best = item;
        }
    }
    Ok(CowVal::Owned(best.clone_as_boxed()))
}
