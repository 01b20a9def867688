//! An expression's syntax tree as the host hands it to the interpreter, which so needs no parser.
//!
//! It is a flat list, with each node after its children, because JSON readers limit nesting.

use cel::common::ast::{
    EntryExpr, IdedEntryExpr, ListExpr, MapEntryExpr, MapExpr, SelectExpr, StructExpr,
    StructFieldExpr,
};
use serde::{Deserialize, Serialize};

use crate::syntax::{CallExpr, ComprehensionExpr, Expr, IdedExpr, LiteralValue, children};

#[derive(Serialize, Deserialize)]
pub struct Tree(Vec<Node>);

#[derive(Serialize, Deserialize)]
enum Node {
    Ident(String),
    /// The field, and whether only its presence is tested.
    Select(String, bool),
    /// The function, whether it has a target, and the number of its arguments.
    Call(String, bool, usize),
    /// Its one or two variables, and its accumulator.
    Comprehension(String, Option<String>, String),
    /// Its length, and which items are optional.
    List(usize, Vec<usize>),
    /// Whether each entry is optional.
    Map(Vec<bool>),
    /// Its type, and each field with whether it is optional.
    Struct(String, Vec<(String, bool)>),
    Bool(bool),
    Bytes(Vec<u8>),
    /// Its bits, so that it comes back exactly.
    Double(u64),
    Int(i64),
    Uint(u64),
    Text(String),
    Null,
    Unspecified,
}

impl Tree {
    pub fn of(expr: &IdedExpr) -> Self {
        let mut tree = Self(Vec::new());
        tree.add(expr);
        tree
    }

    fn add(&mut self, expr: &IdedExpr) {
        children(expr).into_iter().for_each(|child| self.add(child));
        let node = match &expr.expr {
            Expr::Ident(name) => Node::Ident(name.clone()),
            Expr::Select(it) => Node::Select(it.field.clone(), it.test),
            Expr::Call(it) => Node::Call(it.func_name.clone(), it.target.is_some(), it.args.len()),
            Expr::Comprehension(it) => {
                Node::Comprehension(it.iter_var.clone(), it.iter_var2.clone(), it.accu_var.clone())
            }
            Expr::List(it) => Node::List(it.elements.len(), it.optional_indices.clone()),
            Expr::Map(it) => {
                let is_optional = |entry: &IdedEntryExpr| matches!(&entry.expr, EntryExpr::MapEntry(it) if it.optional);
                Node::Map(it.entries.iter().map(is_optional).collect())
            }
            Expr::Struct(it) => {
                let mut fields = Vec::new();
                for entry in &it.entries {
                    if let EntryExpr::StructField(it) = &entry.expr {
                        self.add(&it.value);
                        fields.push((it.field.clone(), it.optional));
                    }
                }
                Node::Struct(it.type_name.clone(), fields)
            }
            Expr::Literal(LiteralValue::Boolean(it)) => Node::Bool(*it.inner()),
            Expr::Literal(LiteralValue::Bytes(it)) => Node::Bytes(it.inner().to_vec()),
            Expr::Literal(LiteralValue::Double(it)) => Node::Double(it.inner().to_bits()),
            Expr::Literal(LiteralValue::Int(it)) => Node::Int(*it.inner()),
            Expr::Literal(LiteralValue::UInt(it)) => Node::Uint(*it.inner()),
            Expr::Literal(LiteralValue::String(it)) => Node::Text(it.inner().to_owned()),
            Expr::Literal(LiteralValue::Null) => Node::Null,
            Expr::Unspecified => Node::Unspecified,
        };
        self.0.push(node);
    }

    /// `None` if the list is not one that [`of`](Self::of) made.
    pub fn into_expr(self) -> Option<IdedExpr> {
        let mut stack = Vec::new();
        for node in self.0 {
            let expr = node.into_expr(&mut stack)?;
            stack.push(IdedExpr { id: 0, expr });
        }
        stack.pop().filter(|_| stack.is_empty())
    }
}

