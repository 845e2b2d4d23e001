import type { Wish } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import { withInstances } from "../../model/instances.ts";
import { API_VERSION, type KubeObject } from "../../model/object.ts";
import type { OpenCatalog } from "../../model/rendering.ts";
import { hasManifests } from "../../model/series.ts";
import { LiveObjects } from "../../observe/live-objects.ts";
import type { Observed } from "../../observe/observe.ts";
import { valuesSecret } from "../../observe/values-from.ts";
import type { ScannedAddon } from "../../scan/scan.ts";
import { Renderer } from "../renderer.ts";
import { Adopter } from "./adopter.ts";

export interface WantedState {
  addons: KubeObject[];
  /** The Secrets that the specs' `valuesFrom` name. */
  secrets: KubeObject[];
  warnings: string[];
}

/** The specs under which adopting the add-ons changes none of them. */
export async function wantedState(
  observed: Observed,
  given: OpenCatalog,
  scanned: ScannedAddon[],
): Promise<WantedState> {
  // An Addon for what addonctl manages already would replace the one that has its values.
  const others = scanned.filter(({ isOwn }) => !isOwn);
  const catalog = withInstances(given, { addons: others.map(({ workloads: _, ...addon }) => addon) });
  const renderer = new Renderer(catalog, observed, {});
  const secretOf = (addon: string): string => `${addon}-values`;
  const tools = { observed, renderer, live: new LiveObjects(observed.cluster), options: {} };
  const adopter = new Adopter(tools, [], secretOf, scanned);
  const [warnings, absorbed] = [new Map<string, string>(), new Set<string>()];

  const specOf = async (addon: ScannedAddon): Promise<Wish> => {
    const { name, version, isPending, hasSiblings, wish, helm } = addon;
    const leave = (reason: string): Wish => {
      warnings.set(name, `${name} is written with managed: false. ${reason}`);
      // These say which of several installs it is.
      return { managed: false, ...(hasSiblings && { namespace: wish.namespace, releaseName: helm?.name }) };
    };
    const pkg = catalog.packages.get(name);
    if (!version && !isPending) return leave("Its version is unknown.");
    if (!isPending && !(pkg && hasManifests(pkg, version))) return leave(`The catalog has no manifests of ${version}.`);
    const { values: _, ...pinned } = { ...wish, version: version ?? wish.version };
    try {
      const adoption = await adopter.examine(name, { package: addon.package, ...pinned });
      for (const part of adoption?.running?.absorbs ?? []) absorbed.add(part);
      const { carried: _carried, ...spec } = adoption?.wish ?? wish;
      return spec;
    } catch (error) {
      if (!(error instanceof AddonctlError) || error.code === "cluster-unreachable") throw error;
      // A source that may not be fetched says nothing about the add-on.
      if (error.exitStatus === 3 && error.code !== "untrusted") return leave(error.message);
      warnings.set(name, `The settings of ${name} are not written, and its adoption will carry them. ${error.message}`);
      return pinned;
    }
  };
  const specs = new Map<string, Wish>();
  for (const addon of others) specs.set(addon.name, { package: addon.package, ...(await specOf(addon)) });
  for (const name of absorbed) {
    specs.delete(name);
    warnings.set(name, `${name} is not written, since it is adopted as a part of another add-on.`);
  }
  const wanted: WantedState = { addons: [], secrets: [], warnings: [...warnings.values()] };
  for (const [name, spec] of specs) {
    wanted.addons.push({ apiVersion: API_VERSION, kind: "Addon", metadata: { name }, spec });
    const values = spec.valuesFrom && renderer.pendingValues.get(secretOf(name));
    if (values) wanted.secrets.push(valuesSecret(secretOf(name), values));
  }
  return wanted;
}
