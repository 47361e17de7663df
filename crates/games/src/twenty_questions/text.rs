use parlor_engine::{Line, Message, msg};

use super::view::{Aside, Exchange, View};

const IDEAS_SHOWN: usize = 3;

pub fn face(view: &View) -> Vec<Line> {
    let mut messages: Vec<Message> = view.asked.iter().enumerate().map(exchange).collect();
    match &view.aside {
        Some(Aside { repeats: Some(place), .. }) => {
            let answer = view.asked[*place].answer.key();
            messages.push(msg!("twenty-questions-repeated", number = place + 1, answer = answer));
        }
        Some(_) => messages.extend([msg!("twenty-questions-unread"), ideas(view)]),
        None if view.turns == 0 => messages.push(msg!("twenty-questions-opening")),
        None => {}
    }
    messages.push(match &view.secret {
        Some(secret) if view.found => {
            msg!("twenty-questions-found", secret = secret.as_str(), count = view.asked.len())
        }
        Some(secret) => msg!("twenty-questions-missed", secret = secret.as_str()),
        None if view.thinking.is_some() => msg!("twenty-questions-thinking"),
        None => msg!("twenty-questions-prompt", left = view.questions_left),
    });
    messages.into_iter().map(Line::Message).collect()
}

fn exchange((place, one): (usize, &Exchange)) -> Message {
    let message = match &one.reading {
        Some(reading) => msg!("twenty-questions-line", question = reading.as_str()),
        None => msg!("twenty-questions-line-by-model", question = one.question.as_str()),
    };
    message.with("number", place + 1).with("answer", one.answer.key())
}

pub fn ideas(view: &View) -> Message {
    let ideas = view.suggestions.iter().chain(&view.guesses).take(IDEAS_SHOWN);
    msg!("twenty-questions-try", questions = ideas.map(String::as_str).collect::<Vec<_>>().join("  "))
}
