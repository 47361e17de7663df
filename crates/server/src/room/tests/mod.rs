//! Rooms in virtual time, driven by the same messages that sockets carry.

mod admission;
mod agents;
mod bots;
mod hosting;
mod moderation;
mod night;
mod party;
mod party_games;
mod presence;
mod refusals;
mod restarts;
mod sharing;
mod strokes;
mod tasks;
