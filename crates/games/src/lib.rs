//! Every game's rules, bot and text face, one folder each.

mod arcade;
pub mod battleships;
pub mod charades;
pub mod checkers;
pub mod coin_flip;
mod common;
pub mod connect_four;
pub mod dice_duel;
pub mod dungeon;
pub mod gomoku;
pub mod guess_the_number;
pub mod hangman;
pub mod life;
pub mod memory;
pub mod minesweeper;
pub mod relay;
pub mod rock_paper_scissors;
pub mod sentence_builder;
pub mod sketch;
pub mod spy;
pub mod story;
pub mod sudoku;
pub mod tic_tac_toe;
pub mod trivia;
pub mod twenty_forty_eight;
pub mod twenty_questions;
pub mod word_bomb;
pub mod word_chain;
pub mod would_you_rather;

use parlor_engine::{Catalogue, Rules};

/// Lists the games, each classic with its number in the text hub's menu, and gives each its conformance test and its TypeScript types.
macro_rules! register {
    ($($module:ident :: $game:ident $(= $number:literal)?,)*) => {
        pub fn catalogue() -> Catalogue {
            Catalogue::new(vec![$(Rules::of::<$module::$game>()$(.numbered($number))?),*]).with_in_page(&arcade::GAMES)
        }

        #[cfg(test)]
        mod conformance {
            $(#[test]
            fn $module() {
                crate::common::checks::check_game::<crate::$module::$game>();
            })*
        }
    };
}

register! {
    sketch::Sketch,
    tic_tac_toe::TicTacToe = 1,
    connect_four::ConnectFour = 2,
    gomoku::Gomoku = 3,
    memory::Memory = 4,
    checkers::Checkers = 5,
    minesweeper::Minesweeper = 6,
    sudoku::Sudoku = 7,
    life::Life = 8,
    rock_paper_scissors::RockPaperScissors = 9,
    coin_flip::CoinFlip = 10,
    guess_the_number::GuessTheNumber = 11,
    dice_duel::DiceDuel = 12,
    battleships::Battleships = 13,
    hangman::Hangman = 14,
    twenty_forty_eight::TwentyFortyEight = 15,
    dungeon::Dungeon = 16,
    word_chain::WordChain = 17,
    twenty_questions::TwentyQuestions = 18,
    sentence_builder::SentenceBuilder = 19,
    story::Story = 20,
    word_bomb::WordBomb,
    spy::Spy,
    relay::Relay,
    would_you_rather::WouldYouRather,
    charades::Charades,
    trivia::Trivia,
}
