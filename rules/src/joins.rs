//! Indexes a `with` list, so that a macro over it visits only the objects that can matter.
//!
//! In `budgets.exists(b, b.metadata.name == x && …)`, an object for which the comparison is false
//! adds nothing. So the list is replaced with the objects that an index gives for `x`. An object
//! whose key cannot be read is always among those, so the result never changes, nor does an error.

use std::any::Any;
use std::collections::HashMap;
use std::mem::take;
use std::sync::{Arc, Mutex, PoisonError};

use cel::common::traits::{Adder, Indexer, Iterable, Sizer};
use cel::common::types::{CelBool, CelList, CelOptional, DYN_TYPE, LIST_TYPE, Type};
use cel::common::value::{CowVal, StaticVal, Val};
use cel::{DeclarationError, Env};
use serde::{Deserialize, Serialize};

use crate::library::{Args, Outcome, selectors};
use crate::syntax::{self, ComprehensionExpr, Expr, IdedExpr, as_call, ident, operators};
use crate::value::{Value, field, items, text};

const NARROW: &str = "@narrow";
const FALSE: &str = "@false";

pub fn register(env: &mut Env) -> Result<(), DeclarationError> {
    env.add_overload(FALSE, FALSE, vec![DYN_TYPE], |_| Ok(CowVal::owned(CelBool::from(false))))?;
    env.add_overload(NARROW, NARROW, vec![DYN_TYPE, LIST_TYPE, LIST_TYPE], narrow)
}

/// What an index is made from: the field at `path` of each object.
#[derive(Serialize, Deserialize)]
struct Key {
    role: Role,
    path: Vec<String>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Role {
    Text,
    Selector,
    Labels,
}

/// Rewrites each macro over one of `tables`.
pub fn add(expr: &mut IdedExpr, tables: &[&str]) {
    syntax::children_mut(expr).into_iter().for_each(|child| add(child, tables));
    let Expr::Comprehension(it) = &mut expr.expr else { return };
    if it.iter_var2.is_some() || !ident(&it.iter_range).is_some_and(|it| tables.contains(&it)) {
        return;
    }
    let mut found = Vec::new();
    if let Some((predicate, matters_if)) = predicate(it) {
        necessary(predicate, matters_if, &it.iter_var, &mut found);
    }
    if found.is_empty() {
        return;
    }
    let (keys, probes): (Vec<_>, Vec<_>) = (found.into_iter())
        .map(|(key, probe)| (syntax::literal(serde_json::json!(key).to_string()), probe.clone()))
        .unzip();
    let (all, probes) = (take(&mut it.iter_range), syntax::list(probes));
    // Where a probe fails, the macro must decide whether that matters.
    let fails = syntax::call(FALSE, vec![probes.clone()]);
    let fails = syntax::call(operators::NOT_STRICTLY_FALSE, vec![fails]);
    let few = syntax::call(NARROW, vec![all.clone(), syntax::list(keys), probes]);
    it.iter_range = syntax::call(operators::CONDITIONAL, vec![fails, all, few]);
}

/// The macro's predicate, and the value with which an item changes the result.
fn predicate(it: &ComprehensionExpr) -> Option<(&IdedExpr, bool)> {
    let (name, args) = as_call(&it.loop_step)?;
    let is_accumulator = |expr| ident(expr) == Some(&it.accu_var);
    match (name, &args[..]) {
        (operators::LOGICAL_OR, &[accu, test]) if is_accumulator(accu) => Some((test, true)),
        (operators::LOGICAL_AND, &[accu, test]) if is_accumulator(accu) => Some((test, false)),
        (operators::CONDITIONAL, &[test, _, accu]) if is_accumulator(accu) => Some((test, true)),
        _ => None,
    }
}

/// Adds each comparison that must hold for `test` to be `wanted`, with its side that is the same
/// for all items.
fn necessary<'a>(
    test: &'a IdedExpr,
    wanted: bool,
    item: &str,
    found: &mut Vec<(Key, &'a IdedExpr)>,
) {
    let Some((name, args)) = as_call(test) else { return };
    let roles = match (name, wanted) {
        (operators::LOGICAL_NOT, _) => return necessary(args[0], !wanted, item, found),
        (operators::LOGICAL_AND, true) | (operators::LOGICAL_OR, false) => {
            return args.into_iter().for_each(|it| necessary(it, wanted, item, found));
        }
        (operators::EQUALS, true) | (operators::NOT_EQUALS, false) => [Role::Text, Role::Text],
        ("selects", true) => [Role::Selector, Role::Labels],
        _ => return,
    };
    let &[left, right] = &args[..] else { return };
    for (role, (own, probe)) in roles.into_iter().zip([(left, right), (right, left)]) {
        let own = match as_call(own) {
            Some(("orValue", args)) => args[0],
            _ => own,
        };
        let path = path(own, item).filter(|_| !syntax::mentions(probe, item));
        found.extend(path.map(|path| (Key { role, path }, probe)));
    }
}

fn path(expr: &IdedExpr, item: &str) -> Option<Vec<String>> {
    if ident(expr) == Some(item) {
        return Some(Vec::new());
    }
    let is_test = matches!(&expr.expr, Expr::Select(select) if select.test);
    let (operand, key) = syntax::as_field(expr).filter(|_| !is_test)?;
    Some([path(operand, item)?, vec![key.to_owned()]].concat())
}

/// The objects of a `with`. It is a list that is cheap to copy and that keeps its indexes.
#[derive(Debug, Clone, Default)]
pub struct Table(Arc<Rows>);

#[derive(Debug, Default)]
struct Rows {
    list: CelList<'static>,
    /// By the text of the key.
    indexes: Mutex<HashMap<String, Index>>,
}

/// A text, or a label's key and value.
type Term = (String, String);

#[derive(Debug)]
struct Index {
    role: Role,
    rows: HashMap<Term, Vec<usize>>,
    /// The rows that have no term.
    always: Vec<usize>,
}

impl Table {
    pub fn new(objects: Vec<Value>) -> Self {
        Self(Arc::new(Rows { list: objects.into(), indexes: Mutex::default() }))
    }
}

fn label_terms(labels: &dyn Val) -> Option<Vec<Term>> {
    Some(selectors::labels(labels)?.into_iter().collect())
}

/// Each group has terms of which a match has at least one.
fn selector_terms(selector: &dyn Val) -> Option<Vec<Vec<Term>>> {
    let selector = selectors::selector(selector)?;
    let listed = selector.match_expressions.into_iter().filter(|it| it.operator == "In");
    let listed =
        listed.map(|it| it.values.into_iter().map(|value| (it.key.clone(), value)).collect());
    Some(selector.match_labels.into_iter().map(|term| vec![term]).chain(listed).collect())
}

fn text_term(value: &dyn Val) -> Option<Vec<Term>> {
    Some(vec![(text(value)?.to_owned(), String::new())])
}

impl Index {
    fn new(list: &CelList, Key { role, path }: Key) -> Self {
        let keys = items(list).map(|row| path.iter().try_fold(row, |it, key| field(it, key)));
        let groups = Vec::from_iter(keys.map(|key| match role {
            Role::Text => text_term(key?).map(|terms| vec![terms]),
            Role::Labels => label_terms(key?).map(|terms| vec![terms]),
            Role::Selector => selector_terms(key?),
        }));
        let mut uses: HashMap<&Term, usize> = HashMap::new();
        groups
            .iter()
            .flatten()
            .flatten()
            .flatten()
            .for_each(|it| *uses.entry(it).or_default() += 1);
        let mut index = Self { role, rows: HashMap::new(), always: Vec::new() };
        for (row, groups) in groups.iter().enumerate() {
            // Many selectors share a label, such as the name of a chart.
            let cost = |group: &&Vec<Term>| group.iter().map(|it| uses[it]).sum::<usize>();
            let Some(rarest) = groups.iter().flatten().min_by_key(cost) else {
                index.always.push(row);
                continue;
            };
            rarest.iter().for_each(|term| index.rows.entry(term.clone()).or_default().push(row));
        }
        index
    }

