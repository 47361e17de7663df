import { encode } from "uqr";

/** A chunk of its own, which most guests never need. */
export function qrModules(text: string): boolean[][] {
  return encode(text, { border: 3 }).data;
}
