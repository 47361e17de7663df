//! Laying out a floor, and what a hero can tell about it.

use parlor_engine::Rng;

use super::cells::{AREA, Cells, SIDE};
use super::things::{Difficulty, Square, Thing, stock};

const CORNERS: [usize; 4] = [0, SIDE - 1, AREA - SIDE, AREA - 1];
/// In steps, as if there were no walls.
const NEAREST_DOOR: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    pub squares: [Square; AREA],
    pub start: usize,
    pub visited: Cells,
}

impl Floor {
    /// Shuffles the floor's stock until it lies fairly, so that every fair layout is as likely.
    pub fn lay_out(difficulty: Difficulty, depth: usize, rng: &mut Rng) -> Self {
        let stock = stock(difficulty, depth);
        let start = CORNERS[rng.below(CORNERS.len())];
        let mut places: Vec<usize> = (0..AREA).filter(|&cell| cell != start).collect();
        loop {
            rng.shuffle(&mut places);
            let mut squares = [Square::of(Thing::Floor); AREA];
            for (&cell, &square) in places.iter().zip(&stock) {
                squares[cell] = square;
            }
            let floor = Self { squares, start, visited: Cells::one(start) };
            if floor.is_fair()
                && (difficulty != Difficulty::Hard || floor.is_a_puzzle(difficulty.torch(depth)))
            {
                return floor;
            }
        }
    }

    pub fn holding(&self, thing: Thing) -> Cells {
        Cells::ALL.filter(|cell| self.squares[cell].thing == thing)
    }

    pub fn monsters(&self) -> Cells {
        Cells::ALL.filter(|cell| self.squares[cell].monster.is_some())
    }

    pub fn seen(&self) -> Cells {
        self.visited | self.visited.beside()
    }

    /// The start is quiet, the door is far, and no square is walled off or lies behind the door.
    fn is_fair(&self) -> bool {
        let distance = |cell: usize| {
            (cell / SIDE).abs_diff(self.start / SIDE) + (cell % SIDE).abs_diff(self.start % SIDE)
        };
        let door = self.holding(Thing::Door);
        if door.iter().any(|cell| distance(cell) < NEAREST_DOOR) || self.seen().meets(self.monsters()) {
            return false;
        }
        let ground = Cells::ALL - self.holding(Thing::Wall) - door;
        self.visited.grown(|reached| reached.beside() & ground) == ground && ground.beside().meets(door)
    }

    /// The door can be reached with no guess, but not without reading the warnings, and a way
    /// past the wraiths is short enough for one torch.
    fn is_a_puzzle(&self, torch: u32) -> bool {
        let haunt = self.haunt();
        let unwarned = self.visited.grown(|visited| haunt.ahead(visited) - haunt.suspected(visited));
        let reasoned = || unwarned.grown(|visited| haunt.provably_safe(visited));
        let door = self.holding(Thing::Door).beside();
        let step = |reached: Cells, _| reached | ((reached.beside() & haunt.ground) - haunt.wraiths);
        let in_light = || (1..torch).fold(self.visited, step);
        !unwarned.meets(door) && reasoned().meets(door) && in_light().meets(door)
    }

    pub fn haunt(&self) -> Haunt {
        let ground = Cells::ALL - self.holding(Thing::Wall) - self.holding(Thing::Door);
        Haunt { wraiths: self.monsters(), ground }
    }
}

/// The hardest level's hidden monsters. All that is told of them follows from the warnings of the
/// squares that have been visited.
pub struct Haunt {
    wraiths: Cells,
    /// Where one could be: not in a wall or the door.
    ground: Cells,
}

impl Haunt {
    /// How many lurk one step from `cell`.
    pub fn warning(&self, cell: usize) -> u32 {
        (Cells::one(cell).beside() & self.wraiths).count()
    }

    fn ahead(&self, visited: Cells) -> Cells {
        (visited.beside() & self.ground) - visited
    }

    /// The squares in sight that no quiet square vouches for.
    pub fn suspected(&self, visited: Cells) -> Cells {
        self.ahead(visited) - (visited - self.wraiths.beside()).beside()
    }

    /// The wraiths that show themselves, since a warning leaves them nowhere else to be.
    pub fn exposed(&self, visited: Cells) -> Cells {
        let suspected = self.suspected(visited);
        (visited - (suspected - self.wraiths).beside()).beside() & suspected
    }

    /// The squares next to a warning that exposed wraiths account for.
    fn provably_safe(&self, visited: Cells) -> Cells {
        let exposed = self.exposed(visited);
        ((visited - (self.wraiths - exposed).beside()).beside() & self.ground) - exposed
    }
}
