//! Kubernetes' library of resource quantities.

use cel::common::types::{CelBool, CelDouble, CelInt, CelString};
use cel::{Env, ExecutionError, add_member_overload, add_overload};

use super::Declared;

const NANOS: i128 = 1_000_000_000;

/// In billionths, which is as exact as Kubernetes is.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Quantity(i128);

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
    comparisons!(env, Quantity)
}

fn quantity(text: &CelString) -> Result<Quantity, ExecutionError> {
    let invalid = || ExecutionError::function_error("quantity", "the text is not a quantity");
    upcheck_sdk::k8s::Quantity::scaled(text, 9).map(Quantity).ok_or_else(invalid)
}

fn of_int(number: &CelInt) -> Quantity {
    Quantity(i128::from(*number.inner()) * NANOS)
}

fn of_double(number: &CelDouble) -> Result<Quantity, ExecutionError> {
    quantity(&number.inner().to_string().into())
}

fn is_quantity(text: &CelString) -> CelBool {
    quantity(text).is_ok().into()
}

fn sign(own: &Quantity) -> CelInt {
    (own.0.signum() as i64).into()
}

fn is_integer(own: &Quantity) -> CelBool {
    as_integer(own).is_ok().into()
}

fn as_integer(own: &Quantity) -> Result<CelInt, ExecutionError> {
    let whole = i64::try_from(own.0 / NANOS).ok().filter(|_| own.0 % NANOS == 0);
    let invalid = || ExecutionError::function_error("asInteger", "the quantity is no integer");
    whole.map(CelInt::from).ok_or_else(invalid)
}

fn as_approximate_float(own: &Quantity) -> CelDouble {
    (own.0 as f64 / NANOS as f64).into()
}

fn add(own: &Quantity, other: &Quantity) -> Quantity {
    Quantity(own.0.saturating_add(other.0))
}

fn add_int(own: &Quantity, other: &CelInt) -> Quantity {
    add(own, &of_int(other))
}

fn sub(own: &Quantity, other: &Quantity) -> Quantity {
    Quantity(own.0.saturating_sub(other.0))
}

fn sub_int(own: &Quantity, other: &CelInt) -> Quantity {
    sub(own, &of_int(other))
}
