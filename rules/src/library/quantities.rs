//! Kubernetes' library of resource quantities.

use cel::common::types::{CelBool, CelDouble, CelInt, CelString};
use cel::{Env, ExecutionError, add_member_overload, add_overload};

use super::Declared;

const NANOS: i128 = 1_000_000_000;

#[derive(Debug, Clone)]
struct Quantity {
    /// Billionths are as exact as Kubernetes is.
    nanos: i128,
    /// To Kubernetes, `1.0` and `1000m` equal `1`, and yet are no integers.
    has_fraction: bool,
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.nanos == other.nanos
    }
}

opaque!(Quantity, "kubernetes.Quantity");

pub fn register(env: &mut Env) -> Declared {
    add_overload!(env, fn quantity: (CelString) -> Result<Quantity>)?;
    // A manifest may hold a bare number where the API server would give a string.
    add_overload!(env, fn of_int: (CelInt) -> Quantity, name = "quantity")?;
    add_overload!(env, fn of_double: (CelDouble) -> Result<Quantity>, name = "quantity")?;
    add_overload!(env, fn is_quantity: (CelString) -> CelBool)?;
    add_overload!(env, fn sign: (Quantity) -> CelInt)?;
    add_member_overload!(env, fn sign: (Quantity) -> CelInt)?;
    add_member_overload!(env, fn is_integer: (Quantity) -> CelBool)?;
    add_member_overload!(env, fn as_integer: (Quantity) -> Result<CelInt>)?;
    add_member_overload!(env, fn as_approximate_float: (Quantity) -> CelDouble)?;
    add_member_overload!(env, fn add: (Quantity, Quantity) -> Quantity)?;
    add_member_overload!(env, fn add_int: (Quantity, CelInt) -> Quantity, name = "add")?;
    add_member_overload!(env, fn sub: (Quantity, Quantity) -> Quantity)?;
    add_member_overload!(env, fn sub_int: (Quantity, CelInt) -> Quantity, name = "sub")?;
    comparisons!(env, Quantity, nanos)
}

fn quantity(text: &CelString) -> Result<Quantity, ExecutionError> {
    let invalid = || ExecutionError::function_error("quantity", "the text is not a quantity");
    let scaled = upcheck_sdk::k8s::Quantity::scaled;
    let nanos = scaled(text, 9).ok_or_else(invalid)?;
    let suffix = text.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    let number = &text[..text.len() - suffix.len()];
    let places = number.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i64);
    // What one step of its last digit is worth.
    let step = scaled(&format!("1{suffix}"), 9 - places).ok_or_else(invalid)?;
    Ok(Quantity { nanos, has_fraction: step < NANOS || places > 0 && suffix.ends_with('i') })
}

fn of_int(number: &CelInt) -> Quantity {
    Quantity { nanos: i128::from(*number.inner()) * NANOS, has_fraction: false }
}

fn of_double(number: &CelDouble) -> Result<Quantity, ExecutionError> {
    quantity(&number.inner().to_string().into())
}

fn is_quantity(text: &CelString) -> CelBool {
    quantity(text).is_ok().into()
}

fn sign(own: &Quantity) -> CelInt {
    (own.nanos.signum() as i64).into()
}

fn is_integer(own: &Quantity) -> CelBool {
    as_integer(own).is_ok().into()
}

fn as_integer(own: &Quantity) -> Result<CelInt, ExecutionError> {
    let whole = i64::try_from(own.nanos / NANOS).ok().filter(|_| !own.has_fraction);
    let invalid = || ExecutionError::function_error("asInteger", "the quantity is no integer");
    whole.map(CelInt::from).ok_or_else(invalid)
}

fn as_approximate_float(own: &Quantity) -> CelDouble {
    (own.nanos as f64 / NANOS as f64).into()
}

fn add(own: &Quantity, other: &Quantity) -> Quantity {
    Quantity {
        nanos: own.nanos.saturating_add(other.nanos),
        has_fraction: own.has_fraction || other.has_fraction,
    }
}

fn add_int(own: &Quantity, other: &CelInt) -> Quantity {
    add(own, &of_int(other))
}

fn sub(own: &Quantity, other: &Quantity) -> Quantity {
    add(own, &Quantity { nanos: other.nanos.saturating_neg(), ..*other })
}

fn sub_int(own: &Quantity, other: &CelInt) -> Quantity {
    sub(own, &of_int(other))
}
