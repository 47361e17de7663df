use super::*;
use crate::common::direction::Direction::{Down, Left, Right, Up};
use crate::common::uniform::assert_uniform;

#[test]
fn things_are_picked_up_once_and_the_door_ends_the_game() {
    let scene = Scene::new("normal", false, ".$!/] ....>").walk(&[Right, Left, Right, Right, Right, Right]);
    let Hero { gold, potions, sword, shield, torch, .. } = scene.game.hero;
    assert_eq!((gold, potions, sword, shield, torch), (10, 1, 2, 1, 20 - 6));
    let game = scene.walk(&[Down]).game;
    assert_eq!((game.winners(), game.scores()), (Some(vec![0]), vec![10]));
}

#[test]
fn a_door_that_leads_deeper_gives_a_choice() {
    let at_door = || Scene::new("normal", true, ".$>").walk(&[Right, Right]);
    assert_eq!(at_door().walk(&[Left]).game.ending, None);
    let mut leaver = at_door();
    leaver.play(Action::Leave).unwrap();
    assert_eq!((leaver.game.winners(), leaver.game.scores()), (Some(vec![0]), vec![10]));
    let mut diver = at_door();
    diver.game.hero.health = 1;
    diver.play(Action::Descend).unwrap();
    let Dungeon { depth, hero, floors, .. } = diver.game;
    assert_eq!((depth, hero.cell, hero.gold, hero.health), (2, floors[1].start, 10, 4));
    assert_eq!((hero.torch, hero.max_health), (19, 10));
}

#[test]
fn the_dark_costs_health_and_the_dead_keep_no_gold() {
    let mut scene = Scene::new("normal", false, ".$");
    (scene.game.hero.torch, scene.game.hero.health) = (1, 2);
    let scene = scene.walk(&[Right]);
    assert_eq!((scene.game.last.last(), scene.game.hero.health), (Some(&Happening::TorchDied), 2));
    let game = scene.walk(&[Left, Right]).game;
    assert_eq!(
        (game.ending, game.winners(), game.scores()),
        (Some(Ending::LostInTheDark), Some(vec![]), vec![0])
    );
}

#[test]
fn fights_follow_fair_dice_the_sword_and_the_shield() {
    let (mut attacks, mut flights, mut blows) = ([0; 6], [0; 6], [0; 4]);
    let mut scene = Scene::new("easy", false, "./]T").walk(&[Right, Right]);
    let before = scene.game.clone();
    for _ in 0..1200 {
        scene.game = before.clone();
        scene = scene.walk(&[Right]);
        let blow = scene.game.fight.unwrap().blow;
        blows[blow as usize - 1] += 1;
        scene.play(Action::Attack).unwrap();
        let Happening::Struck { roll, .. } = scene.game.last[0] else { panic!("an attack is told first") };
        attacks[roll as usize - 1] += 1;
        let (health, next_blow) = (before.hero.health - blow, scene.game.fight.unwrap().blow);
        assert_eq!(scene.game.hero.health, health);
        scene.play(Action::Flee).unwrap();
        let Happening::Fled { roll: flight } = scene.game.last[0] else { panic!("a flight is told first") };
        flights[flight as usize - 1] += 1;
        assert_eq!(scene.game.hero.health, if flight < 3 { health - next_blow } else { health });
        assert_eq!((scene.game.fight, scene.game.hero.cell), (None, 2));
        assert_eq!(scene.game.floor().squares[3].monster.unwrap().health, 10 - roll - 2);
    }
    [&attacks[..], &flights, &blows].into_iter().for_each(assert_uniform);
}

#[test]
fn a_beaten_monster_does_not_strike_back_and_one_that_stands_can_kill() {
    let duel = |sword| {
        let mut scene = Scene::new("normal", false, ".T").walk(&[Right]);
        (scene.game.hero.sword, scene.game.hero.health) = (sword, 1);
        scene.play(Action::Attack).unwrap();
        scene
    };
    let hero = duel(9).walk(&[Right]).game.hero;
    assert_eq!((hero.health, hero.gold), (1, 25 + 10));
    assert_eq!(duel(0).game.ending, Some(Ending::Slain));
}