impl Node {
    /// Takes its children from the end of `stack`.
    fn into_expr(self, stack: &mut Vec<IdedExpr>) -> Option<Expr> {
        let mut take = |count: usize| Some(stack.split_off(stack.len().checked_sub(count)?));
        let entry = |expr| IdedEntryExpr { id: 0, expr };
        Some(match self {
            Self::Ident(name) => Expr::Ident(name),
            Self::Select(field, test) => {
                Expr::Select(SelectExpr { operand: stack.pop()?.into(), field, test })
            }
            Self::Call(func_name, has_target, count) => {
                let args = take(count)?;
                let target = if has_target { Some(stack.pop()?.into()) } else { None };
                Expr::Call(CallExpr { func_name, target, args })
            }
            Self::Comprehension(iter_var, iter_var2, accu_var) => {
                let [iter_range, accu_init, loop_cond, loop_step, result] =
                    take(5)?.try_into().ok()?;
                Expr::Comprehension(Box::new(ComprehensionExpr {
                    iter_range,
                    iter_var,
                    iter_var2,
                    accu_var,
                    accu_init,
                    loop_cond,
                    loop_step,
                    result,
                }))
            }
            Self::List(count, optional) => {
                Expr::List(ListExpr::new_with_optionals(take(count)?, optional))
            }
            Self::Map(optional) => {
                let mut parts = take(2 * optional.len())?.into_iter();
                let entries = optional.into_iter().map(|optional| {
                    let (key, value) = parts.next().zip(parts.next())?;
                    Some(entry(EntryExpr::MapEntry(MapEntryExpr { key, value, optional })))
                });
                Expr::Map(MapExpr { entries: entries.collect::<Option<_>>()? })
            }
            Self::Struct(type_name, fields) => {
                let values = take(fields.len())?;
                let entries = fields.into_iter().zip(values).map(|((field, optional), value)| {
                    entry(EntryExpr::StructField(StructFieldExpr { field, value, optional }))
                });
                Expr::Struct(StructExpr { type_name, entries: entries.collect() })
            }
            Self::Bool(it) => Expr::Literal(LiteralValue::Boolean(it.into())),
            Self::Bytes(it) => Expr::Literal(LiteralValue::Bytes(it.into())),
            Self::Double(bits) => Expr::Literal(LiteralValue::Double(f64::from_bits(bits).into())),
            Self::Int(it) => Expr::Literal(LiteralValue::Int(it.into())),
            Self::Uint(it) => Expr::Literal(LiteralValue::UInt(it.into())),
            Self::Text(it) => Expr::Literal(LiteralValue::String(it.into())),
            Self::Null => Expr::Literal(LiteralValue::Null),
            Self::Unspecified => Expr::Unspecified,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::ENV;

    /// The parser numbers its nodes, and nothing that evaluates them reads the numbers.
    fn without_ids(expr: &IdedExpr) -> String {
        let ids = regex_lite::Regex::new(r"id: \d+").unwrap();
        ids.replace_all(&format!("{expr:?}"), "").into_owned()
    }

    #[test]
    fn every_kind_of_node_comes_back_through_json() {
        for text in [
            r"[1, -9223372036854775808, 18446744073709551615u, 0.1, 1e308, true, null, b'\xff', 'é\n']",
            "has(a.b.c) && a.?d[?'e'].orValue(f(g, h)).startsWith('x') ? [?a.?b, c] : []",
            "{'a': 1, ?'b': c.?d, e: {}}",
            "T{a: 1, ?b: c.?d}",
            "a.all(k, v, v.exists(x, x > k)) || cel.bind(x, a.map(y, y + 1), x == x)",
        ] {
            let parsed = ENV.parser().parse(text).unwrap();
            let json = serde_json::to_string(&Tree::of(&parsed)).unwrap();
            let back = serde_json::from_str::<Tree>(&json).unwrap().into_expr().unwrap();
            assert_eq!(without_ids(&back), without_ids(&parsed), "{text}");
        }
    }
}
