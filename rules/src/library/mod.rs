//! The functions that expressions can call: CEL's own, Kubernetes' and upcheck's.

/// Makes a type a CEL value that only its own functions can look into.
macro_rules! opaque {
    ($type:ty, $name:literal) => {
        impl cel::common::value::Val for $type {
            fn get_type(&self) -> &cel::common::types::Type {
                Self::cel_type()
            }

            fn cel_type() -> &'static cel::common::types::Type {
                use cel::common::types::{Kind, Type};
                static TYPE: Type = Type::simple_type(Kind::Opaque, $name);
                &TYPE
            }

            fn equals(&self, other: &dyn cel::common::value::Val) -> bool {
                other.downcast_ref::<Self>() == Some(self)
            }

            fn clone_as_boxed<'v>(&self) -> Box<dyn cel::common::value::Val + 'v> {
                Box::new(Clone::clone(self))
            }

            fn as_any(&self) -> Option<&dyn std::any::Any> {
                Some(self)
            }
        }

        impl cel::common::value::StaticVal for $type {}
    };
}

/// Gives a type Kubernetes' three methods that compare, by its field `key`.
macro_rules! comparisons {
    ($env:expr, $type:ident, $key:tt) => {{
        use cel::common::types::{CelBool, CelInt};
        fn compare_to(own: &$type, other: &$type) -> CelInt {
            (own.$key.cmp(&other.$key) as i64).into()
        }
        fn is_less_than(own: &$type, other: &$type) -> CelBool {
            (own.$key < other.$key).into()
        }
        fn is_greater_than(own: &$type, other: &$type) -> CelBool {
            (own.$key > other.$key).into()
        }
        cel::add_member_overload!($env, fn compare_to: ($type, $type) -> CelInt)?;
        cel::add_member_overload!($env, fn is_less_than: ($type, $type) -> CelBool)?;
        cel::add_member_overload!($env, fn is_greater_than: ($type, $type) -> CelBool)
    }};
}

mod authorizer;
mod command;
mod formats;
mod images;
mod lists;
mod patterns;
mod quantities;
pub mod selectors;
mod urls;
mod versions;

use std::sync::{Arc, LazyLock};

use cel::common::types::{CelList, CelString};
use cel::common::value::{CowVal, Val};
use cel::{DeclarationError, Env, ExecutionError, extensions};

pub use patterns::regex;

pub type Args<'b, 'v> = Vec<CowVal<'b, 'v>>;
pub type Outcome<'b, 'v> = Result<CowVal<'b, 'v>, ExecutionError>;
type Declared = Result<(), DeclarationError>;

pub static ENV: LazyLock<Arc<Env>> = LazyLock::new(|| {
    let libraries: [fn(&mut Env) -> Declared; 20] = [
        extensions::bindings,
        extensions::encoders,
        extensions::lists,
        extensions::math,
        extensions::network,
        extensions::sets,
        extensions::strings,
        extensions::two_var_comprehensions,
        command::register,
        formats::register,
        images::register,
        lists::register,
        patterns::register,
        quantities::register,
        selectors::register,
        urls::register,
        versions::register,
        authorizer::register,
        crate::guards::register,
        crate::joins::register,
    ];
    let mut env = Env::stdlib();
    libraries.iter().try_for_each(|add| add(&mut env)).expect("no two functions clash");
    Arc::new(env)
});

fn strings(texts: impl IntoIterator<Item = impl Into<String>>) -> CelList<'static> {
    let value = |text: String| Box::new(CelString::from(text)) as Box<dyn Val>;
    Vec::from_iter(texts.into_iter().map(Into::into).map(value)).into()
}
