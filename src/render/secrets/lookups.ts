import { isSecret } from "../../change/kinds.ts";
import type { KubeObject } from "../../model/object.ts";
import type { RenderContext } from "../../model/rendering.ts";
import { decoyOf } from "./decoys.ts";

/** A chart's lookups, each made once for all renders, and the same with decoys for Secrets. */
export function sharedLookups({
  lookup,
}: RenderContext): Record<"real" | "decoy", RenderContext["lookup"]> & { found: KubeObject[] } {
  const answers = new Map<string, Promise<KubeObject[]>>();
  const found: KubeObject[] = [];
  if (!lookup) return { real: undefined, decoy: undefined, found };
  const noted = (objects: KubeObject[]): KubeObject[] => {
    found.push(...objects);
    return objects;
  };
  const real: typeof lookup = (...question) => {
    const key = JSON.stringify(question);
    const answer = answers.get(key) ?? lookup(...question).then(noted);
    answers.set(key, answer);
    return answer;
  };
  const decoy: typeof lookup = async (...question) =>
    (await real(...question)).map((object) => (isSecret(object) ? decoyOf(object) : object));
  return { real, decoy, found };
}
