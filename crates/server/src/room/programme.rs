//! Runs the night: counts each finished game, and takes the room to the next by queue or by vote.

use parlor_engine::{Hash, Info, Kind, Message, Outcome, PlayerKind, Rng, Sharing, msg};

use super::Room;
use super::change::Change;
use super::night::{Keepsake, Plan, Played, Tally, points_for};
use super::state::Member;
use crate::ids::{DeviceId, PlayerId, random_bytes};
use crate::limits;
use crate::protocol::{Candidate, NightStage, NightView, Recap, RecapDrawing, RecapGame, Standing};

const GAMES_SUGGESTED: usize = 4;

impl Room {
    pub(super) fn settle_night(&mut self) {
        let number = self.state.tables_dealt;
        let Some(table) = self.table.as_ref().filter(|_| self.state.night.counted != number) else { return };
        let Some(outcome) = table.game.outcome() else { return };
        let drawings: Vec<Keepsake> = (table.game.exhibits().into_iter())
            .filter(|exhibit| {
                table.shows_something(exhibit.canvas)
                    && self.state.member(&table.seats[exhibit.artist]).is_some()
            })
            .map(|exhibit| Keepsake {
                table: number,
                canvas: exhibit.canvas,
                artist: table.seats[exhibit.artist].clone(),
                caption: exhibit.caption,
            })
            .collect();
        // A game that was called off before it came to anything was not played.
        let counts = !outcome.stopped || !outcome.winners.is_empty() || !drawings.is_empty();
        let (mut gains, info) = (self.gains(&table.seats, &outcome), table.game.info());
        if info.kind == Kind::Party && info.sharing == Sharing::Never {
            gains = gains.into_iter().flat_map(|gain| self.shared_on_device(gain)).collect();
        }
        let played = counts.then(|| Played::of(info.id, &gains));
        self.record(Change::Counted { played, gains, drawings });
    }

    /// Of those at `seats` who are still in the room.
    fn gains(&self, seats: &[PlayerId], outcome: &Outcome) -> Vec<Tally> {
        let gain = |(seat, points): (usize, u32)| {
            let member = self.state.member(&seats[seat])?;
            let wins = outcome.winners.contains(&seat).into();
            Some(Tally { player: member.id.clone(), name: member.name.clone(), points, wins, gained: points })
        };
        points_for(outcome).into_iter().enumerate().filter_map(gain).collect()
    }

    /// In a show whose seats cannot share a device, the people round one answer together.
    fn shared_on_device(&self, gain: Tally) -> Vec<Tally> {
        let device = self.state.member(&gain.player).map(|member| member.device);
        let people = device.into_iter().flat_map(|device| self.state.members_on(device));
        let people = people.filter(|member| !member.watching || member.id == gain.player);
        people.map(|member| Tally { player: member.id.clone(), name: member.name.clone(), ..gain }).collect()
    }

    pub(super) fn open_arcade(&mut self, game: String) -> Result<(), Message> {
        self.check_between_games()?;
        if !self.is_arcade(&game) {
            let games: Vec<&str> = self.shared.catalogue.in_page().iter().map(|info| info.id).collect();
            return Err(msg!("night-not-arcade", games = games.join(", ")));
        }
        self.record(Change::TableCleared);
        let plan = self.state.night.plan.after_start_of(&game);
        self.try_record(Change::Plan(Plan { arcade: Some(game), ..plan }))
    }

    pub(super) fn close_arcade(&mut self) {
        if self.state.night.plan.arcade.is_some() {
            self.record(Change::Plan(self.state.night.plan.cleared()));
        }
    }

    /// Counts one bout of the open arcade game. The rest of the company counts as having played.
    pub(super) fn award(&mut self, winners: &[PlayerId]) -> Result<(), Message> {
        let game = self.state.night.plan.arcade.clone().ok_or_else(|| msg!("night-no-arcade"))?;
        if winners.iter().any(|player| self.state.member(player).is_none()) {
            return Err(msg!("player-unknown"));
        }
        // Phones lock while their people stand round the screen, so it does not matter who is away.
        let took_part = |member: &&Member| {
            winners.contains(&member.id) || (member.kind == PlayerKind::Human && !member.watching)
        };
        let seats: Vec<PlayerId> =
            self.state.members.iter().filter(took_part).map(|it| it.id.clone()).collect();
        let winners = (0..seats.len()).filter(|&seat| winners.contains(&seats[seat])).collect();
        let gains = self.gains(&seats, &Outcome { scores: vec![0; seats.len()], winners, stopped: false });
        self.try_record(Change::Awarded { played: Played::of(&game, &gains), gains })
    }

    pub(super) fn queue_games(&mut self, queue: Vec<String>) -> Result<(), Message> {
        self.check_games(&queue)?;
        self.try_record(Change::Plan(Plan { queue, ..self.state.night.plan.clone() }))
    }

    /// Without `games`, some that suit the company. With none, the vote is called off.
    pub(super) fn open_poll(&mut self, games: Option<Vec<String>>, with_arcade: bool) -> Result<(), Message> {
        self.check_between_games()?;
        let mut poll = Vec::new();
        for game in games.unwrap_or_else(|| self.suggestions(with_arcade)) {
            if !poll.contains(&game) {
                poll.push(game);
                self.check_games(&poll)?;
            }
        }
        self.try_record(Change::Plan(Plan { poll, ..self.state.night.plan.cleared() }))
    }

    pub(super) fn vote(&mut self, device: DeviceId, game: String) -> Result<(), Message> {
        let mut plan = self.state.night.plan.clone();
        if plan.poll.is_empty() {
            return Err(msg!("night-no-vote"));
        } else if !plan.poll.contains(&game) {
            return Err(msg!("night-not-on-ballot", games = plan.poll.join(", ")));
        }
        plan.ballots.insert(device, game);
        self.try_record(Change::Plan(plan))
    }

