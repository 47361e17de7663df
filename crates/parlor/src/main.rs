//! The `parlor` command.

mod backup;
mod banner;
mod bench_bot;
mod config;
mod contact_sheet;
mod games;
mod make;
mod pack;
mod play;
mod recognize;
mod serve;
mod solve;
mod terminal;
mod text_file;
mod verify;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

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
    /// Play the classic games in this terminal
    Play(play::Args),
    /// List the games
    Games {
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Check a game's transcript against its commitment, and replay it
    Verify { file: PathBuf },
    /// Check a file of words or questions, or write a template for one
    #[command(subcommand)]
    Pack(pack::Command),
    /// Write an arcade game as one HTML file that plays offline
    Make(make::Args),
    /// Score positions exactly. Reads them from standard input, one a line, as the columns played
    Solve { game: solve::Game },
    /// Name the drawings in a file in the Quick, Draw! format, as one line of JSON each
    ///
    /// The recogniser was trained on the Quick, Draw! data set, made available by Google, Inc. under CC BY 4.0.
    Recognize {
        /// One JSON object a line, plain or gzip; - for standard input
        file: PathBuf,
        /// How many guesses to print for each drawing
        #[arg(long, value_name = "N", default_value = "5")]
        top: NonZeroUsize,
    },
    /// Have a bot draw words, and judge how well and how fast it does
    BenchBot(bench_bot::Args),
    /// Copy the database into a new file, also while the server runs
    Backup(backup::Args),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    let cli = Cli::from_arg_matches(&without_empty_variables(Cli::command()).get_matches())
        .unwrap_or_else(|error| error.exit());
    let result = match cli.command {
        None => serve::run(cli.serve),
        Some(Command::Serve(args)) => serve::run(*args),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Games { json }) => {
            terminal::print(&games::listing(json));
            Ok(())
        }
        Some(Command::Verify { file }) => verify::run(&file),
        Some(Command::Make(args)) => make::run(args),
        Some(Command::Pack(command)) => pack::run(command),
        Some(Command::Solve { game }) => solve::run(game),
        Some(Command::Recognize { file, top }) => recognize::run(&file, top.get()),
        Some(Command::BenchBot(args)) => bench_bot::run(args),
        Some(Command::Backup(args)) => backup::run(args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "parlor", &mut script);
            terminal::print(&String::from_utf8_lossy(&script));
            Ok(())
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("parlor: {}", terminal::say(&reason));
            ExitCode::FAILURE
        }
    }
}

/// An empty variable counts as unset, since that is what a Compose file makes of one that is.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    const MAY_BE_EMPTY: [&str; 2] = ["base_path", "no_rate_limits"];
    let forget = |arg: clap::Arg| {
        let is_empty = arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
        if is_empty && !MAY_BE_EMPTY.contains(&arg.get_id().as_str()) { arg.env(None) } else { arg }
    };
    command.mut_args(forget).mut_subcommands(without_empty_variables)
}
