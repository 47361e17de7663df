//! Anthropic's Messages format.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::{Failure, Prompt};

pub const VERSION: &str = "2023-06-01";
/// The least that the API takes. More would not be ready within a turn.
const THINKING_TOKENS: u32 = 1024;
const MOST_TOKENS: u32 = 4096;

pub fn request(model: &str, prompt: &Prompt) -> Value {
    let image = prompt.png.iter().map(|png| {
        json!({"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": STANDARD.encode(png)}})
    });
    let content: Vec<Value> = image.chain([json!({"type": "text", "text": prompt.text})]).collect();
    let thinking = match prompt.thinks {
        true => json!({"type": "enabled", "budget_tokens": THINKING_TOKENS}),
        false => json!({"type": "disabled"}),
    };
    json!({
        "model": model,
        "max_tokens": MOST_TOKENS,
        "thinking": thinking,
        "system": prompt.instructions,
        "messages": [{"role": "user", "content": content}],
    })
}

pub fn text_of(reply: &Value) -> Result<String, Failure> {
    if reply["stop_reason"] == "refusal" {
        return Err(Failure::Refused);
    }
    let blocks = reply["content"].as_array().into_iter().flatten().filter(|block| block["type"] == "text");
    let text: String = blocks.filter_map(|block| block["text"].as_str()).collect();
    if text.is_empty() { Err(Failure::Malformed("it has no text".to_owned())) } else { Ok(text) }
}
