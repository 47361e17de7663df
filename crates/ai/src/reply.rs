//! Reads what a model wrote, forgiving the slips that leave its meaning clear.

use parlor_canvas::{Form, Op, Shape, shapes_to_ops};
use parlor_packs::MAX_WORD_LENGTH;
use parlor_packs::text::clean_line;
use serde::Deserialize;
use serde_json::Value;

/// How many brackets are tried as the start of the JSON. Each try may read the whole reply.
const MOST_STARTS: usize = 20;
const MOST_GUESSES: usize = 3;

/// Some servers leave a model's thoughts in its text.
fn without_thoughts(reply: &str) -> &str {
    reply.rsplit("</think>").next().unwrap_or(reply)
}

/// The array under `field`, or a bare one, wherever it stands among prose and code fences.
fn list(reply: &str, field: &str, is_item: fn(&Value) -> bool) -> Option<Vec<Value>> {
    reply.match_indices(['{', '[']).take(MOST_STARTS).find_map(|(start, _)| {
        let mut value =
            serde_json::Deserializer::from_str(&reply[start..]).into_iter::<Value>().next()?.ok()?;
        match value.get_mut(field).map(Value::take).unwrap_or(value) {
            Value::Array(items) if items.iter().any(is_item) => Some(items),
            _ => None,
        }
    })
}

/// A plan's ops. A bad colour or size falls back to the default, and a bad shape is left out.
pub fn drawing(reply: &str, variation: u32) -> Result<Vec<Op>, String> {
    let items =
        list(without_thoughts(reply), "shapes", Value::is_object).ok_or("it has no JSON list of shapes")?;
    let mend = |shape: Shape| {
        let is_fill = matches!(shape.form, Form::Fill { .. });
        let unsized_ = Shape { size: None, ..shape.clone() };
        let black = (!is_fill).then(|| Shape { color: None, ..unsized_.clone() });
        let mut tries = [shape, unsized_].into_iter().chain(black);
        tries.find(|shape| shapes_to_ops(std::slice::from_ref(shape), 0).is_ok())
    };
    let shapes: Vec<Shape> = items.iter().filter_map(|item| mend(Shape::deserialize(item).ok()?)).collect();
    if shapes.iter().all(|shape| matches!(shape.form, Form::Fill { .. })) {
        return Err("none of its shapes is a valid line".to_owned());
    }
    shapes_to_ops(&shapes, variation).map_err(|bad| bad.to_string())
}

/// The best first. A bare reply counts as one guess if it `fits`, which a refusal will not.
pub fn guesses(reply: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let reply = without_thoughts(reply).trim();
    let listed = list(reply, "guesses", Value::is_string).unwrap_or_default();
    let bare = Some(reply.trim_matches(['"', '.', '*', '`']))
        .filter(|text| !text.contains(['{', '[']) && fits(text));
    let texts = listed.iter().filter_map(Value::as_str).chain(bare);
    texts.filter_map(|text| clean_line(text, MAX_WORD_LENGTH).ok()).take(MOST_GUESSES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CIRCLE: &str = r#"{"type": "circle", "x": 400, "y": 300, "r": 90}"#;

    #[test]
    fn shapes_are_found_among_thoughts_prose_and_fences() {
        let plain = drawing(&format!("[{CIRCLE}]"), 0).unwrap();
        let wrapped =
            format!("<think>[{{}}]</think>At [400, 300]:\n```json\n{{\"shapes\": [{CIRCLE}]}}\n``` Enjoy!");
        assert_eq!(drawing(&wrapped, 0), Ok(plain));
    }

    #[test]
    fn one_bad_shape_does_not_cost_the_picture() {
        let slips = r#"[{"type": "circle", "x": 400, "y": 300, "r": 90, "color": "chartreuse", "size": 1},
            {"type": "star"}, {"type": "circle", "x": 1e99, "y": 0, "r": 1}, {"type": "fill", "x": 1, "y": 1, "color": "?"}]"#;
        assert_eq!(drawing(slips, 0).unwrap(), drawing(&format!("[{CIRCLE}]"), 0).unwrap());
    }

    #[test]
    fn a_reply_with_nothing_to_draw_gives_a_reason() {
        let too_many = format!("[{}]", [CIRCLE; 201].join(","));
        let cases = [
            (r#"{"shapes": [{"type": "circ"#, "no JSON list"),
            (&"[".repeat(100_000), "no JSON list"),
            (r#"[{"type": "fill", "x": 1, "y": 1}]"#, "valid line"),
            (&too_many, "200 shapes"),
        ];
        for (reply, reason) in cases {
            assert!(drawing(reply, 0).unwrap_err().contains(reason), "{reason}");
        }
    }

    #[test]
    fn only_short_texts_become_guesses() {
        let guesses = |reply: &str| guesses(reply, |text| text.len() == 6);
        let long = "x".repeat(200);
        assert_eq!(
            guesses(&format!(r#"{{"guesses": ["cat", 7, "{long}", " hot\ndog "]}}"#)),
            ["cat", "hot dog"]
        );
        assert_eq!(guesses("**Teapot**."), ["Teapot"]);
        assert!(guesses("I cannot help").is_empty());
        assert!(guesses(r#"{"guesses": ["ca"#).is_empty());
    }
}
