//! What the hero can do now, with the most pressing first.

use super::missions::FINALE;
use super::people::{GIFT, Memory};
use super::plan::INN;
use super::*;

/// The first deeds get a letter. The rest are reached by number, or by typing.
pub const LETTERED: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Go(usize),
    /// Meets the trial at hand with a skill.
    Try(Skill),
    Avoid,
    TurnTo(usize),
    Accept(usize),
    /// Ends a dilemma: 0 for the giver, 1 for the rival.
    Side(usize),
    Talk(usize),
    Confide(usize),
    Press(usize),
    Force(usize),
    Shadow(usize),
    Amend(usize),
    Give(usize),
    Rob(usize),
    Threaten(usize),
    Protect(usize),
    Search,
    Study,
    Test(Lore),
    Rest,
    Drink,
    Make(Item),
    Trade,
    Buy(Item),
    Sell(Item),
    Leave,
    Summon,
    Accuse(usize),
    End(Ending),
}

impl Deed {
    /// Whom it is done to.
    pub fn person(self) -> Option<usize> {
        use Deed::*;
        match self {
            Talk(who) | Confide(who) | Press(who) | Force(who) | Shadow(who) | Amend(who) => Some(who),
            Give(who) | Rob(who) | Threaten(who) | Protect(who) | Accuse(who) => Some(who),
            _ => None,
        }
    }
}

impl Tale {
    /// The money that changes hands, where it is known beforehand.
    pub fn sum_for(&self, deed: Deed) -> Option<i32> {
        match deed {
            Deed::Buy(item) => Some(self.price(item)),
            Deed::Sell(item) => Some(self.resale(item)),
            Deed::Give(_) => Some(GIFT),
            _ => None,
        }
    }

    /// The deeds to put forward, which are never none before the end, and the others.
    pub fn deeds(&self) -> (Vec<Deed>, Vec<Deed>) {
        let (offered, improvised) =
            self.ways().into_iter().partition(|&skill| self.approach(skill).is_some());
        let tries = |skills: Vec<Skill>| skills.into_iter().map(Deed::Try).collect::<Vec<_>>();
        let (mut first, mut rest) = (tries(offered), tries(improvised));
        match self.focus {
            _ if self.ending.is_some() => return (Vec::new(), Vec::new()),
            Focus::Free | Focus::Stage(_) => {
                self.pressing(&mut first);
                self.possible(&mut rest);
            }
            Focus::Dilemma(_) => first.extend([Deed::Side(0), Deed::Side(1)]),
            Focus::Road { .. } => first.push(Deed::Avoid),
            Focus::Market => {
                first.extend(self.wares());
                first.insert(first.len().min(LETTERED - 1), Deed::Leave);
            }
            Focus::Accusing => first.extend((0..SUSPECTS).map(Deed::Accuse).chain([Deed::Leave])),
            Focus::Showdown => first.extend(self.hero.has(Item::Tonic).then_some(Deed::Drink)),
            Focus::Verdict => first.extend(self.verdicts().map(Deed::End)),
        }
        let mut seen = Vec::new();
        for deeds in [&mut first, &mut rest] {
            deeds.retain(|deed| {
                let is_new = !seen.contains(deed);
                seen.push(*deed);
                is_new
            });
        }
        rest.splice(..0, first.drain(first.len().min(LETTERED)..));
        (first, rest)
    }

