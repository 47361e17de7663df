//! `parlor recognize`

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use parlor_ai::doodles::{self, Pen, Unreadable};
use parlor_ai::recognizer::{Category, Look};
use parlor_engine::{Message, msg};
use serde_json::{Value, json};

pub fn run(path: &Path, top: usize) -> Result<(), Message> {
    let name = path.display().to_string();
    let unreadable =
        |error: io::Error| msg!("cli-file-unreadable", path = name.as_str(), detail = error.to_string());
    let input: Box<dyn BufRead> = if name == "-" {
        Box::new(io::stdin().lock())
    } else {
        Box::new(BufReader::new(std::fs::File::open(path).map_err(unreadable)?))
    };
    for doodle in doodles::read(input).map_err(unreadable)? {
        let doodle = doodle.map_err(|Unreadable { line, cause }| {
            msg!("cli-not-a-drawing", path = name.as_str(), line = line.to_string(), detail = cause)
        })?;
        let ranked =
            Look::at(&doodle.ops(Pen::default())).map(|look| look.rank(Category::all())).unwrap_or_default();
        // Through its shortest text, so that `p` shows no digits that it does not have.
        let guess = |(word, p): &(Category, f32)| json!({"word": word.name(), "p": p.to_string().parse::<f64>().ok()});
        let guesses: Vec<Value> = ranked.iter().take(top).map(guess).collect();
        match writeln!(io::stdout(), "{}", json!({"guesses": guesses})) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written.map_err(|error| msg!("cli-output-failed", detail = error.to_string()))?,
        }
    }
    Ok(())
}
