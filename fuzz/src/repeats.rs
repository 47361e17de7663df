//! Lets a short input stand for a huge one: `<<500*text>>` is the text 500 times over, with the
//! count so far in place of each `#`.

/// Just short of the largest text frame.
const MOST_BYTES: usize = 1_000_000;

pub fn expand(mut input: &[u8]) -> Vec<u8> {
    let mut expanded = Vec::new();
    while let Some((before, rest)) = split_once(input, b"<<") {
        expanded.extend(before);
        let Some((count, text, after)) = repeat_at(rest) else {
            expanded.extend(b"<<");
            input = rest;
            continue;
        };
        let parts: Vec<&[u8]> = text.split(|&byte| byte == b'#').collect();
        for number in 0..count {
            if text.is_empty() || expanded.len() + text.len() > MOST_BYTES {
                break;
            }
            expanded.extend(parts.join(number.to_string().as_bytes()));
        }
        input = after;
    }
    expanded.extend(input);
    expanded
}

pub fn expand_text(input: &[u8]) -> String {
    String::from_utf8_lossy(&expand(input)).into_owned()
}

fn repeat_at(input: &[u8]) -> Option<(usize, &[u8], &[u8])> {
    let (count, rest) = input.split_at(input.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let (text, after) = split_once(rest.strip_prefix(b"*")?, b">>")?;
    Some((str::from_utf8(count).ok()?.parse().ok()?, text, after))
}

fn split_once<'a>(bytes: &'a [u8], mark: &[u8; 2]) -> Option<(&'a [u8], &'a [u8])> {
    let at = bytes.windows(2).position(|pair| pair == mark)?;
    Some((&bytes[..at], &bytes[at + 2..]))
}
