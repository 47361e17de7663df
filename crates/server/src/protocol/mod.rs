//! What crosses the WebSocket. `docs/protocol.md` is the reference, and released messages keep working.

mod client;
mod night;
mod server;
mod strokes;

pub use client::{ClientMessage, Command, Configure, Request, check_nonce};
pub use night::*;
pub use server::*;
pub use strokes::{StrokeFrame, StrokeKind};

pub const SUBPROTOCOL: &str = "parlor.v1";
pub const TOKEN_PREFIX: &str = "token.";

#[cfg(test)]
#[test]
fn the_typescript_types_are_up_to_date() {
    use crate::http::{BotModels, GameCard, Lobby, PackReading, RoomSummary, TextAnswer, TextRequest};

    parlor_engine::kit::typescript::Module::default()
        .with::<Command>()
        .with::<ServerMessage>()
        .with::<Admission>()
        .with::<RoomSummary>()
        .with::<Recap>()
        .with::<GameCard>()
        .with::<BotModels>()
        .with::<Lobby>()
        .with::<PackReading>()
        .with::<parlor_packs::PackKind>()
        .with::<parlor_packs::Question>()
        .with::<parlor_packs::Dilemma>()
        .with::<TextRequest>()
        .with::<TextAnswer>()
        .assert_committed("protocol");
}
