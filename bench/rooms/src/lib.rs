//! Drives Sketch rooms over loopback on Parlor and its peers. Start it with `bench/rooms/run`.

mod brush;
mod client;
mod crowd;
mod dialect;
pub mod frame;
mod http;
mod ledger;
mod metrics;
mod mischief;
pub mod options;
mod pacer;
mod report;
mod room;
pub mod scenarios;
mod server;
mod socket;
pub mod strokes;
mod tally;
mod usage;