    /// Opens the lobby of the vote's winner, or else of the first game in the queue. A tie is drawn by lot.
    pub(super) fn next_game(&mut self) -> Result<(), Message> {
        self.check_between_games()?;
        let (mut candidates, plan) = (self.candidates_in_poll(), self.state.night.plan.cleared());
        Rng::from_key(Hash(random_bytes())).shuffle(&mut candidates);
        let winner =
            candidates.into_iter().max_by_key(|candidate| candidate.votes).map(|candidate| candidate.game);
        let game = winner.or(plan.queue.first().cloned()).ok_or_else(|| msg!("night-nothing-next"))?;
        if self.is_arcade(&game) {
            return self.open_arcade(game);
        }
        let mut choices = self.state.choices.clone();
        choices.switch_to(self.shared.catalogue.get(&game)?.info.id);
        self.record(Change::TableCleared);
        self.record(Change::Choices(choices));
        self.try_record(Change::Plan(plan))
    }

    pub(super) fn set_night(&mut self, stage: NightStage) -> Result<(), Message> {
        self.check_between_games()?;
        let plan = self.state.night.plan.cleared();
        let change = match stage {
            NightStage::Over if self.state.night.games.is_empty() => return Err(msg!("night-no-games")),
            NightStage::Over => Change::Plan(Plan { is_over: true, ..plan }),
            NightStage::On => Change::Plan(plan),
            NightStage::New => Change::NewNight,
        };
        if stage != NightStage::Over {
            self.record(Change::TableCleared);
        }
        self.try_record(change)
    }

    /// `None` while there is nothing to show: no plan, and nobody to compare.
    pub(super) fn night_view(&self) -> Option<NightView> {
        let night = &self.state.night;
        (night.tallies.len() > 1 || night.plan != Plan::default()).then(|| NightView {
            games: night.games.len(),
            drawings: night.drawings.len(),
            standings: self.standings(),
            queue: night.plan.queue.clone(),
            poll: self.candidates_in_poll(),
            arcade: night.plan.arcade.clone(),
            over: night.plan.is_over,
        })
    }

    pub fn recap(&self) -> Recap {
        let night = &self.state.night;
        let name_of = |player: &PlayerId| night.name_of(player).map(str::to_owned);
        let game = |played: &Played| RecapGame {
            game: played.game.clone(),
            winners: played.winners.iter().filter_map(name_of).collect(),
        };
        let drawings = night.drawings.iter().map(|(keepsake, ops)| RecapDrawing {
            table: keepsake.table,
            canvas: keepsake.canvas,
            artist: name_of(&keepsake.artist).unwrap_or_default(),
            caption: keepsake.caption.clone(),
            ops: ops.to_string(),
        });
        Recap {
            standings: self.standings(),
            games: night.games.iter().map(game).collect(),
            drawings: drawings.collect(),
        }
    }

    fn standings(&self) -> Vec<Standing> {
        let standing =
            |Tally { player, name, points, wins, gained }| Standing { player, name, points, wins, gained };
        self.state.night.tallies.iter().cloned().map(standing).collect()
    }

    /// A device has one vote, for as long as it is in the room.
    fn candidates_in_poll(&self) -> Vec<Candidate> {
        let plan = &self.state.night.plan;
        let votes = |game: &String| {
            plan.ballots
                .iter()
                .filter(|&(&device, choice)| choice == game && self.state.device(device).is_some())
                .count()
        };
        plan.poll.iter().map(|game| Candidate { game: game.clone(), votes: votes(game) }).collect()
    }

    /// Games that seat everyone come first, then those not played tonight, then the party games.
    fn suggestions(&self, with_arcade: bool) -> Vec<String> {
        let people: Vec<_> =
            self.state.people().filter(|member| !member.watching && self.state.is_present(member)).collect();
        let shares_devices = people.iter().any(|member| self.state.members_on(member.device).count() > 1);
        let can_start = |info: &Info| people.len() >= info.min_players || info.computer;
        let seats_all = |info: &Info| {
            people.len() <= info.max_players && !(shares_devices && info.sharing == Sharing::Never)
        };
        // Only those who all share a device are known to be round one screen.
        let with_arcade = with_arcade && people.windows(2).all(|pair| pair[0].device == pair[1].device);
        let games = self.shared.catalogue.infos().copied().filter(can_start);
        let mut games: Vec<Info> = games.filter(|info| with_arcade || info.kind != Kind::Arcade).collect();
        Rng::from_key(Hash(random_bytes())).shuffle(&mut games);
        let was_played = |info: &Info| self.state.night.games.iter().any(|played| played.game == info.id);
        games.sort_by_key(|info| (!seats_all(info), was_played(info), info.kind == Kind::Classic));
        games.iter().take(GAMES_SUGGESTED).map(|info| info.id.to_owned()).collect()
    }

    fn check_games(&self, games: &[String]) -> Result<(), Message> {
        if games.len() > limits::PLANNED_GAMES {
            return Err(msg!("night-too-many-games", limit = limits::PLANNED_GAMES));
        }
        games
            .iter()
            .filter(|game| !self.is_arcade(game))
            .try_for_each(|game| self.shared.catalogue.get(game).map(drop))
    }

    fn is_arcade(&self, game: &str) -> bool {
        self.shared.catalogue.in_page().iter().any(|info| info.id == game)
    }

    pub(super) fn check_between_games(&self) -> Result<(), Message> {
        if self.running().is_some() { Err(msg!("game-running")) } else { Ok(()) }
    }
}
