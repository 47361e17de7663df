use parlor_engine::{Line, Message, msg};

use super::{Face, View};

impl Face {
    fn picture(self) -> &'static str {
        match self {
            Self::Heads => "🪙 👤",
            Self::Tails => "🪙 🦅",
        }
    }

    /// Stands for the face in the tally and the run, so that the only picture is the latest flip's.
    fn dot(self) -> &'static str {
        match self {
            Self::Heads => "●",
            Self::Tails => "○",
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Heads => "heads",
            Self::Tails => "tails",
        }
    }
}

pub fn face(view: &View) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(latest) = view.recent.last() {
        lines.push(Line::Literal(latest.picture().to_owned()));
        lines.push(Line::Message(msg!("coin-flip-result", face = latest.key(), streak = view.streak)));
        lines.extend(tally(view).map(Line::Message));
    }
    lines.push(Line::Message(if view.over {
        msg!("coin-flip-ending", count = view.heads + view.tails)
    } else {
        msg!("coin-flip-prompt")
    }));
    lines
}

fn tally(view: &View) -> [Message; 2] {
    let run: Vec<&str> = view.recent.iter().map(|face| face.dot()).collect();
    [
        msg!(
            "coin-flip-tally",
            heads = view.heads,
            heads_mark = Face::Heads.dot(),
            tails = view.tails,
            tails_mark = Face::Tails.dot(),
            longest = view.longest_streak
        ),
        msg!("coin-flip-run", run = run.join(" ")),
    ]
}
