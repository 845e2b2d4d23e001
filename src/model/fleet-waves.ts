/** A number of clusters, or a share of the whole fleet. */
export type WaveSize = { clusters: number } | { percent: number };

/** `1,25%`. Undefined if any part is no size. */
export function parseWaveSizes(text: string): WaveSize[] | undefined {
  const sizes = text.split(",").map((part): WaveSize | undefined => {
    const [, digits, percent] = /^\s*(\d+)\s*(%)?\s*$/.exec(part) ?? [];
    const amount = Number(digits);
    if (!(amount > 0) || (percent && amount > 100)) return undefined;
    return percent ? { percent: amount } : { clusters: amount };
  });
  return sizes.every((size) => size !== undefined) ? sizes : undefined;
}

/** The first waves have the given sizes, with shares rounded up, and the rest is the last. With no sizes, each has one. */
export function cutIntoWaves<T>(fleet: T[], sizes: WaveSize[] | undefined): T[][] {
  if (!sizes) return fleet.map((cluster) => [cluster]);
  const rest = [...fleet];
  const first = sizes.map((size) =>
    rest.splice(0, "clusters" in size ? size.clusters : Math.ceil((fleet.length * size.percent) / 100)),
  );
  return [...first, rest].filter((wave) => wave.length > 0);
}
