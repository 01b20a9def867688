//! The types that are generated from `wit/plugin.wit`.

use std::sync::Arc;

use upcheck_input::snapshot::need_data::NeedData;

wasmtime::component::bindgen!({
    path: "../../wit/plugin.wit",
    world: "plugin",
    imports: { "upcheck:plugin/snapshot.lookup": async | trappable, default: trappable },
    exports: { default: async },
    with: { "upcheck:plugin/snapshot.cursor": Cursor },
});

/// How far a plugin has read a need.
pub struct Cursor {
    pub data: Arc<NeedData>,
    pub position: usize,
}
