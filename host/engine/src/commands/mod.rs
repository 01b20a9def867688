//! What each command asks of the [`Engine`](crate::Engine), beyond one `collect` and one `check`.

pub mod diff;
pub mod fleet;
mod follow;
pub mod resources;
pub mod snapshot;
