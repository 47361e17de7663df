/** Agents and bots name the same colours, by the list in `crates/canvas/src/shapes.rs`. */
export const COLORS = [
  0x1c1626, 0x9592a0, 0xffffff, 0x8a5228, 0xffcfa3, 0xff8ac2, 0xe8332e, 0xff8c1a, 0xffd92b, 0x2fb04d,
  0x2f86f6, 0x8d4bdb,
];
