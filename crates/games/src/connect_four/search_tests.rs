use std::collections::HashMap;

use parlor_engine::{Level, Rng, msg};

use super::bits::CELLS;
use super::tests::DRAWN;
use super::{Position, Solver, book, bot, lookahead, pairing, proof};

fn at(columns: &str) -> Position {
    Position::from_columns(columns).unwrap()
}

/// Positions after `discs` random moves, none of which gives a win away.
fn quiet_positions(discs: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::from_number(discs as u64);
    let mut step = move |position: Position| {
        let moves = position.moves().map(|(_, next)| next).filter(|next| next.wins_at_once() == 0);
        rng.pick(&moves.collect::<Vec<_>>()).copied()
    };
    std::iter::repeat_with(move || (0..discs).try_fold(Position::default(), |at, _| step(at))).flatten()
}

/// The score by its definition, with no pruning.
fn minimax(position: &Position, known: &mut HashMap<(u64, u64), i8>) -> i8 {
    if position.is_lost() {
        return position.theirs.count_ones() as i8 - 22;
    }
    if let Some(&score) = known.get(&(position.mine, position.theirs)) {
        return score;
    }
    let score = position.moves().map(|(_, next)| -minimax(&next, known)).max().unwrap_or(0);
    known.insert((position.mine, position.theirs), score);
    score
}

#[test]
fn a_bad_list_of_columns_is_refused_at_its_move() {
    let refusal = |columns| Position::from_columns(columns).unwrap_err();
    assert_eq!(refusal("448"), msg!("connect-four-list-no-column", number = 3, typed = "8"));
    assert_eq!(refusal("4é"), msg!("connect-four-list-no-column", number = 2, typed = "é"));
    assert_eq!(refusal("4444444"), msg!("connect-four-list-full", number = 7, column = 4));
    assert_eq!(refusal("12121212"), msg!("connect-four-list-after-win", number = 8));
}

#[test]
fn a_game_that_is_over_or_nearly_so_scores_as_it_ends() {
    let score = |columns| Solver::default().score(&at(columns));
    assert_eq!([score("121212"), score("1212121"), score("44553")], [18, -18, -18]);
    assert_eq!([score(&DRAWN[..CELLS - 1]), score(DRAWN)], [0, 0]);
}

#[test]
fn the_solver_and_the_proof_agree_with_plain_minimax() {
    let mut solver = Solver::default();
    for position in [30, 31, 36, 39, 40].into_iter().flat_map(|discs| quiet_positions(discs).take(40)) {
        let score = minimax(&position, &mut HashMap::new());
        assert_eq!(solver.score(&position), score, "{position:?}");
        if position.opener_is_to_move() {
            assert_eq!(proof::prove(&position, proof::BUDGET).is_some(), score > 0, "{position:?}");
        }
    }
}

#[test]
fn what_pairing_claims_is_true() {
    let score = |position: &Position| minimax(position, &mut HashMap::new());
    for position in quiet_positions(31).filter(pairing::opener_wins).take(40) {
        assert!(score(&position) < 0, "{position:?}");
    }
    let capped = quiet_positions(30).filter_map(|at| Some((at, pairing::opener_ceiling(&at)?)));
    for (position, ceiling) in capped.take(40) {
        assert!(score(&position) <= ceiling, "{position:?}");
    }
}

#[test]
fn a_table_that_grows_or_forgets_or_a_search_cut_short_changes_no_score() {
    let (mut small, mut growing) = (Solver::with_memory(0), Solver::default());
    for position in quiet_positions(16).take(12) {
        growing.allow(100);
        growing.reaches(&position, 0);
        assert_eq!(small.score(&position), growing.score(&position), "{position:?}");
    }
    growing.allow(100);
    assert_eq!(growing.reaches(&Position::default(), 1), None);
}

/// The book's completeness rests on this.
#[test]
fn after_a_proof_every_reply_has_one_that_costs_no_more() {
    let mut rng = Rng::from_number(0);
    let proved = quiet_positions(18).filter_map(|at| Some((at, proof::prove(&at, 5_000)?)));
    for (mut position, mut found) in proved.take(60) {
        while let Some(moved) = position.after(found.column).filter(|moved| !moved.is_lost()) {
            let reprove = |next| proof::prove(&next, found.cost).expect("the proof holds");
            let mut replies: Vec<_> = moved.moves().map(|(_, next)| (next, reprove(next))).collect();
            assert!(replies.iter().all(|(next, _)| !next.is_over()));
            rng.shuffle(&mut replies);
            (position, found) = replies.into_iter().min_by_key(|(next, _)| next.wins_at_once()).unwrap();
        }
    }
}

#[test]
fn the_proof_is_the_one_that_the_book_was_made_for() {
    let cost = |at| proof::prove(&at, 20_000).map_or(0, |proof| proof.cost);
    let total: usize = quiet_positions(14).take(30).map(cost).sum();
    assert_eq!(total, 21_406, "the search has changed: make the book anew, and then change this figure");
}

#[test]
fn the_book_opens_in_the_centre_and_serves_mirror_images() {
    assert_eq!(book::BUILT_IN.column(&Position::default()), Some(3));
    for line in book::TEXT.lines() {
        let mirrored: String = line.bytes().map(|digit| char::from(b'1' + b'7' - digit)).collect();
        let before = at(&mirrored[..line.len() - 1]);
        let after = before.after(book::BUILT_IN.column(&before).unwrap()).unwrap();
        assert_eq!(after.key(), at(line).key(), "{line}");
    }
}

#[test]
fn hard_wins_from_where_the_book_ends() {
    let mut rng = Rng::from_number(0);
    let mut position = at(book::TEXT.lines().max_by_key(|line| line.len()).unwrap());
    while !position.is_over() {
        let column = if position.opener_is_to_move() {
            bot::sure_win(&position)
        } else {
            bot::choose(&position, Level::Normal, &mut rng)
        };
        position = position.after(column.unwrap()).unwrap();
    }
    assert!(position.is_lost() && !position.opener_is_to_move());
}

#[test]
fn a_quick_win_is_the_quickest_and_hard_plays_endings_perfectly() {
    let (mut solver, mut rng) = (Solver::default(), Rng::from_number(0));
    for position in quiet_positions(25).take(60) {
        let score = solver.score(&position);
        let discs_to_win = 22 - score - position.mine.count_ones() as i8;
        assert_eq!(lookahead::quick_win(&position).is_some(), score > 0 && discs_to_win <= 5);
        let column = bot::choose(&position, Level::Hard, &mut rng).unwrap();
        assert_eq!(-solver.score(&position.after(column).unwrap()), score, "{position:?}");
    }
}
