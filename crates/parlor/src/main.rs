//! The `parlor` command.

mod banner;
mod config;
mod games;
mod serve;
mod terminal;
mod text_file;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::ServeArgs;

/// One program that runs a whole game night. With no command, it serves.
#[derive(Parser)]
#[command(name = "parlor", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: ServeArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Serve games to the local network, and print a link and a QR code
    Serve(Box<ServeArgs>),
    /// List the games
    Games {
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Check a game's transcript against its commitment, and replay it
    Verify { file: PathBuf },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => serve::run(cli.serve),
        Some(Command::Serve(args)) => serve::run(*args),
        Some(Command::Games { json }) => {
            terminal::print(&games::listing(json));
            Ok(())
        }
        Some(Command::Verify { file }) => verify::run(&file),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("parlor: {}", terminal::say(&reason));
            ExitCode::FAILURE
        }
    }
}
