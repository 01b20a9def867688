//! Kubernetes' library that asks what the requesting user may do. The `authorizer` is an unknown
//! value, so a call fails before it gets here. These only let such a policy load.

use cel::Env;
use cel::common::types::DYN_TYPE;
use cel::common::value::Val as _;

use super::Declared;
use crate::guards::known;
use crate::value::Unknown;

/// Each method, by how many arguments it has.
const METHODS: [&str; 3] = [
    "allowed reason errored error",
    "path group resource subresource namespace name fieldSelector labelSelector check",
    "serviceAccount",
];

pub fn register(env: &mut Env) -> Declared {
    for (count, names) in METHODS.into_iter().enumerate() {
        for name in names.split(' ') {
            let (target, args) =
                (Unknown::cel_type().to_owned(), Vec::from_iter((0..count).map(|_| DYN_TYPE)));
            env.add_member_overload(name, "authorizer", target, args, |mut it| {
                known(it.remove(0))
            })?;
        }
    }
    Ok(())
}
