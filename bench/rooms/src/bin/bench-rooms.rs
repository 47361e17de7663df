use bench_rooms::options::Options;
use clap::Parser;

fn main() -> anyhow::Result<()> {
    bench_rooms::scenarios::run(&Options::parse())
}
