/** Puzzles from Ninefold's own generator. */

export const MEDIUM = {
  givens: "..2.....35....8.6.8.6.1...4..1.65....2.....8....28.1..4...2.7.8.3.8....91.....5..",
  solution: "912546873543798261876312954381965427629471385754283196465129738237854619198637542",
};

/** It needs a chain. */
export const EXPERT = {
  givens: "1..6..8.....2...3.38........3..29..8.4.....2.2..37..5........15.9...1.....4..6..7",
  solution: "127653849459287631386914572735429168948165723261378954673892415592741386814536297",
};

/** It is solved at once, and takes many seconds to rate or explain. */
export const SLOW_16 =
  "CB......7.3E9..2......9..6G...35..5A17......E4.....3DG.5..1....A" +
  "G.......4..9.8D.8.7.E...F.6.2.C...2F..1.DG8......9....B6.E7...G." +
  ".F..7A3..4...C..2.....8.....A9.E7.A592E..F....8D......6DB....2.." +
  "51G....F..E.....9....5A.2.4C....A..C.....3..F7...3..B.4..7..6...";

/** Its rating needs cell forcing chains. */
export const BRANCHING =
  "23.........8.5.........7.9.......9.358..9....1..6...2...2.814..8....4..6..7.3...5";

export const SMALL = "1..4.41.2..3.32.";

export const rowsOf = (line: string): string[] => line.match(/.{9}/g) ?? [];

export function linkTo(givens: string, parts: Record<string, string> = {}): string {
  const side = givens.length ** 0.25;
  return `#${new URLSearchParams({ box: `${side}x${side}`, givens, ...parts, v: "1" })}`;
}
