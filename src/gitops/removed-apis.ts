// The removed-API check, on the files that a repository applies.
import { join, relative, sep } from "node:path";
import { findingOfUse, usesInText } from "../findings/file-uses.ts";
import { checkFiles } from "../findings/files.ts";
import { pastRemovals, type Removal, removalsOf } from "../findings/removals.ts";
import type { Catalog } from "../model/catalog.ts";
import type { Finding } from "../model/finding.ts";
import { parseApi } from "../model/object.ts";
import type { Step } from "../model/plan.ts";
import { knownFacts } from "../model/series.ts";
import type { ClusterState } from "../model/state.ts";
import { compareVersions } from "../model/version.ts";
import type { Repository } from "./addons.ts";

/** What the steps remove, as blockers, and what is gone already, as warnings. Charts are not rendered. */
export async function removedApis(
  repository: Repository,
  catalog: Catalog,
  start: ClusterState,
  steps: Step[],
): Promise<Finding[]> {
  const { tree, manifests, templates, problems } = repository;
  const removals = [
    ...removalsOf(catalog, start, steps),
    ...pastRemovals(start.kubernetes),
    ...droppedEarlier(catalog, start),
  ];
  const apiVersions = [...new Set(removals.map(({ api }) => parseApi(api).apiVersion))];
  const broken = new Set(problems.map(({ place }) => place.file));
  const suspects = (files: string[]): string[] =>
    files.filter((file) => !broken.has(file) && apiVersions.some((each) => tree.text(file).value.includes(each)));
  const fromTop = (file: string): string => relative(tree.root, file).replaceAll(sep, "/");
  const inManifests = await checkFiles(
    suspects(manifests).map((file) => join(tree.root, file)),
    removals,
  );
  // A template that asks what the cluster serves has an older API version in it on purpose.
  const inTemplates = suspects(templates)
    .filter((file) => !/Capabilities/.test(tree.text(file).value))
    .flatMap((file) => usesInText(tree.text(file).value, file, removals).map(findingOfUse));
  return [
    ...inManifests.map((finding) => {
      const file = fromTop(finding.subject);
      return { ...finding, subject: file, place: { ...finding.place, file } };
    }),
    ...inTemplates,
  ];
}

/** The APIs that an add-on served once, and no longer does. */
function droppedEarlier(catalog: Catalog, state: ClusterState): Removal[] {
  const served = new Set(
    state.addons.flatMap(
      ({ name, version }) => (version && knownFacts(catalog.packages.get(name), version).facts.provides) || [],
    ),
  );
  const steps = state.addons.flatMap(({ name: addon, version = "" }) => {
    const versions = (catalog.packages.get(addon)?.releases ?? [])
      .filter((release, at, all) => release.provides?.join() !== all[at - 1]?.provides?.join())
      .map((release) => release.version)
      .filter((each) => compareVersions(each, version) <= 0)
      .sort(compareVersions);
    return versions
      .slice(1)
      .map((to, at): Step => ({ id: "", action: "upgrade", addon, from: versions[at], to, after: [], reason: "" }));
  });
  return removalsOf(catalog, { ...state, addons: [] }, steps)
    .filter(({ api }) => !served.has(api))
    .map((removal) => ({ ...removal, step: undefined, precondition: undefined }));
}
