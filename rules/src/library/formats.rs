//! Kubernetes' library of named formats, as in `format.dns1123Label().validate(name)`.

use cel::common::types::{CelOptional, CelString, STRING_TYPE};
use cel::common::value::{CowVal, Val};
use cel::{Env, ExecutionError};

use super::patterns::compiled;
use super::{Args, Declared, Outcome, strings, urls};
use crate::value::text;

const NAMES: [&str; 13] = [
    "dns1123Label",
    "dns1123Subdomain",
    "dns1035Label",
    "dns1123LabelPrefix",
    "dns1123SubdomainPrefix",
    "dns1035LabelPrefix",
    "qualifiedName",
    "labelValue",
    "uri",
    "uuid",
    "byte",
    "date",
    "datetime",
];

#[derive(Debug, Clone, PartialEq)]
struct Format(&'static str);

opaque!(Format, "kubernetes.NamedFormat");

pub fn register(env: &mut Env) -> Declared {
    for name in NAMES {
        let function = format!("format.{name}");
        env.add_overload_with(&function, name, vec![], move |_| Ok(CowVal::owned(Format(name))))?;
    }
    env.add_overload("format.named", "named", vec![STRING_TYPE], |args| {
        let name = NAMES.into_iter().find(|name| text(&*args[0]) == Some(name));
        Ok(CowVal::owned(CelOptional::from(name.map(|it| Box::new(Format(it)) as Box<dyn Val>))))
    })?;
    let target = Format::cel_type().to_owned();
    env.add_member_overload("validate", "format", target, vec![STRING_TYPE], validate)
}

fn validate<'b, 'v>(args: Args<'b, 'v>) -> Outcome<'b, 'v> {
    let name = args[0].downcast_ref::<Format>().map_or("", |format| format.0);
    Ok(CowVal::owned(match is_valid(name, text(&*args[1]).unwrap_or_default())? {
        true => CelOptional::none(),
        false => CelOptional::of(Box::new(strings([format!("must be a valid {name}")]))),
    }))
}

fn is_valid(format: &str, text: &str) -> Result<bool, ExecutionError> {
    const LABEL: &str = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
    let fits = |pattern: &str, longest: usize| {
        Ok(text.len() <= longest && compiled(&format!("^(?:{pattern})$"))?.is_match(text))
    };
    if let Some(format) = format.strip_suffix("Prefix") {
        let completed =
            text.strip_suffix('-').filter(|it| !it.is_empty()).map(|it| format!("{it}a"));
        return is_valid(format, completed.as_deref().unwrap_or(text));
    }
    match format {
        "dns1123Label" => fits(LABEL, 63),
        "dns1123Subdomain" => fits(&format!(r"{LABEL}(\.{LABEL})*"), 253),
        "dns1035Label" => fits("[a-z]([-a-z0-9]*[a-z0-9])?", 63),
        "labelValue" => fits("([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?", 63),
        "qualifiedName" => {
            let (prefix, name) = text.split_once('/').unwrap_or(("a", text));
            let is_name = !name.is_empty() && is_valid("labelValue", name)?;
            Ok(is_name && is_valid("dns1123Subdomain", prefix)?)
        }
        "uri" => Ok(*urls::is_url(&CelString::from(text)).inner()),
        "uuid" => fits("(?i)[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", 36),
        "byte" => {
            let pattern = "([A-Za-z0-9+/]{4})*[A-Za-z0-9+/]{2}(==|[A-Za-z0-9+/][A-Za-z0-9+/=])";
            fits(pattern, usize::MAX)
        }
        "date" => is_valid("datetime", &format!("{text}T00:00:00Z")),
        _ => Ok(chrono::DateTime::parse_from_rfc3339(text).is_ok()),
    }
}
