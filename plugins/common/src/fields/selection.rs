//! What to collect of a JSON value, in a form that can be built at compile time.

/// The parts of a JSON value to collect. Like a path in a manifest, it passes through arrays.
#[derive(Clone, Copy)]
pub enum Selection {
    Whole,
    Filtered(Filter),
    /// This selection below each of these keys.
    Keys(Names, &'static Selection),
    All(&'static [Selection]),
    /// This selection for these needs, and nothing for others.
    OnlyIn(Names, &'static Selection),
    /// Nothing for these needs, and this selection for others.
    NotIn(Names, &'static Selection),
}

pub type Names = &'static [&'static str];

/// A filter, with the keys that it has in a manifest.
#[derive(Clone, Copy)]
pub struct Filter {
    pub flags: Names,
    pub keys: Names,
    pub phrases: Names,
    pub hash: bool,
    pub except: Names,
    pub forms: Names,
}

impl Filter {
    pub const NONE: Self =
        Self { flags: &[], keys: &[], phrases: &[], hash: false, except: &[], forms: &[] };
}
