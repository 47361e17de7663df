mod computer;
mod rules;
mod typed;

use parlor_engine::Rng;
use parlor_engine::kit::{Conformance, TestTable};
use serde_json::json;

use super::side::covered_by;
use super::*;

impl Conformance for Battleships {
    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let mut other = self.clone();
        for seat in (0..2).filter(|&seat| viewer != Viewer::Seat(seat) && self.stage() != Stage::Over) {
            move_unseen(&mut other.sides[seat], rng);
        }
        (other != *self).then_some(other)
    }

    fn spell(action: &Action) -> String {
        match *action {
            Action::Place { row, column, direction, .. } => {
                format!("{} {direction:?}", grid::cell_name(row, column))
            }
            Action::Fire { row, column } => grid::cell_name(row, column),
            Action::Random | Action::Undo | Action::Ready => format!("{action:?}"),
        }
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        let (ship, row, column) = (rng.below(7), rng.below(11), rng.below(11));
        let place = Action::Place { ship, row, column, direction: Direction::Down };
        vec![place, Action::Fire { row, column }, Action::Undo, Action::Ready]
    }
}

/// Moves a ship to a berth that the shots so far cannot tell from its own.
fn move_unseen(side: &mut Side, rng: &mut Rng) {
    if !side.ready {
        side.fleet = fleet::complete(&[], rng);
        side.fleet.truncate(rng.below(LENGTHS.len() + 1));
        return;
    }
    let (ship, fired) = (rng.below(LENGTHS.len()), covered_by(&side.shots));
    let own = side.fleet[ship].area();
    let others = fleet::covered(side.fleet.iter().copied()) & !own;
    let is_alike = |berth: &Berth| berth.area() & (fired | others) == own & fired;
    let alike: Vec<_> = Berth::all(LENGTHS[ship]).filter(is_alike).collect();
    side.fleet[ship] = *rng.pick(&alike).expect("its own berth is among them");
}

type Table = TestTable<Battleships>;

fn type_in(table: &mut Table, seat: Seat, line: &str) -> Result<(), Message> {
    let action = Battleships::parse(&table.view(seat), line)?;
    table.act(seat, action)
}

/// Both fleets lie side by side from A1, one ship a row. Seat 0 fires at `cells`, and seat 1
/// answers each with a miss.
fn after(cells: &str) -> Table {
    let mut table = Table::new(2, json!({}), 0);
    for seat in 0..2 {
        for line in ["A1 across", "B1 across", "C1 across", "D1 across", "E1 across", "ready"] {
            type_in(&mut table, seat, line).unwrap();
        }
    }
    for (index, cell) in cells.split_whitespace().enumerate() {
        type_in(&mut table, 0, cell).unwrap();
        if !table.game.is_over() {
            table.act(1, Action::fire(99 - index)).unwrap();
        }
    }
    table
}

const WHOLE_FLEET: &str = "A1 A2 A3 A4 B1 B2 B3 C1 C2 C3 D1 D2 E1 E2";
