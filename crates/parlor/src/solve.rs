//! `parlor solve`

use std::io::{self, BufRead, Read, Write};

use parlor_engine::{Message, msg};
use parlor_games::connect_four::{Position, Solver};

/// Far more than 42 moves and a score.
const LINE_BYTES: usize = 1024;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Game {
    ConnectFour,
}

/// What follows a position on its line is ignored, so that a file with scores can be checked.
pub fn run(Game::ConnectFour: Game) -> Result<(), Message> {
    let (mut input, mut solver) = (io::stdin().lock(), Solver::default());
    for number in 1_usize.. {
        let line = next_line(&mut input)
            .map_err(|error| msg!("cli-file-unreadable", path = "-", detail = error.to_string()))?;
        let Some(line) = line else { break };
        let Some(columns) = line.trim_start_matches('\u{FEFF}').split_whitespace().next() else { continue };
        let position = Position::from_columns(columns)
            .map_err(|why| msg!("cli-config-line", line = number, detail = why))?;
        match writeln!(io::stdout(), "{columns} {}", solver.score(&position)) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written.map_err(|error| msg!("cli-output-failed", detail = error.to_string()))?,
        }
    }
    Ok(())
}

/// A line ends at LF, CR or both.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    for byte in input.by_ref().bytes().take(LINE_BYTES) {
        match byte? {
            b'\n' => return Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            b'\r' => {
                let has_feed = input.fill_buf()?.first() == Some(&b'\n');
                input.consume(usize::from(has_feed));
                return Ok(Some(String::from_utf8_lossy(&line).into_owned()));
            }
            byte => line.push(byte),
        }
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
