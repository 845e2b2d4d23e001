import { isDeepStrictEqual } from "node:util";
import type { Cluster } from "../cluster/cluster.ts";
import type { Wish } from "../model/addon.ts";
import { type Catalog, channelEntries, defaultChannel } from "../model/catalog.ts";
import { AddonctlError } from "../model/errors.ts";
import { compareVersions, sameVersion } from "../model/version.ts";
import { listed } from "../model/words.ts";
import { wishOf } from "./olm.ts";
import { type OlmInstall, OPERATOR_GROUP, olmInstalls } from "./olm-installs.ts";

/** An add-on that a run installs. */
export interface Arrival {
  name: string;
  version: string;
  namespace: string;
  wish: Wish;
}

/** Refuses an adoption that would harm an operator that OLM runs, and warns of the settings that one would lose. */
export async function checkOlmAdoption(cluster: Cluster, catalog: Catalog, arrivals: Arrival[]): Promise<string[]> {
  const [installs, groups] = await Promise.all([olmInstalls(cluster), cluster.list(OPERATOR_GROUP)]);
  return arrivals.flatMap((arrival) => {
    const { name, namespace, wish } = arrival;
    const namesakes = installs.filter((each) => each.name === name);
    if (namesakes.length === 0) return [];
    const install = namesakes.find((each) => each.namespace === namespace);
    if (!install) {
      const where = listed(namesakes.map((each) => each.namespace));
      throw refused(name, `OLM runs ${name} in ${where}, and not in ${namespace}.`, "Give its Addon that namespace.");
    }
    checkVersion(catalog, arrival, install);
    const lost = Object.entries(wishOf(install, groups, () => {}).values ?? {}).filter(
      ([key, value]) =>
        wish.values?.[key] === undefined && (supportsAll(install) || !isDeepStrictEqual(value, [namespace])),
    );
    const keys = listed(lost.map(([key]) => `values.${key}`));
    return lost.length > 0
      ? [`${name} has no ${keys}, as it has under OLM. \`addonctl scan\` shows its settings.`]
      : [];
  });
}

/** Otherwise an operator watches its own namespace without being told. */
function supportsAll({ csvs }: OlmInstall): boolean {
  const modes: { type: string; supported: boolean }[] = csvs[0]?.spec.installModes ?? [];
  return modes.some(({ type, supported }) => type === "AllNamespaces" && supported);
}

/** The plan takes an adoption for an install, so no edge has been checked. */
function checkVersion(catalog: Catalog, { name, version, wish }: Arrival, install: OlmInstall): void {
  const running = install.version;
  const pkg = catalog.packages.get(name);
  if (!running || !pkg || sameVersion(running, version)) return;
  const entries = channelEntries(pkg, wish.channel ?? defaultChannel(pkg));
  const placeOf = (wanted: string): number => entries.findIndex(({ release }) => sameVersion(release.version, wanted));
  const [from, to] = [placeOf(running), placeOf(version)];
  const isNewer = from >= 0 ? to > from : compareVersions(version, running) > 0;
  if (isNewer && entries[to]?.upgradesFrom(running)) return;
  const next = from >= 0 ? running : entries.find((entry) => entry.upgradesFrom(running))?.release.version;
  throw refused(
    name,
    `OLM runs ${name} ${running}, from which no edge leads to ${version}.`,
    next ? `Adopt it as ${name}@${next}, and upgrade it afterwards.` : `Give a catalog that has ${name} ${running}.`,
  );
}

function refused(name: string, problem: string, remedy: string): AddonctlError {
  return new AddonctlError("refused", problem, { remedies: [remedy], addons: [name] });
}