    fn pressing(&self, deeds: &mut Vec<Deed>) {
        let (hero, here) = (&self.hero, || self.present());
        let go = |place: usize| (place != self.at).then_some(Deed::Go(place));
        deeds.extend(here().filter(|&person| self.is_in_danger(person)).map(Deed::Protect));
        deeds.extend(self.on_offer().map(Deed::Accept));
        if hero.health <= MOST_HEALTH / 2 {
            deeds.push(if hero.has(Item::Tonic) { Deed::Drink } else { Deed::Rest });
        }
        deeds.extend(here().filter(|&person| self.has_news(person)).map(Deed::Talk));
        for mission in self.active().filter(|&mission| self.focus != Focus::Stage(mission)) {
            let deed = go(self.next_place(mission)).unwrap_or(match mission {
                FINALE => Deed::Summon,
                _ => Deed::TurnTo(mission),
            });
            // The main mission is never crowded out.
            let latest = if mission <= FINALE { LETTERED - 1 } else { usize::MAX };
            deeds.insert(deeds.len().min(latest), deed);
        }
        let endangered = (0..PEOPLE).filter(|&person| self.is_in_danger(person));
        deeds.extend(endangered.filter_map(|person| go(self.home(person))));
        deeds.extend(here().filter_map(|person| self.prying(person).next()));
        deeds.extend(self.doubtful().filter(|_| hero.has_knack(Skill::Insight)).map(Deed::Test));
        deeds.extend((!self.knows(Lore::Find(self.at))).then_some(Deed::Search));
        let unmet = (0..SUSPECTS).filter(|&suspect| self.fit(suspect) == Fit::Unknown);
        let mut calls: Vec<usize> = unmet.map(|suspect| self.home(suspect)).collect();
        calls.retain(|&place| self.places[place].known && place != self.at);
        calls.sort_by_key(|&place| (self.distance(place), self.places[place].visited));
        deeds.extend(calls.into_iter().take(2).map(Deed::Go));
        if hero.has_knack(Skill::Learning) && !self.knows(Lore::Faction(self.places[self.at].holder)) {
            deeds.push(Deed::Study);
        }
        let at_odds = here().filter(|&person| self.people[person].trust < 0);
        let unforgiven = at_odds.filter(|&person| !self.people[person].recalls(Memory::Amends));
        deeds.extend(unforgiven.filter(|_| hero.has_knack(Skill::Charm)).map(Deed::Amend));
        if hero.has(Item::Part(0)) && hero.has(Item::Part(1)) {
            let is_able = hero.has_knack(Skill::Craft) && !hero.has(Item::Masterpiece);
            deeds.extend(is_able.then_some(Deed::Make(Item::Masterpiece)));
            deeds.push(Deed::Make(Item::Tonic));
        }
        deeds.extend((self.at <= FACTIONS && self.band_here() != Band::Hostile).then_some(Deed::Trade));
        let unseen = (0..PLACES).filter(|&place| self.places[place].known && !self.places[place].visited);
        deeds.extend(unseen.take(2).map(Deed::Go).chain(go(INN)));
    }

    fn possible(&self, deeds: &mut Vec<Deed>) {
        deeds.extend((0..PLACES).filter(|&to| self.places[to].known && to != self.at).map(Deed::Go));
        for person in self.present() {
            let is_new = |memory| !self.people[person].recalls(memory);
            deeds.push(Deed::Talk(person));
            deeds.extend(self.prying(person));
            deeds.extend((self.hero.money >= GIFT && is_new(Memory::Gift)).then_some(Deed::Give(person)));
            deeds.extend((!self.people[person].robbed).then_some(Deed::Rob(person)));
            deeds.extend(is_new(Memory::Threat).then_some(Deed::Threaten(person)));
        }
        let is_hurt = self.hero.health < MOST_HEALTH;
        deeds.extend((is_hurt && self.hero.has(Item::Tonic)).then_some(Deed::Drink));
        // Two clues are enough to make a case, and enough to make the wrong one.
        let may_summon = self.knows(Lore::Clue(1)) && self.at == self.next_place(FINALE);
        deeds.extend(may_summon.then_some(Deed::Summon));
        deeds.push(Deed::Rest);
    }

    /// The ways to a suspect's secret, best first.
    fn prying(&self, person: usize) -> impl Iterator<Item = Deed> {
        let state = &self.people[person];
        let is_open = person < SUSPECTS && state.talked && !self.knows(Lore::Secret(person));
        let ways = [
            (state.trust > 0, Deed::Confide(person)),
            (self.hero.has_knack(Skill::Stealth), Deed::Shadow(person)),
            (self.hero.has_knack(Skill::Might), Deed::Force(person)),
            (state.trust == 0 && !state.recalls(Memory::Prying), Deed::Press(person)),
        ];
        ways.into_iter().filter(move |&(may, _)| is_open && may).map(|(_, deed)| deed)
    }

    fn wares(&self) -> Vec<Deed> {
        let gear = Item::Gear(Skill::ALL[self.places[self.at].holder]);
        let stock = [Item::Tonic, Item::Part(0), Item::Part(1)].into_iter();
        let stock = stock.chain((!self.hero.has(gear)).then_some(gear));
        let bought = stock.filter(|&item| self.price(item) <= self.hero.money).map(Deed::Buy);
        bought.chain(self.hero.pack.iter().map(|&item| Deed::Sell(item))).collect()
    }
}