    /// The rows that may match, in parts.
    fn find(&self, probe: &dyn Val) -> Option<Vec<&[usize]>> {
        let probe = probe.downcast_ref::<CelOptional>().map_or(Some(probe), CelOptional::option)?;
        let groups = match self.role {
            Role::Text => vec![text_term(probe)?],
            Role::Selector => vec![label_terms(probe)?],
            Role::Labels => selector_terms(probe)?,
        };
        let rows = |terms: &Vec<Term>| {
            let found = terms.iter().filter_map(|term| self.rows.get(term));
            found.chain([&self.always]).map(Vec::as_slice).collect()
        };
        fewest(groups.iter().map(rows))
    }
}

fn fewest<'a>(choices: impl Iterator<Item = Vec<&'a [usize]>>) -> Option<Vec<&'a [usize]>> {
    choices.min_by_key(|parts| parts.iter().map(|it| it.len()).sum::<usize>())
}

fn narrow<'b, 'v>(mut args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    let Some(Table(table)) = args[0].downcast_ref::<Table>() else { return Ok(args.remove(0)) };
    let mut indexes = table.indexes.lock().unwrap_or_else(PoisonError::into_inner);
    let keys = Vec::from_iter(items(&*args[1]).filter_map(|it| text(it)));
    for key in &keys {
        if !indexes.contains_key(*key) {
            let index = serde_json::from_str(key).map(|key| Index::new(&table.list, key));
            indexes.extend(index.map(|index| ((*key).to_owned(), index)));
        }
    }
    let probes = keys.iter().zip(items(&*args[2]));
    let Some(parts) = fewest(probes.filter_map(|(key, probe)| indexes.get(*key)?.find(probe)))
    else {
        return Ok(CowVal::owned(Table(table.clone())));
    };
    let mut rows = parts.concat();
    rows.sort_unstable();
    rows.dedup();
    let objects = rows.into_iter().map(|row| table.list.inner()[row].clone_as_boxed());
    Ok(CowVal::owned(CelList::from(Vec::from_iter(objects))))
}

impl Val for Table {
    fn get_type(&self) -> &Type {
        Self::cel_type()
    }

    fn cel_type() -> &'static Type {
        CelList::cel_type()
    }

    fn as_adder<'b, 'v>(&'b self) -> Option<&'b (dyn Adder + 'v)>
    where
        Self: 'v,
    {
        Some(&self.0.list)
    }

    fn as_indexer<'b, 'v>(&'b self) -> Option<&'b (dyn Indexer + 'v)>
    where
        Self: 'v,
    {
        Some(&self.0.list)
    }

    fn as_iterable<'b, 'v>(&'b self) -> Option<&'b (dyn Iterable + 'v)>
    where
        Self: 'v,
    {
        Some(&self.0.list)
    }

    fn as_sizer(&self) -> Option<&dyn Sizer> {
        Some(&self.0.list)
    }

    /// Only the test for an empty list gets here. Any other is made on a copy.
    fn equals(&self, other: &dyn Val) -> bool {
        self.0.list.equals(other)
    }

    fn clone_as_boxed<'v>(&self) -> Box<dyn Val + 'v> {
        Box::new(self.clone())
    }

    fn as_any(&self) -> Option<&dyn Any> {
        Some(self)
    }
}

impl StaticVal for Table {}
