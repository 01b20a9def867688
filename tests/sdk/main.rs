//! What a plugin's author does, in each language, outside the checkout. These need the toolchains.

mod project;
mod python_build;
mod tutorial;

use project::Language;

macro_rules! language {
    ($name:ident, $needs:literal, $language:expr) => {
        mod $name {
            use super::*;

            #[test]
            #[ignore = $needs]
            fn the_starter_builds_votes_and_fails_once_broken() {
                project::starter(&$language);
            }

            #[test]
            #[ignore = $needs]
            fn the_sdk_conforms() {
                project::conformance(&$language);
            }
        }
    };
}

language!(
    rust,
    "needs cargo",
    Language { name: "rust", source: "src/lib.rs", compiler: "https://rustup.rs" }
);
language!(go, "needs go", Language { name: "go", source: "main.go", compiler: "https://go.dev" });
language!(
    python,
    "needs python3",
    Language { name: "python", source: "plugin.py", compiler: "python.org" }
);
