mod canvas;
mod hub;
mod packs;
mod records;
mod script;
mod socket;
mod transcripts;

use crate::Target;

pub const TARGETS: [Target; 9] = [
    socket::TARGET,
    canvas::OPS,
    canvas::SHAPES,
    hub::TARGET,
    packs::TEXT,
    packs::WORKBOOKS,
    packs::PICTURES,
    transcripts::TARGET,
    records::TARGET,
];
