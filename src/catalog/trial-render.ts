import type { Wish } from "../model/addon.ts";
import { isBuiltinNamespaced, NEWEST_KNOWN_MINOR, servesBuiltin } from "../model/builtin-apis.ts";
import { apisOfCrd, isCrd, type KubeObject, parseApi } from "../model/object.ts";
import type { Package, Release } from "../model/package.ts";
import type { RenderContext } from "../model/rendering.ts";
import { satisfies, supportsKubernetes } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import { loadRelease, type ReleaseLocation } from "../render/release.ts";

/** A range that is open below is not held to the minors before this one. */
const OLDEST_MINOR_IN_USE = 24;

const EXAMPLE_CLUSTER = {
  dnsIP: "10.96.0.10",
  dnsDomain: "cluster.local",
  podCIDR: "10.244.0.0/16",
  serviceCIDR: "10.96.0.0/12",
  apiServer: "https://kubernetes.default.svc:443",
};

export interface Trial {
  /** The minors of Kubernetes that give these objects. */
  minors: number[];
  /** Hooks included. */
  objects: KubeObject[];
}

/** The minors of Kubernetes 1 that a range holds, in whole or in part. */
export function minorsIn(range: string | undefined, last = NEWEST_KNOWN_MINOR): number[] {
  const all = Array.from({ length: last + 1 }, (_, minor) => minor);
  return all.filter((minor) => supportsKubernetes(range, `1.${minor}`) || satisfies(`1.${minor}.0`, range));
}

/** The minors at which it is worth rendering a release with this range. There is always one. */
export function minorsToTry(range: string | undefined): number[] {
  const known = minorsIn(range);
  const inUse = known.filter((minor) => minor >= OLDEST_MINOR_IN_USE);
  return inUse.length > 0 ? inUse : [known.at(-1) ?? minorsIn(range, 200)[0] ?? NEWEST_KNOWN_MINOR];
}

/** Renders a release for an imagined cluster at each minor, once for all the minors that make no difference to it. */
export async function trialRender(
  subject: { pkg: Package; release: Release; location: ReleaseLocation; wish?: Wish; isUpgrade?: boolean },
  minors: number[],
): Promise<Trial[]> {
  const { pkg, release, location, wish = {}, isUpgrade = false } = subject;
  const trials = new Map<string, Trial>();
  for (const minor of minors) {
    const context: RenderContext = {
      wish,
      kubernetes: `1.${minor}`,
      clusterFact: async (name) => EXAMPLE_CLUSTER[name],
      apis: requiredApis(release),
      isUpgrade,
      now: new Date(),
    };
    const loaded = await loadRelease(pkg, release, location, context);
    if (!trials.has(loaded.inputDigest)) {
      const { objects, hooks } = await loaded.render();
      trials.set(loaded.inputDigest, { minors: [], objects: [...objects, ...hooks.map(({ object }) => object)] });
    }
    trials.get(loaded.inputDigest)?.minors.push(minor);
  }
  return [...trials.values()];
}

export function requiredApis({ requires = [] }: Release): string[] {
  return requires.flatMap((requirement) => ("api" in requirement && !requirement.optional ? requirement.api : []));
}

export function definedApis(objects: KubeObject[]): string[] {
  return [...new Set(objects.filter(isCrd).flatMap(apisOfCrd))].sort(compareText);
}

/** The APIs that the objects are written in: those that some Kubernetes serves, and those that need a provider. */
export function usedApis(objects: KubeObject[]): { builtin: string[]; foreign: string[] } {
  const defined = definedApis(objects);
  const used = [...new Set(objects.map(({ apiVersion, kind }) => `${apiVersion}/${kind}`))].sort(compareText);
  const builtin = used.filter((api) => servesBuiltin(api, "1.0") !== undefined);
  return { builtin, foreign: used.filter((api) => !builtin.includes(api) && !defined.includes(api)) };
}

/** Kubernetes' own, even if it has to be switched on. */
export function isKubernetesApi(api: string): boolean {
  return isBuiltinNamespaced(parseApi(api)) !== undefined;
}
