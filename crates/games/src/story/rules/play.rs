//! One turn: the deed, then the world's move, then the scene that waits here.

use parlor_engine::Rng;

use super::plan::INN;
use super::*;

impl Tale {
    /// `deed` must be one of [`Tale::deeds`].
    pub fn play(&mut self, deed: Deed, rng: &mut Rng) {
        self.cues.clear();
        self.changes.clear();
        self.turns += 1;
        self.tick += self.duration(deed);
        self.carry_out(deed, rng);
        if self.ending.is_some() {
            return;
        }
        if self.hero.health == 0 {
            return self.end(Ending::Fallen, None);
        }
        if matches!(self.focus, Focus::Free | Focus::Stage(_)) && self.duration(deed) > 0 {
            let told = self.cues.len();
            self.let_the_world_move();
            self.tell_on_the_way(told);
        }
        if self.focus == Focus::Free && self.ending.is_none() {
            self.look_for_a_stage();
        }
    }

    /// In ticks. A journey's are counted as it starts.
    fn duration(&self, deed: Deed) -> u32 {
        match deed {
            Deed::Accept(_) | Deed::TurnTo(_) | Deed::Drink => 0,
            Deed::Trade | Deed::Buy(_) | Deed::Sell(_) | Deed::Leave | Deed::Summon => 0,
            Deed::Go(to) => self.distance(to),
            Deed::Rest => 3,
            Deed::Protect(_) => 2,
            _ => 1,
        }
    }

    fn carry_out(&mut self, deed: Deed, rng: &mut Rng) {
        match deed {
            Deed::Go(to) => self.set_out(to, rng),
            Deed::Try(skill) => self.attempt(skill, rng),
            Deed::Avoid => self.finish_encounter(None),
            Deed::TurnTo(mission) => self.face(mission),
            Deed::Accept(mission) => self.start(mission),
            Deed::Side(side) => self.take_side(side),
            Deed::Talk(person) => self.talk(person),
            Deed::Confide(person) | Deed::Press(person) | Deed::Force(person) | Deed::Shadow(person) => {
                self.pry(deed, person, rng);
            }
            Deed::Amend(person) => self.make_amends(person),
            Deed::Give(person) => self.give(person),
            Deed::Rob(person) => self.rob(person, rng),
            Deed::Threaten(person) => self.threaten(person, rng),
            Deed::Protect(person) => self.protect(person),
            Deed::Search => self.search(rng),
            Deed::Study => {
                let holder = self.places[self.at].holder;
                self.tell(Cue::new("deed.study").factions(&[holder]));
                self.learn(Lore::Faction(holder));
            }
            Deed::Test(tale) => {
                self.tell(Cue::new("deed.test"));
                self.expose(tale);
            }
            Deed::Rest => {
                self.tell(Cue::new(if self.at == INN { "deed.sleep" } else { "deed.rest" }));
                self.heal(if self.at == INN { 6 } else { 3 });
            }
            Deed::Drink => {
                self.tell(Cue::new("deed.drink"));
                self.lose(Item::Tonic);
                self.heal(Item::Tonic.power());
            }
            Deed::Make(item) => {
                self.tell(Cue::new("deed.make").item(item));
                self.lose(Item::Part(0));
                self.lose(Item::Part(1));
                self.gain(item);
                self.practise(Skill::Craft, 0);
            }
            Deed::Trade => {
                self.focus = Focus::Market;
                let holder = self.places[self.at].holder;
                self.tell(Cue::new(format!("market.{}", word(self.band_here()))).factions(&[holder]));
            }
            Deed::Buy(item) => {
                self.tell(Cue::new("deed.buy").item(item));
                self.earn(-self.price(item));
                self.gain(item);
            }
            Deed::Sell(item) => {
                self.tell(Cue::new("deed.sell").item(item));
                self.earn(self.resale(item));
                self.lose(item);
            }
            Deed::Leave => {
                self.tell(Cue::new(if self.focus == Focus::Market { "deed.leave" } else { "deed.not-yet" }));
                self.focus = Focus::Free;
            }
            Deed::Summon => self.summon(),
            Deed::Accuse(suspect) => self.accuse(suspect),
            Deed::End(ending) => self.end(ending, Some(self.world.culprit)),
        }
    }

    /// The name of the trial at hand in the book, and the two skills that it offers.
    pub fn trial(&self) -> Option<(Cue, [Skill; 2])> {
        match self.focus {
            Focus::Stage(mission) => Some(self.stage(mission)),
            Focus::Showdown => {
                let (cue, skills) = self.stage(missions::FINALE);
                Some((cue.who(self.world.culprit), skills))
            }
            Focus::Road { encounter, .. } => Some(self.encounter(encounter)),
            _ => None,
        }
    }

    /// The book's line for meeting the trial with this skill, unless that is improvising.
    pub fn approach(&self, skill: Skill) -> Option<Cue> {
        let (cue, skills) = self.trial()?;
        let letter = ["a", "b"][skills.iter().position(|&offered| offered == skill)?];
        Some(Cue { key: format!("{}.{letter}", cue.key), ..cue })
    }

    /// The skills not yet tried on the trial at hand, the offered ones first.
    pub(super) fn ways(&self) -> Vec<Skill> {
        let Some((_, offered)) = self.trial() else { return Vec::new() };
        let spent: &[Skill] = match self.focus {
            Focus::Stage(mission) => &self.missions[mission].spent,
            Focus::Showdown => &self.missions[missions::FINALE].spent,
            _ => &[],
        };
        let others = Skill::ALL.into_iter().filter(|skill| !offered.contains(skill));
        offered.into_iter().chain(others).filter(|skill| !spent.contains(skill)).collect()
    }

    fn attempt(&mut self, skill: Skill, rng: &mut Rng) {
        let line = self.approach(skill).unwrap_or_else(|| Cue::new(format!("improvise.{}", word(skill))));
        let passed = self.check(Deed::Try(skill), rng, |passed| line.part(if passed { 1 } else { 2 }));
        match self.focus {
            _ if self.hero.health == 0 => {}
            Focus::Stage(mission) if passed => self.pass_stage(mission),
            Focus::Stage(mission) => self.fail_stage(mission, skill),
            Focus::Showdown => self.finish_showdown(skill, passed),
            _ => self.finish_encounter(Some(passed)),
        }
    }

    fn search(&mut self, rng: &mut Rng) {
        let place = self.at;
        let telling = |found| Cue::new(if found { "deed.found" } else { "deed.missed" }).place(place);
        if !self.check(Deed::Search, rng, telling) {
            self.places[place].searches += 1;
            return;
        }
        self.learn(Lore::Find(place));
        self.gain_part();
        self.uncover_mission();
    }
}
