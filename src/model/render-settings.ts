import * as z from "zod";

/** The flags that decide how a release is rendered. Revisions and plans keep them, so that nobody has to repeat them. */
export const renderSettingsSchema = z.strictObject({
  clusterFacts: z.record(z.string(), z.string()).optional().describe("As --cluster. An empty value drops the fact."),
  imageMirrors: z
    .array(z.strictObject({ from: z.string(), to: z.string() }))
    .optional()
    .describe("As --image-mirror. An empty `to` drops the mirror."),
});

export type RenderSettings = z.infer<typeof renderSettingsSchema>;

/** For each fact and each mirror's `from`, the last layer that names it wins. */
export function layered(...layers: (RenderSettings | undefined)[]): Required<RenderSettings> {
  const mirrors = layers.flatMap((layer) => layer?.imageMirrors ?? []);
  return {
    clusterFacts: Object.assign({}, ...layers.map((layer) => layer?.clusterFacts)),
    imageMirrors: [...new Map(mirrors.map((mirror) => [mirror.from.replace(/\/$/, ""), mirror])).values()],
  };
}

/** The same, without what has been dropped. */
export function inForce(...layers: (RenderSettings | undefined)[]): Required<RenderSettings> {
  const { clusterFacts, imageMirrors } = layered(...layers);
  return {
    clusterFacts: Object.fromEntries(Object.entries(clusterFacts).filter(([, value]) => value !== "")),
    imageMirrors: imageMirrors.filter(({ to }) => to !== ""),
  };
}

export function asFlags({ clusterFacts = {}, imageMirrors = [] }: RenderSettings): string[] {
  return [
    ...imageMirrors.map(({ from, to }) => `--image-mirror ${from}=${to}`),
    ...Object.entries(clusterFacts).map(([fact, value]) => `--cluster ${fact}=${value}`),
  ];
}
