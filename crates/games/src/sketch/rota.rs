//! Who draws next, and who is on which team.

use parlor_engine::{Context, Message, PlayerKind, Roster, Seat, msg};

use super::settings::Mode;

pub type Team = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Rota {
    pub round: u32,
    pub rounds: u32,
    pub mode: Mode,
    /// Counts the turns given, from 1.
    pub turn: u32,
    /// By seat: how often they drew in this round, and in the whole game.
    turns: Vec<Turns>,
    /// By seat.
    teams: Option<Vec<Team>>,
    next_team: Team,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Turns {
    this_round: u32,
    in_all: u32,
}

impl Rota {
    pub fn new(rounds: u32, mode: Mode, cx: &mut Context) -> Result<Self, Message> {
        let teams = match mode {
            Mode::FreeForAll => None,
            Mode::Teams => Some(mixed_teams(cx)),
            Mode::HumansVsAi => Some(cx.roster.seats().map(|seat| side_of(seat, cx.roster)).collect()),
        };
        if teams.as_ref().is_some_and(|teams| !teams.contains(&0) || !teams.contains(&1)) {
            return Err(msg!("sketch-needs-both-sides"));
        }
        let programs = teams.iter().flatten().sum::<usize>();
        let people = cx.roster.seats().len() - programs;
        if mode == Mode::HumansVsAi && people != programs {
            cx.announce(msg!("sketch-notice-uneven", people = people, programs = programs));
        }
        let turns = vec![Turns::default(); cx.roster.seats().len()];
        Ok(Self { round: 1, rounds, mode, turn: 0, turns, teams, next_team: 0 })
    }

    pub fn teams(&self) -> Option<&[Team]> {
        self.teams.as_deref()
    }

    /// A latecomer draws in this round too, for their own kind or else the smaller team.
    pub fn add_seat(&mut self, roster: &Roster) {
        self.turns.push(Turns::default());
        if let Some(teams) = &mut self.teams {
            let size = |team| roster.remaining().filter(|&seat| teams.get(seat) == Some(&team)).count();
            let smaller = Team::from(size(1) < size(0));
            teams.push(if self.mode == Mode::HumansVsAi { side_of(teams.len(), roster) } else { smaller });
        }
    }

    /// `None` after the last round.
    pub fn next_drawer(&mut self, roster: &Roster) -> Option<Seat> {
        let here: Vec<Seat> = roster.here().collect();
        if self.is_round_over(&here) {
            if self.round == self.rounds {
                return None;
            }
            self.round += 1;
            self.next_team = 0;
            self.turns.iter_mut().for_each(|turns| turns.this_round = 0);
        }
        let drawer = match &self.teams {
            None => here.into_iter().min_by_key(|&seat| self.turns[seat].this_round)?,
            Some(teams) => {
                let drawer =
                    here.into_iter().min_by_key(|&seat| (teams[seat] != self.next_team, self.turns[seat]))?;
                self.next_team = 1 - teams[drawer];
                drawer
            }
        };
        self.turn += 1;
        self.turns[drawer].this_round += 1;
        self.turns[drawer].in_all += 1;
        Some(drawer)
    }

    /// The turn just given was not taken. The seat gets it if it is back before the round ends.
    pub fn give_back(&mut self, drawer: Seat) {
        self.turns[drawer].this_round -= 1;
        self.turns[drawer].in_all -= 1;
        self.next_team = self.teams().map_or(0, |teams| teams[drawer]);
    }

    /// Whether nobody who may still come back has a turn left.
    pub fn is_done(&self, roster: &Roster) -> bool {
        self.round == self.rounds && self.is_round_over(&roster.remaining().collect::<Vec<_>>())
    }

    /// Teams draw equally often, so members of a smaller one may draw twice in a round.
    fn is_round_over(&self, seats: &[Seat]) -> bool {
        let second_team_is_owed =
            self.next_team == 1 && self.teams().is_some_and(|t| seats.iter().any(|&s| t[s] == 1));
        seats.iter().all(|&seat| self.turns[seat].this_round > 0) && !second_team_is_owed
    }
}

/// People are team 0, and bots and agents team 1.
fn side_of(seat: Seat, roster: &Roster) -> Team {
    Team::from(roster.player(seat).kind != PlayerKind::Human)
}

/// Random teams, with people and programs each spread evenly over both.
fn mixed_teams(cx: &mut Context) -> Vec<Team> {
    let mut seats: Vec<Seat> = cx.roster.seats().collect();
    cx.rng.shuffle(&mut seats);
    seats.sort_by_key(|&seat| cx.roster.player(seat).kind != PlayerKind::Human);
    let mut teams = vec![0; seats.len()];
    for (place, seat) in seats.into_iter().enumerate() {
        teams[seat] = place % 2;
    }
    teams
}
