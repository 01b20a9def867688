//! A rule's expressions, each of which is made ready when it is first evaluated.

use std::cell::OnceCell;
use std::ops::Deref;

use upcheck_rules::program::{Check, Program, Rule};
use upcheck_rules::{Expression, Tree};

pub struct Code<'a> {
    pub variables: Vec<(&'a str, Lazy<'a>)>,
    pub conditions: Vec<Lazy<'a>>,
    /// Each with its `require` and its `messageExpression`.
    pub checks: Vec<(&'a Check, Lazy<'a>, Option<Lazy<'a>>)>,
    pub severity: Option<Lazy<'a>>,
    pub remedy: Option<Lazy<'a>>,
}

impl<'a> Code<'a> {
    pub fn new(rule: &'a Rule, program: &'a Program) -> Self {
        let lazy = |text: &'a String| Lazy { text, rule, program, ready: OnceCell::new() };
        let check =
            |it: &'a Check| (it, lazy(&it.require), it.message_expression.as_ref().map(lazy));
        Self {
            variables: rule.variables.iter().map(|(name, text)| (&**name, lazy(text))).collect(),
            conditions: rule.conditions.iter().map(lazy).collect(),
            checks: rule.checks.iter().map(check).collect(),
            severity: rule.severity_expression.as_ref().map(lazy),
            remedy: rule.remedy_expression.as_ref().map(lazy),
        }
    }
}

pub struct Lazy<'a> {
    text: &'a str,
    rule: &'a Rule,
    program: &'a Program,
    ready: OnceCell<Expression>,
}

impl Deref for Lazy<'_> {
    type Target = Expression;

    fn deref(&self) -> &Expression {
        self.ready.get_or_init(|| {
            let tree = serde_json::from_str(self.program.trees[self.text].get()).ok();
            let tree = tree.and_then(Tree::into_expr).expect("the host has parsed each expression");
            Expression::new(tree, &Vec::from_iter(self.rule.with.keys().map(String::as_str)))
        })
    }
}
