//! What each action does. Every refusal comes before the first change.

use parlor_engine::{Message, Rng, msg};

use super::cells::{Cells, SIDE};
use super::things::{
    Monster, POTION_HEALS, REST_HEALS, SAFE_FLIGHT, SWORD_ADDS, Species, Square, Thing, treasure_worth,
};
use super::view::{Ending, Fight, Happening};
use super::{Action, Dungeon};
use crate::common::direction::Direction;

fn roll(rng: &mut Rng) -> u32 {
    1 + rng.below(6) as u32
}

impl Dungeon {
    pub(super) fn play(&mut self, action: &Action, rng: &mut Rng) -> Result<(), Message> {
        let is_at_door = self.floor().squares[self.hero.cell].thing == Thing::Door;
        match (action, self.fight) {
            (Action::Drink, _) => self.drink(rng)?,
            (Action::Attack, Some(fight)) => self.attack(fight, rng),
            (Action::Flee, Some(fight)) => self.flee(fight, rng),
            (_, Some(_)) => return Err(msg!("dungeon-in-fight")),
            (Action::Attack | Action::Flee, None) => return Err(msg!("dungeon-no-fight")),
            (&Action::Move { direction }, None) => self.go(direction, rng)?,
            (Action::Descend | Action::Leave, None) if !is_at_door => return Err(msg!("dungeon-no-door")),
            (Action::Descend, None) => self.descend(),
            (Action::Leave, None) => self.end(Ending::Escaped),
        }
        Ok(())
    }

    fn square(&mut self, cell: usize) -> &mut Square {
        &mut self.floors[self.depth - 1].squares[cell]
    }

    fn foe(&mut self, fight: Fight) -> &mut Monster {
        self.square(fight.cell).monster.as_mut().expect("a fight ends with its monster")
    }

    fn go(&mut self, direction: Direction, rng: &mut Rng) -> Result<(), Message> {
        let cell =
            direction.step(self.hero.cell, SIDE).filter(|&cell| self.square(cell).thing != Thing::Wall);
        let cell = cell.ok_or_else(|| msg!("dungeon-wall"))?;
        match self.square(cell).monster {
            Some(Monster { species: Species::Wraith, .. }) => {
                self.last.push(Happening::Walked { direction });
                (self.hero.cell, self.hero.health) = (cell, 0);
                self.end(Ending::Caught);
            }
            Some(monster) => {
                self.last.push(Happening::Met { species: monster.species });
                self.raise_blow(cell, monster, rng);
            }
            None => self.walk(direction, cell),
        }
        Ok(())
    }

    fn walk(&mut self, direction: Direction, cell: usize) {
        self.last.push(Happening::Walked { direction });
        self.hero.cell = cell;
        let floor = &mut self.floors[self.depth - 1];
        floor.visited = floor.visited | Cells::one(cell);
        match self.floor().squares[cell].thing {
            // Daylight falls through the door, so the step to it is free.
            Thing::Door if self.depth == self.floors.len() => self.end(Ending::Escaped),
            Thing::Door => {}
            thing => {
                self.pick_up(thing);
                self.burn_torch();
            }
        }
    }

    fn pick_up(&mut self, thing: Thing) {
        let before = self.hero.gold;
        match thing {
            Thing::Treasure => self.hero.gold += treasure_worth(self.depth),
            Thing::Potion => self.hero.potions += 1,
            Thing::Sword => self.hero.sword += SWORD_ADDS,
            Thing::Shield => self.hero.shield += 1,
            Thing::Floor | Thing::Wall | Thing::Door => return,
        }
        self.last.push(Happening::Found { thing, gold: self.hero.gold - before });
        self.square(self.hero.cell).thing = Thing::Floor;
    }

    fn burn_torch(&mut self) {
        if self.hero.torch == 0 {
            self.last.push(Happening::Stumbled);
            self.lose_health(1, Ending::LostInTheDark);
        } else {
            self.hero.torch -= 1;
            self.last.extend((self.hero.torch == 0).then_some(Happening::TorchDied));
        }
    }

    fn lose_health(&mut self, damage: u32, if_fatal: Ending) {
        self.hero.health = self.hero.health.saturating_sub(damage);
        if self.hero.health == 0 {
            self.end(if_fatal);
        }
    }

    /// The monster rolls first and in the open, so that the hero knows what each choice risks.
    fn raise_blow(&mut self, cell: usize, monster: Monster, rng: &mut Rng) {
        let force = monster.weakest + rng.below(monster.blows().count()) as u32;
        self.fight = Some(Fight { cell, blow: force.saturating_sub(self.hero.shield) });
    }

    fn take_blow(&mut self, fight: Fight, rng: &mut Rng) {
        let monster = *self.foe(fight);
        self.last.push(Happening::Hurt { species: monster.species, damage: fight.blow, cell: fight.cell });
        self.lose_health(fight.blow, Ending::Slain);
        if self.fight.is_some() {
            self.raise_blow(fight.cell, monster, rng);
        }
    }

    fn attack(&mut self, fight: Fight, rng: &mut Rng) {
        let roll = roll(rng);
        let damage = roll + self.hero.sword;
        self.last.push(Happening::Struck { roll, damage, cell: fight.cell });
        let foe = self.foe(fight);
        foe.health = foe.health.saturating_sub(damage);
        if let Monster { health: 0, species, gold, .. } = *foe {
            self.last.push(Happening::Beat { species, gold });
            self.hero.gold += gold;
            self.square(fight.cell).monster = None;
            self.fight = None;
        } else {
            self.take_blow(fight, rng);
        }
    }

    fn flee(&mut self, fight: Fight, rng: &mut Rng) {
        let roll = roll(rng);
        self.last.push(Happening::Fled { roll });
        self.fight = None;
        if roll < SAFE_FLIGHT {
            self.take_blow(fight, rng);
        }
    }

    fn drink(&mut self, rng: &mut Rng) -> Result<(), Message> {
        let healed = POTION_HEALS.min(self.hero.max_health - self.hero.health);
        if self.hero.potions == 0 {
            return Err(msg!("dungeon-no-potion"));
        }
        if healed == 0 {
            return Err(msg!("dungeon-unhurt"));
        }
        self.hero.potions -= 1;
        self.hero.health += healed;
        self.last.push(Happening::Drank { healed });
        if let Some(fight) = self.fight {
            self.take_blow(fight, rng);
        }
        Ok(())
    }

    fn descend(&mut self) {
        self.depth += 1;
        self.hero.cell = self.floor().start;
        self.hero.torch = self.difficulty.torch(self.depth);
        self.hero.max_health += self.difficulty.growth();
        self.hero.health = self.hero.max_health.min(self.hero.health + REST_HEALS);
        self.last.push(Happening::Descended { depth: self.depth });
    }
}
