import { expect, test } from "vitest";
import { cutIntoWaves, parseWaveSizes } from "../../src/model/fleet-waves.ts";

const fleet = (size) => Array.from({ length: size }, (_, index) => index);

test.each([
  [3, undefined, [1, 1, 1]],
  [30, "1,25%", [1, 8, 21]],
  [3, "1, 1%", [1, 1, 1]],
  [100, "7%", [7, 93]],
  [4, "100%", [4]],
  [4, "3,3,3", [3, 1]],
])("%i clusters with --waves %s go in waves of %j, in their order", (size, text, sizes) => {
  const waves = cutIntoWaves(fleet(size), text && parseWaveSizes(text));
  expect([waves.map(({ length }) => length), waves.flat()]).toEqual([sizes, fleet(size)]);
});

test.each(["", "0", "0%", "101%", "1,", "-1", "1.5", "1 2", "half", "%"])("%j is no list of wave sizes", (text) => {
  expect(parseWaveSizes(text)).toBeUndefined();
});
