import { Fruit, TILE_VALUES } from "./fruit";

/** The way to 2048, with the fruits yet to be made as shadows. The status says the same in words. */
export function Ladder({ largest }: { largest: number }) {
  return (
    <ol class="ladder" aria-hidden="true">
      {TILE_VALUES.map((value) => (
        <li key={value} class={value > largest ? "unknown" : value === largest ? "newest" : ""}>
          <Fruit value={value} />
        </li>
      ))}
    </ol>
  );
}
