//! Changes that keep an input's shape, which changing bytes seldom does.

use parlor_engine::Rng;
use serde_json::{Value, json};

/// Where text goes wrong: no letters, case that changes length, marks, controls and wide characters.
pub const AWKWARD_TEXTS: [&str; 20] = [
    "",
    " ",
    "-",
    "?",
    "'",
    ",",
    "ß",
    "İ",
    "ǅ",
    "ﷺ",
    "é",
    "\u{301}",
    "猫",
    "👨‍👩‍👧‍👦",
    "\u{200D}",
    "\u{202E}",
    "\u{1B}[2J",
    "\u{9B}",
    "٣",
    "²",
];
pub const AWKWARD_NUMBERS: [i128; 14] = [
    -1,
    0,
    1,
    2,
    7,
    40,
    255,
    65_536,
    i32::MAX as i128,
    u32::MAX as i128,
    1 << 53,
    i64::MIN as i128,
    i64::MAX as i128,
    u64::MAX as i128,
];

/// Changes one line: its JSON, its place, or how often a part of it repeats.
pub fn mutate_lines(input: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut lines: Vec<Vec<u8>> = input.split(|&byte| byte == b'\n').map(<[u8]>::to_vec).collect();
    let (one, other) = (rng.below(lines.len()), rng.below(lines.len()));
    let start = lines[one].iter().position(|byte| b"{[".contains(byte)).unwrap_or(0);
    match serde_json::from_slice::<Value>(&lines[one][start..]) {
        Ok(mut json) if lines.len() == 1 || rng.chance(3, 4) => {
            mutate_json(&mut json, rng);
            lines[one].splice(start.., json.to_string().into_bytes());
        }
        _ if rng.chance(1, 10) => repeat_part(&mut lines[one], rng),
        _ if rng.chance(1, 3) => drop(lines.remove(one)),
        _ if rng.chance(1, 2) => lines.swap(one, other),
        _ => lines.insert(other, lines[one].clone()),
    }
    lines.join(&b'\n')
}

fn repeat_part(line: &mut Vec<u8>, rng: &mut Rng) {
    let start = rng.below(line.len() + 1);
    let end = line.len().min(start + 1 + rng.below(12));
    line.splice(end..end, *b">>");
    line.splice(start..start, format!("<<{}*", repeat_count(rng)).into_bytes());
}

/// A huge input takes as long as thousands of others.
fn repeat_count(rng: &mut Rng) -> usize {
    if rng.chance(1, 100) { 200_000 } else { one_of(&[5, 12, 40, 150], rng) }
}

/// Changes one value somewhere in `json`, mostly to another of its type.
pub fn mutate_json(json: &mut Value, rng: &mut Rng) {
    let donor = rng.chance(1, 8).then(|| somewhere(json, rng).clone());
    let value = somewhere(json, rng);
    match (donor, &mut *value) {
        (Some(donor), _) => *value = donor,
        (_, Value::Bool(truth)) => *truth = !*truth,
        (_, Value::Number(number)) => {
            let near = number.as_i64().unwrap_or(0).wrapping_add(rng.below(7) as i64 - 3);
            *value = if rng.chance(1, 2) { json!(near) } else { json!(one_of(&AWKWARD_NUMBERS, rng)) };
        }
        (_, Value::String(text)) => {
            let at = text.floor_char_boundary(rng.below(text.len() + 1));
            match rng.below(8) {
                0 => *text = format!("<<{}*{text} >>", repeat_count(rng)),
                1 | 2 => *text = one_of(&AWKWARD_TEXTS, rng).to_owned(),
                3 | 4 => text.truncate(at),
                _ => text.insert_str(at, one_of(&AWKWARD_TEXTS, rng)),
            }
        }
        (_, Value::Array(items)) if !items.is_empty() => {
            let (one, other) = (rng.below(items.len()), rng.below(items.len()));
            match rng.below(5) {
                0 => items.clear(),
                1 => items.truncate(one),
                2 => drop(items.remove(one)),
                3 => items.swap(one, other),
                _ => items.insert(other, items[one].clone()),
            }
        }
        (_, Value::Object(fields)) if !fields.is_empty() => {
            let key = fields.keys().nth(rng.below(fields.len())).cloned().unwrap_or_default();
            fields.shift_remove(&key);
        }
        _ => {
            *value = one_of(&[json!(0), json!("a"), json!([0]), json!(["a"]), json!(true), json!(null)], rng)
        }
    }
}

fn somewhere<'a>(json: &'a mut Value, rng: &mut Rng) -> &'a mut Value {
    let count = json.as_array().map(Vec::len).or(json.as_object().map(serde_json::Map::len)).unwrap_or(0);
    if count == 0 || rng.chance(1, 6) {
        return json;
    }
    let child = match json {
        Value::Array(items) => &mut items[rng.below(count)],
        Value::Object(fields) => fields.values_mut().nth(rng.below(count)).expect("it was counted"),
        leaf => return leaf,
    };
    somewhere(child, rng)
}

pub(crate) fn one_of<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    rng.pick(items).expect("there is something to pick").clone()
}
