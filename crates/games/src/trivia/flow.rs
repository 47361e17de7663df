//! What the host and the phones can do at each stage.

use parlor_engine::{Context, Game, Message, Millis, Seat, msg};

use super::marking::Reply;
use super::{Action, Host, Mode, Round, Stage, Team, Trivia};
use crate::common::party::clean_text;

const ANSWER_LENGTH: usize = 120;

impl Trivia {
    fn enter(&mut self, stage: Stage) {
        (self.stage, self.step) = (stage, self.step + 1);
    }

    pub(super) fn conduct(&mut self, action: Action, cx: &Context) -> Result<(), Message> {
        if let Action::Mark { team, .. }
        | Action::First { team: Some(team) }
        | Action::SetWager { team, .. } = action
        {
            self.check_team(team)?;
        }
        let is_speed = self.questions[self.at].round == Round::Speed;
        match (action, self.stage) {
            (Action::Reveal, Stage::Question { .. }) => self.reveal(),
            (Action::Reveal, Stage::Revealed) => return Err(msg!("party-moved-on")),
            (Action::Next { .. }, Stage::Board) if self.questions[self.at].round == Round::Final => {
                self.enter(Stage::Wager);
            }
            (Action::Next { .. }, Stage::Board | Stage::Wager) => self.ask(cx),
            (Action::Next { .. }, Stage::Revealed) => self.next_question(cx),
            (Action::Mark { team, up }, Stage::Revealed) => self.questions[self.at].mark(team, up),
            (Action::Mark { team, up }, Stage::Board) if self.at > 0 => {
                self.questions[self.at - 1].mark(team, up)
            }
            (Action::First { team }, Stage::Revealed) if is_speed => self.questions[self.at].give_to(team),
            (Action::SetWager { team, points }, Stage::Wager) if self.phones_of(team).is_empty() => {
                self.wager(team, points)?;
            }
            _ => return Err(msg!("party-not-now")),
        }
        Ok(())
    }

    pub(super) fn play(&mut self, seat: Seat, action: Action) -> Result<(), Message> {
        let own = self.teams[seat].ok_or_else(|| msg!("game-not-seated"))?;
        let asked = &self.questions[self.at];
        let reply = match (action, self.stage) {
            (Action::Join { team }, Stage::Board) if self.at == 0 && self.mode == Mode::Teams => {
                return self.check_team(team).map(|()| self.teams[seat] = Some(team));
            }
            (Action::Wager { points }, Stage::Wager) => return self.wager(own, points),
            (Action::Write { text, .. }, Stage::Question { .. }) if asked.is_open() => {
                Reply::Text(clean_text(&text, ANSWER_LENGTH)?)
            }
            (Action::Answer { choice, .. }, Stage::Question { .. })
                if !asked.is_open() && choice < asked.question.answers.len() =>
            {
                Reply::Choice(choice)
            }
            _ => return Err(msg!("party-not-now")),
        };
        match asked.reply_of(own) {
            Some(earlier) if *earlier == reply => {}
            Some(_) => return Err(msg!("trivia-answered")),
            None if matches!(self.stage, Stage::Question { is_closed: true, .. }) => {
                return Err(msg!("trivia-closed"));
            }
            None => self.questions[self.at].replies.push((own, reply)),
        }
        if self.waiting_on().is_empty() {
            self.close();
        }
        Ok(())
    }

    fn check_team(&self, team: Team) -> Result<(), Message> {
        if team < self.names.len() { Ok(()) } else { Err(msg!("trivia-no-such-team")) }
    }

    pub(super) fn most_wager(total: i64) -> i64 {
        total.max(0) / 2
    }

    fn wager(&mut self, team: Team, points: i64) -> Result<(), Message> {
        let most = Self::most_wager(self.totals()[team]);
        if !(0..=most).contains(&points) {
            return Err(msg!("trivia-wager-range", max = most));
        }
        self.questions[self.at].wagers.insert(team, points);
        Ok(())
    }

    /// 0 where the host alone sets the pace.
    pub(super) fn time_allowed(&self) -> Millis {
        let seconds = self.questions[self.at].question.seconds.unwrap_or(self.seconds);
        if self.seconds == 0 || self.teams.is_empty() { 0 } else { Millis::from(seconds) * 1000 }
    }

    fn ask(&mut self, cx: &Context) {
        let ends_at = (self.time_allowed() > 0).then(|| cx.now + self.time_allowed());
        self.enter(Stage::Question { ends_at, is_closed: false });
    }

    /// Takes no more answers. A host who plays has nothing to read out, so the answer follows at once.
    pub(super) fn close(&mut self) {
        if self.host == Host::Player {
            self.reveal();
        } else {
            self.stage = Stage::Question { ends_at: None, is_closed: true };
        }
    }

    fn reveal(&mut self) {
        let with_phones: Vec<Team> = self.teams.iter().flatten().copied().collect();
        self.questions[self.at].reveal(&with_phones);
        self.enter(Stage::Revealed);
    }

    fn next_question(&mut self, cx: &Context) {
        let Some(next) = self.questions.get(self.at + 1) else { return self.enter(Stage::Over) };
        let is_same_round = next.round == self.questions[self.at].round;
        self.at += 1;
        if is_same_round { self.ask(cx) } else { self.enter(Stage::Board) }
    }
}
