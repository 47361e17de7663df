/** How many characters a line must hold for no word of `text` to be broken. */
export const longestWord = (text: string) => Math.max(...text.split(/\s/).map(({ length }) => length));
