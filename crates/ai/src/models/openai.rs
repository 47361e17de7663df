//! The Chat Completions format, which most providers and local servers speak.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::{Failure, Prompt};

/// It has no limit on tokens and no switch for thinking, since servers refuse each other's names for them.
pub fn request(model: &str, prompt: &Prompt) -> Value {
    let content = match &prompt.png {
        None => json!(prompt.text),
        Some(png) => json!([
            {"type": "image_url", "image_url": {"url": format!("data:image/png;base64,{}", STANDARD.encode(png))}},
            {"type": "text", "text": prompt.text},
        ]),
    };
    let messages =
        json!([{"role": "system", "content": prompt.instructions}, {"role": "user", "content": content}]);
    json!({"model": model, "messages": messages})
}

pub fn text_of(reply: &Value) -> Result<String, Failure> {
    let choice = &reply["choices"][0];
    let has_refusal = choice["message"]["refusal"].as_str().is_some_and(|refusal| !refusal.is_empty());
    if has_refusal || choice["finish_reason"] == "content_filter" {
        return Err(Failure::Refused);
    }
    let text = choice["message"]["content"].as_str();
    text.map(str::to_owned).ok_or_else(|| Failure::Malformed("it has no text".to_owned()))
}
