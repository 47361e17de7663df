//! Results, each as structured content and as the same facts in short text.

use parlor_engine::{Message, Rules, msg, settings};
use parlor_locales::Language;
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::{Value, json};

use crate::protocol::{ChatLine, Reason};
use crate::room::Briefing;

const ACTIONS_SHOWN: usize = 8;

pub fn success(facts: Value, text: String) -> CallToolResult {
    let mut result = CallToolResult::success(vec![ContentBlock::text(text)]);
    result.structured_content = Some(facts);
    result
}

pub fn refusal(reason: &Message, language: Language) -> CallToolResult {
    let reason = Reason::new(reason, language);
    let mut result = CallToolResult::error(vec![ContentBlock::text(reason.message.as_str())]);
    result.structured_content = Some(json!({"error": reason}));
    result
}

/// A game's settings in one line, if it has any.
pub fn settings(rules: &Rules) -> Option<String> {
    let fields =
        settings::fields(rules.schema()).map(|(key, field)| format!("{key}={}", settings::choices(field)));
    let fields: Vec<String> = fields.collect();
    (!fields.is_empty()).then(|| format!("  settings: {}", fields.join(", ")))
}

/// Names and chat are quoted as JSON strings, so that none can pass for the server's own words.
pub fn state(briefing: &Briefing, language: Language) -> CallToolResult {
    let Briefing { code, game, phase, role, .. } = briefing;
    let heading =
        msg!("agent-state", code = code.as_str(), game = game.as_str(), phase = *phase, role = role.as_str());
    let players: Vec<String> = briefing
        .players
        .iter()
        .map(|p| format!("{} ({}) {}", json!(p.name), json!(p.kind).as_str().unwrap_or_default(), p.score))
        .collect();
    let mut lines =
        vec![language.say(&heading), language.say(&msg!("agent-players", players = players.join(", ")))];
    if let Some(night) = briefing.night.as_ref().filter(|night| night.games > 0) {
        let points: Vec<String> =
            night.standings.iter().map(|one| format!("{} {}", json!(one.name), one.points)).collect();
        lines.push(language.say(&msg!("agent-night", points = points.join(", "))));
    }
    lines.extend(briefing.text.lines().map(|line| format!("| {line}")));
    if let Some(ends_at) = briefing.view["ends_at"].as_u64().filter(|&ends_at| ends_at > briefing.now) {
        lines.push(language.say(&msg!(
            "agent-time-left",
            seconds = (ends_at - briefing.now) * u64::from(briefing.timers) / 100_000
        )));
    }
    lines.extend(briefing.chat.iter().map(|line| match line {
        ChatLine::Said { name, text, .. } => format!("> {}: {}", json!(name), json!(text)),
        ChatLine::Notice(notice) => format!("> {}", json!(notice.message)),
    }));
    if !briefing.actions.is_empty() {
        let (shown, rest) = briefing.actions.split_at(briefing.actions.len().min(ACTIONS_SHOWN));
        lines.push(format!("actions: {}{}", json!(shown), if rest.is_empty() { "" } else { " …" }));
    }
    if let Some(transcript) = &briefing.transcript {
        let seed = transcript.play.seed;
        lines.push(format!("transcript: commitment {}, seed {}", seed.commitment(), seed.reveal()));
    }
    lines.push(briefing.next.clone());
    success(json!(briefing), lines.join("\n"))
}
