import type { Wish } from "../model/addon.ts";
import type { KubeObject } from "../model/object.ts";
import type { Package, Release } from "../model/package.ts";
import type { RenderContext } from "../model/rendering.ts";
import { loadRelease, type ReleaseLocation } from "../render/release.ts";
import { requiredApis } from "./requirements.ts";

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

/** Renders a release for an imagined cluster at each minor, once for all the minors that make no difference to it. */
export async function trialRender(
  subject: { pkg: Package; release: Release; location: ReleaseLocation; wish?: Wish; isUpgrade?: boolean },
  minors: number[],
): Promise<Trial[]> {
  const { pkg, release, location, wish = { values: pkg.exampleValues }, isUpgrade = false } = subject;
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
