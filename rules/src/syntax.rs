//! Small helpers for CEL's syntax tree.

pub use cel::common::ast::{CallExpr, ComprehensionExpr, Expr, IdedExpr, LiteralValue, operators};
use cel::common::ast::{EntryExpr, ListExpr};

macro_rules! children {
    ($expr:expr, $iter:ident, $($borrow:tt)+) => {
        match $($borrow)+ $expr.expr {
            Expr::Call(call) => {
                call.target.$iter().map(|it| $($borrow)+ **it).chain($($borrow)+ call.args).collect()
            }
            Expr::Comprehension(it) => vec![
                $($borrow)+ it.iter_range,
                $($borrow)+ it.accu_init,
                $($borrow)+ it.loop_cond,
                $($borrow)+ it.loop_step,
                $($borrow)+ it.result,
            ],
            Expr::List(list) => list.elements.$iter().collect(),
            Expr::Map(map) => (map.entries.$iter())
                .flat_map(|entry| match $($borrow)+ entry.expr {
                    EntryExpr::MapEntry(it) => vec![$($borrow)+ it.key, $($borrow)+ it.value],
                    EntryExpr::StructField(it) => vec![$($borrow)+ it.value],
                })
                .collect(),
            Expr::Select(select) => vec![$($borrow)+ *select.operand],
            Expr::Ident(_) | Expr::Literal(_) | Expr::Struct(_) | Expr::Unspecified => Vec::new(),
        }
    };
}

pub fn children(expr: &IdedExpr) -> Vec<&IdedExpr> {
    children!(expr, iter, &)
}

pub(crate) fn children_mut(expr: &mut IdedExpr) -> Vec<&mut IdedExpr> {
    children!(expr, iter_mut, &mut)
}

pub fn ident(expr: &IdedExpr) -> Option<&str> {
    if let Expr::Ident(name) = &expr.expr { Some(name) } else { None }
}

pub fn string(expr: &IdedExpr) -> Option<&str> {
    if let Expr::Literal(LiteralValue::String(it)) = &expr.expr { Some(it.inner()) } else { None }
}

/// Whether a value is compared with `null`, which looks at no part of it.
pub fn is_null_test(expr: &IdedExpr) -> bool {
    let is_null = |it: &&IdedExpr| it.expr == Expr::Literal(LiteralValue::Null);
    matches!(as_call(expr), Some((operators::EQUALS | operators::NOT_EQUALS, args)) if args.iter().any(is_null))
}

/// Whether it is `list == []` or `list != []`, which looks at no item.
pub fn is_empty_test(expr: &IdedExpr) -> bool {
    let Some((operators::EQUALS | operators::NOT_EQUALS, args)) = as_call(expr) else {
        return false;
    };
    matches!(&args[1].expr, Expr::List(list) if list.elements.is_empty())
}

/// A call's name, and its target followed by its arguments.
pub fn as_call(expr: &IdedExpr) -> Option<(&str, Vec<&IdedExpr>)> {
    if let Expr::Call(call) = &expr.expr { Some((&call.func_name, children(expr))) } else { None }
}

/// The operand and the key of `a.b`, `has(a.b)`, `a.?b`, `a['b']` or `a[?'b']`.
pub fn as_field(expr: &IdedExpr) -> Option<(&IdedExpr, &str)> {
    use operators::{INDEX, OPT_INDEX, OPT_SELECT};
    match &expr.expr {
        Expr::Select(select) => Some((&select.operand, &select.field)),
        Expr::Call(call) if [INDEX, OPT_INDEX, OPT_SELECT].contains(&&*call.func_name) => {
            Some((call.args.first()?, string(call.args.get(1)?)?))
        }
        _ => None,
    }
}

/// Whether the name stands anywhere in it, even as a variable of its own.
pub fn mentions(expr: &IdedExpr, name: &str) -> bool {
    ident(expr) == Some(name) || children(expr).into_iter().any(|it| mentions(it, name))
}

pub(crate) fn call(name: &str, args: Vec<IdedExpr>) -> IdedExpr {
    let call = CallExpr { func_name: name.to_owned(), target: None, args };
    IdedExpr { id: 0, expr: Expr::Call(call) }
}

pub(crate) fn list(items: Vec<IdedExpr>) -> IdedExpr {
    IdedExpr { id: 0, expr: Expr::List(ListExpr::new(items)) }
}

pub(crate) fn literal(text: String) -> IdedExpr {
    IdedExpr { id: 0, expr: Expr::Literal(LiteralValue::String(text.into())) }
}
