import { parseYaml, toYaml } from "../../input/yaml.ts";
import { PATCH_VALUES } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { Values } from "../../model/fields.ts";
import type { ManifestSource, Package, Release } from "../../model/package.ts";
import type { ClusterFact } from "../../model/rendering.ts";
import { parseKubernetesVersion } from "../../model/version.ts";
import type { Manifest } from "../objects/manifest.ts";
import type { OpenSource, Target } from "../sources/source.ts";
import { leavesOf, mergeValues } from "./merge.ts";
import {
  BadReference,
  factsNamedIn,
  referencesIn,
  type Scope,
  Substitution,
  Template,
  withTemplates,
} from "./substitute.ts";

/** `v1.30.4+k3s1` gives `1.30.4`. */
export function bareVersion(kubernetes: string): string {
  const version = parseKubernetesVersion(kubernetes);
  return version ? [version.major, version.minor, version.patch ?? []].flat().join(".") : kubernetes;
}

/** All that one source's references can name. Of the cluster it holds only the facts that are referred to. */
export async function scopeOf(pkg: Package, source: ManifestSource, open: OpenSource, target: Target): Promise<Scope> {
  const { release, context, namespace } = target;
  const chart = "helm" in source ? source.helm : undefined;
  const yields = chart?.unlessSet?.some((key) => mergeValues(...userValues(target))[key]);
  const defaults = mergeValues(yields ? {} : chart?.values, pkg.values, release.values);
  const values = mergeValues(source.substitute ? withTemplates(defaults) : defaults, ...userValues(target));
  const templates = leavesOf(values).flatMap((leaf) => (leaf instanceof Template ? leaf.text : []));
  const facts = new Set<ClusterFact>(
    source.substitute ? [...open.files.map(({ bytes }) => bytes), ...templates].flatMap(factsNamedIn) : [],
  );
  const cluster: Scope["cluster"] = {};
  for (const fact of facts) {
    cluster[fact] = fact === "version" ? bareVersion(context.kubernetes) : await context.clusterFact(fact);
  }
  return { values, addon: { namespace, version: release.version }, cluster };
}

function userValues({ context }: Target): Values[] {
  const sources = (context.valuesFrom ?? []).map(({ [PATCH_VALUES]: _, ...values }) => values);
  return [...sources, context.wish.values ?? {}];
}

export function finalValues(scope: Scope, { name, release }: Target): Values {
  try {
    return new Substitution(scope).values();
  } catch (error) {
    if (!(error instanceof BadReference)) throw error;
    const problem = `the default values of ${name} ${release.version}: ${error.message}`;
    throw new AddonctlError(error.code, problem, { remedies: error.remedies });
  }
}

/** The release's own patches, with the references to values in them replaced. */
export function substitutedPatches(scope: Scope, { name, release }: Target): Release["patches"] {
  return release.patches?.map((each) => {
    if (referencesIn(each.patch).length === 0) return each;
    const what = `a patch of ${name} ${release.version}`;
    try {
      return { ...each, patch: new Substitution(scope).in(parseYaml(each.patch, what)).map(toYaml).join("---\n") };
    } catch (error) {
      if (!(error instanceof BadReference)) throw error;
      throw new AddonctlError(error.code, `${what}: ${error.message}`, { remedies: error.remedies });
    }
  });
}

export async function substituteIn(manifests: Manifest[], scope: Scope, target: Target): Promise<void> {
  const substitution = new Substitution(scope);
  // A chart copies the user's values into its output, where they must not be taken for references.
  const usersOwn = new Set(leavesOf(userValues(target)).flatMap((leaf) => referencesIn(String(leaf))));
  for (const manifest of manifests) {
    try {
      manifest.data = substitution.in(manifest.data, manifest.isFromChart ? usersOwn : undefined);
    } catch (error) {
      if (!(error instanceof BadReference)) throw error;
      const place = await manifest.placeOf(error.path);
      throw new AddonctlError(error.code, error.message, { place, remedies: error.remedies });
    }
  }
}
