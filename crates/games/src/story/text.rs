use parlor_engine::{Message, msg};

use super::action::Action;
use super::board::{Board, Page, Section};
use super::prose::prose;
use super::rules::{Level, word};
use super::setup::Question;
use super::view::{Choice, Errand, Surroundings, View};
use crate::common::keyword;

pub fn face(view: &View) -> Vec<Message> {
    let mut lines = view.asides.clone();
    if let Some(question) = view.question {
        ask(view, question, &mut lines);
    } else if let Some(board) = &view.board {
        show_board(view, board, &mut lines);
    } else {
        show_turn(view, &mut lines);
    }
    lines
}

fn ask(view: &View, question: Question, lines: &mut Vec<Message>) {
    lines.extend((question == Question::Genre).then(|| msg!("story-english-only")));
    lines.push(msg!("story-question-count", number = question as usize + 1, count = Question::ALL.len()));
    lines.push(msg!("story-question", question = word(question)));
    lines.extend(view.choices.iter().map(choice));
    lines.push(msg!("story-question-note", question = word(question)));
    lines.push(msg!("story-question-input"));
}

fn show_turn(view: &View, lines: &mut Vec<Message>) {
    for paragraph in &view.scene {
        lines.extend([prose(paragraph), prose("")]);
    }
    lines.extend(view.notes.iter().map(|note| msg!("story-change", change = note.text.clone())));
    lines.extend(view.missed.iter().flat_map(section));
    if let Some(around) = &view.surroundings {
        lines.push(status(&view.name, around));
        lines.extend(around.missions.iter().map(errand));
    }
    lines.extend(view.headline.clone());
    lines.extend(view.choices.iter().map(choice));
    if view.thinking {
        lines.push(msg!("story-thinking"));
    } else if view.headline.is_none() {
        lines.push(msg!("story-turn-input"));
    }
}

fn status(name: &str, around: &Surroundings) -> Message {
    msg!(
        "story-status",
        name = name,
        place = around.place.as_str(),
        day = around.day,
        days = around.days,
        health = around.health,
        most = around.most_health,
        money = around.money,
    )
}

fn errand(errand: &Errand) -> Message {
    let (title, place) = (errand.title.as_str(), errand.place.as_str());
    match errand.due {
        Some(day) => msg!("story-mission-line-due", title = title, place = place, day = day),
        None => msg!("story-mission-line", title = title, place = place),
    }
}

fn choice(choice: &Choice) -> Message {
    let (key, label) = (choice.key.as_str(), choice.label.clone());
    let Some((skill, odds)) = choice.skill.zip(choice.odds) else {
        return msg!("story-choice", key = key, label = label);
    };
    let (skill, odds) = (msg!("story-skill", skill = word(skill)), msg!("story-odds", odds = word(odds)));
    msg!("story-choice-check", key = key, label = label, skill = skill, odds = odds)
}

fn show_board(view: &View, board: &Board, lines: &mut Vec<Message>) {
    lines.push(msg!("story-heading", title = msg!("story-page", page = word(board.page))));
    lines.extend(view.surroundings.iter().map(|around| status(&view.name, around)));
    lines.extend(board.sections.iter().flat_map(section));
    match board.page {
        Page::More if view.more.is_empty() => lines.push(msg!("story-nothing-yet")),
        Page::More => lines.extend(view.more.iter().map(choice)),
        Page::Settings => {
            let level = msg!("story-level", level = word(view.level));
            lines.push(msg!("story-entry-tagged", name = msg!("story-difficulty"), tag = level));
            lines.extend([msg!("story-credit"), msg!("story-settings-input")]);
        }
        _ => {}
    }
    lines.push(msg!("story-board-input"));
}

fn section(section: &Section) -> Vec<Message> {
    let mut lines = vec![prose(""), section.title.clone()];
    for entry in &section.entries {
        let name = entry.name.clone();
        lines.push(match entry.tag.clone() {
            Some(tag) => msg!("story-entry-tagged", name = name, tag = tag),
            None => msg!("story-entry", name = name),
        });
        lines.extend(entry.details.iter().map(|detail| msg!("story-entry-detail", detail = detail.clone())));
    }
    lines.extend(section.entries.is_empty().then(|| msg!("story-nothing-yet")));
    lines
}

/// Whatever is not a key or a command is the player's own words.
pub fn parse(view: &View, line: &str) -> Action {
    let line = line.trim();
    let key = line.trim_end_matches([')', '.']);
    let is_letter = key.len() == 1 && key.starts_with(|c: char| c.is_ascii_alphabetic());
    if is_letter || key.parse::<u8>().is_ok() {
        return Action::Choose { key: key.to_uppercase() };
    }
    let open = |page| Action::Open { page };
    let level = |level| Action::Difficulty { level };
    let commands = match view.question {
        Some(_) if line.is_empty() => return Action::Skip,
        Some(_) => vec![(msg!("story-word-skip"), Action::Skip), (msg!("story-word-begin"), Action::Begin)],
        None => vec![
            (msg!("story-word-board"), open(Page::Character)),
            (msg!("story-word-character"), open(Page::Character)),
            (msg!("story-word-missions"), open(Page::Missions)),
            (msg!("story-word-lore"), open(Page::Lore)),
            (msg!("story-word-relations"), open(Page::Relations)),
            (msg!("story-word-world"), open(Page::World)),
            (msg!("story-word-discoveries"), open(Page::Discoveries)),
            (msg!("story-word-settings"), open(Page::Settings)),
            (msg!("story-word-more"), open(Page::More)),
            (msg!("story-word-return"), Action::Return),
            (msg!("story-word-save"), Action::Save),
            (msg!("story-word-rewind"), Action::Rewind),
            (msg!("story-word-easy"), level(Level::Easy)),
            (msg!("story-word-normal"), level(Level::Normal)),
            (msg!("story-word-hard"), level(Level::Hard)),
        ],
    };
    let command = commands.into_iter().find(|(word, _)| keyword::is(line, word));
    command.map_or_else(|| Action::Say { text: line.to_owned(), read: Vec::new() }, |(_, action)| action)
}