#[test]
fn a_potion_heals_up_to_full_health_and_in_a_fight_costs_the_turn() {
    let mut scene = Scene::new("normal", false, ".!!T").walk(&[Right, Right]);
    scene.game.hero.health = 6;
    scene.play(Action::Drink).unwrap();
    assert_eq!((scene.game.hero.health, scene.game.hero.potions), (8, 1));
    let mut scene = scene.walk(&[Right]);
    scene.game.hero.health = 1;
    let blow = scene.game.fight.unwrap().blow;
    scene.play(Action::Drink).unwrap();
    assert_eq!(scene.game.hero.health, 6 - blow);
}

#[test]
fn each_refusal_has_its_own_reason() {
    let mut scene = Scene::new("normal", true, ".!T.. #");
    let refusals = [
        (Action::Move { direction: Up }, msg!("dungeon-wall")),
        (Action::Move { direction: Down }, msg!("dungeon-wall")),
        (Action::Attack, msg!("dungeon-no-fight")),
        (Action::Flee, msg!("dungeon-no-fight")),
        (Action::Drink, msg!("dungeon-no-potion")),
        (Action::Descend, msg!("dungeon-no-door")),
        (Action::Leave, msg!("dungeon-no-door")),
    ];
    for (action, reason) in refusals {
        assert_eq!(scene.play(action), Err(reason));
    }
    let mut scene = scene.walk(&[Right, Right]);
    assert_eq!(scene.play(Action::Drink), Err(msg!("dungeon-unhurt")));
    assert_eq!(scene.play(Action::Move { direction: Left }), Err(msg!("dungeon-in-fight")));
    assert_eq!(
        text::parse(&scene.game.view(Viewer::Public), "dance").unwrap_err().key,
        "dungeon-prompt-fight"
    );
}

#[test]
fn a_wraith_is_warned_of_shows_when_cornered_and_kills() {
    let warned = Scene::new("hard", false, "..W").walk(&[Right]);
    assert_eq!(warned.said()[1..3], ["A ⬜ 🧙 ❓ ⬛ ⬛", "B ⬜ ❓ ⬛ ⬛ ⬛"]);
    assert!(warned.said().contains(&"A wraith is one step away!".to_owned()));
    let cornered = warned.walk(&[Left, Down]);
    assert_eq!(cornered.said()[1..3], ["A ⬜ 1  👾 ⬛ ⬛", "B 🧙 ⬜ ⬛ ⬛ ⬛"]);
    let caught = cornered.walk(&[Up, Right, Right]);
    assert_eq!((caught.game.ending, caught.game.winners()), (Some(Ending::Caught), Some(vec![])));
    assert_eq!(caught.said().last().unwrap(), "A wraith got you.");
}

#[test]
fn the_text_face_shows_the_floor_the_news_and_the_choices() {
    let lines = [
        "  1  2  3  4  5",
        "A ⬜ ⬜ 🧙 👾 ⬛",
        "B 🧱 💎 🚪 ⬛ ⬛",
        "C ⬛ ⬛ ⬛ ⬛ ⬛",
        "D ⬛ ⬛ ⬛ ⬛ ⬛",
        "E ⬛ ⬛ ⬛ ⬛ ⬛",
        "The troll rears up. It strikes unless you finish it first.",
        "Health 8/8. Torch 18. Gold 10/95. Floor 1/5, 28% explored.",
        "Pack: no potions, sword +2.",
        "To the right: a troll guarding treasure, with 10 health and blows of 2 to 5.",
        "Its next blow does 5. Type attack, flee or drink.",
    ];
    assert_eq!(Scene::new("normal", true, "./$T. #$>").walk(&[Right, Right, Right]).said(), lines);
}
