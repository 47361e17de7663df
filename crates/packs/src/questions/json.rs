//! Questions in JSON: Parlor's own and Open Trivia DB's.

use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::decode_html_entities;
use parlor_engine::Message;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::Quiz;
use super::draft::in_neutral_order;
use crate::json::{Content, bad_field, entries, field, text, text_field};
use crate::vocabulary::truth;
use crate::{MAX_ANSWERS, Question, picture_of_data_uri};

pub fn read(file: &Value, quiz: &mut Quiz) -> Result<(), Message> {
    entries(file, Content::Questions)?.try_for_each(|(place, entry)| {
        let is_open_trivia = field(entry, "correct_answer").is_some() && field(entry, "answers").is_none();
        quiz.add(place, if is_open_trivia { open_trivia(entry) } else { own(entry) })
    })
}

/// A list's items, or a lone value as a list of one.
fn list<'a>(entry: &'a Value, key: &str) -> Result<impl Iterator<Item = &'a Value>, Message> {
    let value = field(entry, key).ok_or_else(|| bad_field(key))?;
    Ok(value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().take(MAX_ANSWERS + 1))
}

fn own(entry: &Value) -> Result<Question, Message> {
    let optional = |key| field(entry, key).map(|value| text(value, key)).transpose();
    let index = |value: &Value| {
        value.as_u64().and_then(|index| index.try_into().ok()).ok_or_else(|| bad_field("correct"))
    };
    let picture = optional("picture")?;
    picture.as_deref().map(picture_of_data_uri).transpose()?;
    Ok(Question {
        question: text_field(entry, "question")?,
        answers: list(entry, "answers")?.map(|answer| text(answer, "answers")).collect::<Result<_, _>>()?,
        correct: list(entry, "correct")?.map(index).collect::<Result<_, _>>()?,
        explanation: optional("explanation")?,
        seconds: optional("seconds")?
            .map(|seconds| seconds.parse().map_err(|_| bad_field("seconds")))
            .transpose()?,
        picture,
    })
}

fn open_trivia(entry: &Value) -> Result<Question, Message> {
    let question = text_field(entry, "question")?;
    // The service offers three encodings, and does not say which it used.
    let decode: fn(&str) -> String = match text_field(entry, "type").as_deref() {
        Ok("bXVsdGlwbGU=" | "Ym9vbGVhbg==") => {
            |text| String::from_utf8_lossy(&BASE64_STANDARD.decode(text).unwrap_or_default()).into_owned()
        }
        _ if question.contains("%20") && !question.contains(' ') => {
            |text| percent_decode_str(text).decode_utf8_lossy().into_owned()
        }
        _ => |text| decode_html_entities(text).into_owned(),
    };
    let right = decode(&text_field(entry, "correct_answer")?);
    let wrong =
        list(entry, "incorrect_answers")?.map(|answer| Ok(decode(&text(answer, "incorrect_answers")?)));
    let wrong = wrong.collect::<Result<Vec<_>, Message>>()?;
    let (answers, correct) = match (truth(&right), &wrong[..]) {
        (Some(right), [other]) if truth(other).is_some() => right.answers(),
        _ => in_neutral_order(right, wrong),
    };
    Ok(Question { question: decode(&question), answers, correct, ..Question::default() })
}
