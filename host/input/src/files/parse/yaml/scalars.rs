//! The value of an unquoted YAML scalar, as kubectl reads it.

use serde_json::{Number, Value};

/// `None` for a string. The rules are those of YAML 1.1.
pub fn resolve(text: &str) -> Option<Value> {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Some(Value::Null),
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Some(true.into()),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => {
            Some(false.into())
        }
        _ if text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) => {
            number(text).map(Value::Number)
        }
        _ => None,
    }
}

fn number(text: &str) -> Option<Number> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = [("0x", 16), ("0o", 8), ("0b", 2), ("0", 8)]
        .into_iter()
        .find_map(|(prefix, radix)| {
            Some((radix, digits.strip_prefix(prefix).filter(|rest| !rest.is_empty())?))
        })
        .unwrap_or((10, digits));
    if digits.chars().all(|c| c.is_digit(radix))
        && let Ok(magnitude) = i64::from_str_radix(digits, radix)
    {
        return Some(if text.starts_with('-') { -magnitude } else { magnitude }.into());
    }
    // A number that overflows a float, such as a hash that looks like `6921e67052`, stays text.
    Number::from_f64(text.parse().ok()?)
}
