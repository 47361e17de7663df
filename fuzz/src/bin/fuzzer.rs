//! libFuzzer on the target that `FUZZ_TARGET` names. With `FUZZ_FOLDER` it seeds a corpus there, and
//! goes on after a fault, keeping the shortest input for each place that panics.

#![no_main]

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fs, io, panic};

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};
use parlor_engine::{Hash, Rng};
use parlor_fuzz::mutation::mutate_lines;
use parlor_fuzz::{TARGETS, Target, cpu_time};

/// The offspring of a slower input would take up the whole run.
const WORTH_VARYING: Duration = Duration::from_millis(150);

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let wanted = env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == wanted).unwrap_or_else(|| {
        eprintln!("There is no target `{wanted}`. These exist:");
        println!("{}", TARGETS.map(|target| target.name).join(" "));
        std::process::exit(2)
    })
});
static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| env::var_os("FUZZ_FOLDER").map(PathBuf::from));
/// A name for the place of the last panic, and its report.
static PANIC: Mutex<(String, String)> = Mutex::new((String::new(), String::new()));

fuzz_target!(init: prepare().expect("the folder can be written"), |input: &[u8]| -> Corpus {
    let Some(folder) = FOLDER.as_ref() else {
        (TARGET.run)(input);
        return Corpus::Keep;
    };
    let attempt = || {
        let start = cpu_time();
        panic::catch_unwind(|| (TARGET.run)(input)).map(|()| cpu_time() - start)
    };
    // A first try is slow where it has to load a language or a word list.
    if let Ok(spent) = attempt().or_else(|_| attempt()) {
        return if spent < WORTH_VARYING { Corpus::Keep } else { Corpus::Reject };
    }
    keep_fault(folder, input).expect("the folder can be written");
    Corpus::Reject
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    if seed.is_multiple_of(2) {
        return fuzzer_mutate(data, size, max_size);
    }
    let mutated = mutate_lines(&data[..size], &mut Rng::from_number(seed.into()));
    let size = mutated.len().min(max_size);
    data[..size].copy_from_slice(&mutated[..size]);
    size
});

fn prepare() -> io::Result<()> {
    let (target, Some(folder)) = (*TARGET, FOLDER.as_ref()) else { return Ok(()) };
    for seed in (target.seeds)() {
        fs::write(folder.join("corpus").join(Hash::of(&[&seed]).to_string()), seed)?;
    }
    let words: BTreeSet<String> = (target.dictionary)().into_iter().filter(|word| !word.is_empty()).collect();
    let escaped = |word: &String| word.bytes().map(|byte| format!("\\x{byte:02x}")).collect::<String>();
    let lines: String = words.iter().map(|word| format!("\"{}\"\n", escaped(word))).collect();
    fs::write(folder.join("dictionary"), format!("# For libFuzzer\n{lines}"))?;

    panic::set_hook(Box::new(|info| {
        let place = info.location().map(|at| format!("{}-{}", at.file(), at.line())).unwrap_or_default();
        let name = place.rsplit("/src/").next().unwrap_or_default().replace('/', "-");
        *PANIC.lock().expect("nothing panics while it holds this") = (name, format!("{info}\n"));
    }));
    Ok(())
}

fn keep_fault(folder: &Path, input: &[u8]) -> io::Result<()> {
    let (name, report) = PANIC.lock().expect("nothing panics while it holds this").clone();
    let path = folder.join("faults").join(&name);
    if fs::metadata(&path).is_ok_and(|kept| kept.len() <= input.len() as u64) {
        return Ok(());
    }
    fs::write(path, input)?;
    fs::write(folder.join("faults").join(name + ".txt"), report)
}
