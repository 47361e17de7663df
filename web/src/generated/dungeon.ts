// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "move", direction: Direction, } | { "type": "attack" } | { "type": "flee" } | { "type": "drink" } | { "type": "descend" } | { "type": "leave" };

export type Difficulty = "easy" | "normal" | "hard";

export type Direction = "up" | "down" | "left" | "right";

export type Ending = "escaped" | "slain" | "caught" | "lost_in_the_dark" | "gave_up";

export type Fight = {
/**
 * Where the monster stands.
 */
cell: number,
/**
 * The health that its next blow will cost, after the shield.
 */
blow: number, };

export type Happening = { "type": "walked", direction: Direction, } | { "type": "torch_died" } | { "type": "stumbled" } | { "type": "found", thing: Thing, gold: number, } | { "type": "met", species: Species, } | { "type": "struck", roll: number, damage: number, cell: number, } | { "type": "beat", species: Species, gold: number, } | { "type": "hurt", species: Species, damage: number, cell: number, } | { "type": "fled", roll: number, } | { "type": "drank", healed: number, } | { "type": "descended", depth: number, };

export type Hero = { cell: number, health: number, max_health: number,
/**
 * The steps of light that are left. In the dark, each step costs 1 health.
 */
torch: number, gold: number, potions: number,
/**
 * Added to each attack roll.
 */
sword: number,
/**
 * Taken off each blow.
 */
shield: number, };

export type Monster = { species: Species, health: number,
/**
 * Its blows run from this to `strongest`, before the shield.
 */
weakest: number, strongest: number,
/**
 * What beating it brings.
 */
gold: number, };

export type Sight = { thing: Thing, monster: Monster | null, visited: boolean,
/**
 * On hard, for a visited square: how many wraiths are one step away.
 */
warning: number,
/**
 * On hard: a wraith may be hiding here. The warnings around it may tell.
 */
risky: boolean, };

export type Species = "slime" | "goblin" | "troll" | "dragon" | "wraith";

export type Square = { thing: Thing, monster: Monster | null, };

export type Thing = "floor" | "wall" | "door" | "treasure" | "potion" | "sword" | "shield";

export type View = { difficulty: Difficulty,
/**
 * The 5x5 floor, row by row. Null is fog.
 */
squares: Array<Sight | null>, hero: Hero, fight: Fight | null,
/**
 * Counts from 1.
 */
depth: number, floors: number,
/**
 * All the gold on this floor and those above.
 */
hoard: number,
/**
 * The percentage of this floor that has been seen.
 */
explored: number,
/**
 * How many actions have been played.
 */
turn: number,
/**
 * What the last one led to, in order.
 */
last: Array<Happening>,
/**
 * Whether you are the hero.
 */
playing: boolean,
/**
 * Null while play goes on.
 */
ending: Ending | null,
/**
 * Every floor in full, once the game is over.
 */
maps: Array<Array<Square>>, };
