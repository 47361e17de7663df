//! Every game's rules, bot and text face, one folder each.

mod common;
pub mod sketch;
pub mod tic_tac_toe;

use parlor_engine::{Catalogue, Rules};

/// Lists the games, each classic with its number in the text hub's menu, and gives each its conformance test and its TypeScript types.
macro_rules! register {
    ($($module:ident :: $game:ident $(= $number:literal)?,)*) => {
        pub fn catalogue() -> Catalogue {
            Catalogue::new(vec![$(Rules::of::<$module::$game>()$(.numbered($number))?),*])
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
}
