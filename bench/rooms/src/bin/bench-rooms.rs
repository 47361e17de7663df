use std::process::ExitCode;

use bench_rooms::options::Options;
use clap::Parser;

fn main() -> ExitCode {
    let Err(error) = bench_rooms::scenarios::run(&Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
