//! `command('kubectl get pod {}', [name])`: a shell command in which names stay text.

use cel::common::types::{CelInt, CelList, CelString};
use cel::{Env, ExecutionError, add_overload};

use super::Declared;
use crate::value::{items, text};

pub fn register(env: &mut Env) -> Declared {
    add_overload!(env, fn command: (CelString, CelList) -> Result<CelString>)
}

fn command(template: &CelString, values: &CelList) -> Result<CelString<'static>, ExecutionError> {
    let word = |it| {
        let number =
            || Some(<dyn cel::common::value::Val>::downcast_ref::<CelInt>(it)?.inner().to_string());
        text(it).map(str::to_owned).or_else(number)
    };
    let words = items(values).map(word).collect::<Option<Vec<String>>>();
    let is_plain = !template.contains(['\'', '"', '`', '\\']);
    let words = words.filter(|it| is_plain && it.len() == template.matches("{}").count());
    let words = words.ok_or_else(|| {
        let fix = "give one string or number for each {}, and put no quote in the template";
        ExecutionError::function_error("command", fix)
    })?;
    let words = Vec::from_iter(words.iter().map(|it| it as &dyn std::fmt::Display));
    Ok(upcheck_sdk::__private::command(template, &words).into())
}
