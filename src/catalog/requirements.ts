import { isBuiltinNamespaced, servesBuiltin } from "../model/builtin-apis.ts";
import type { Catalog } from "../model/catalog.ts";
import { apisOfCrd, isCrd, type KubeObject, parseApi } from "../model/object.ts";
import type { Release, Requirement } from "../model/package.ts";
import { compareText } from "../model/words.ts";
import { meets } from "../resolve/problem/release-rules.ts";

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

/** The releases that could meet a requirement, each with its package's name. */
export function releasesMeeting(requirement: Requirement, known: Catalog): { name: string; release: Release }[] {
  const packages =
    "addon" in requirement ? [known.packages.get(requirement.addon) ?? []].flat() : [...known.packages.values()];
  return packages.flatMap(({ name, releases }) =>
    releases
      .filter((release) => release.withdrawn === undefined && meets(name, release, requirement))
      .map((release) => ({ name, release })),
  );
}
