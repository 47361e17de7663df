//! The web client, built by `build.rs` and embedded. It is a crate of its own so that a change to
//! the client recompiles nothing else.

use parlor_server::Asset;

pub static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));
