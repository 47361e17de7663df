//! The command line.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum, value_parser};

#[derive(Clone, Copy, PartialEq, Eq, Hash, ValueEnum)]
pub enum Target {
    Parlor,
    Colyseus,
    #[value(alias = "socket.io", alias = "socketio")]
    SocketIo,
    Floor,
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Parlor => "Parlor",
            Self::Colyseus => "Colyseus",
            Self::SocketIo => "Socket.IO",
            Self::Floor => "bare relay",
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Scenario {
    /// Time to the first answer, and memory after start
    Start,
    /// CPU, delay and memory with 100 rooms at play, for 8 s
    Load,
    /// Memory with 625 rooms in the lobby, after 2 s
    Idle,
    /// The most rooms with p99 under 50 ms, in steps of 3 s from 200 rooms; then twice as many
    Capacity,
    /// Parlor's CPU per stroke at 20, 50, 100 and 200 rooms, for 3 s each
    Scale,
    /// Time and CPU for a late join at 1,000 and 10,000 ops
    LateJoin,
    /// Parlor's delay in 20 rooms beside clients that misbehave, for 5 s each
    Hostile,
    /// A stroke's cost through NATS in 50 rooms, and the time to resume when their node ends. Needs nats-server.
    Cluster,
    /// Parlor's memory while rooms come and go, 50 at a time, for 600 s. It runs once.
    Soak,
}

/// Drives Sketch rooms over loopback: 8 clients a room, 30 strokes a second and a guess every 2 seconds.
#[derive(Parser)]
#[command(override_usage = "bench/rooms/run [SCENARIOS]... [OPTIONS]")]
pub struct Options {
    /// What to run [default: all but the soak]
    pub scenarios: Vec<Scenario>,
    /// The targets, with commas between them. Scale, hostile, cluster and soak are for Parlor alone.
    #[arg(long, value_delimiter = ',', default_value = "parlor,colyseus,socket-io,floor")]
    pub only: Vec<Target>,
    /// Figures are the medians of this many runs, and faults their sums
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u16).range(1..))]
    pub runs: u16,
    /// In place of a scenario's own number of rooms
    #[arg(long, value_parser = value_parser!(u16).range(1..))]
    rooms: Option<u16>,
    /// In place of a scenario's own measured time
    #[arg(long, value_parser = value_parser!(u64).range(1..=86_400))]
    seconds: Option<u64>,
    /// How long a drawer keeps the pen
    #[arg(long, default_value_t = 170, value_parser = value_parser!(u64).range(1..=170))]
    pub turn_seconds: u64,
    /// Decides the rooms' phases and their strokes
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Also write every run's figures to this file
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
    /// The core of the server
    #[arg(long, default_value_t = 0)]
    pub server_cpu: usize,
    /// The core of the driver
    #[arg(long, default_value_t = 1)]
    pub driver_cpu: usize,
    /// The program to measure
    #[arg(long, env = "PARLOR_BINARY", value_name = "FILE")]
    pub parlor: PathBuf,
    /// The folder of the compiled Node peers
    #[arg(long, hide = true)]
    pub peers: PathBuf,
}

impl Options {
    pub fn rooms_or(&self, rooms: usize) -> usize {
        self.rooms.map_or(rooms, usize::from)
    }

    pub fn seconds_or(&self, seconds: u64) -> Duration {
        Duration::from_secs(self.seconds.unwrap_or(seconds))
    }
}
