import { type Catalog, channelEntries, defaultChannel } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { compareVersions, sameVersion } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import type { AdoptingRun, Arrival, Installer } from "../installer.ts";
import { heldByOlm, removeGenerated, returnToOlm, takeFromOlm } from "./adoption.ts";
import { CSV, isLabelledByOlm, type OlmInstall, olmInstalls, scanOlm } from "./detect.ts";

export const olm: Installer = {
  name: "OLM",
  makerOf({ metadata: { labels = {}, ownerReferences = [] } }) {
    const isOwned = ownerReferences.some(({ apiVersion }) =>
      /^(operators\.coreos\.com|olm\.operatorframework\.io)\//.test(apiVersion),
    );
    return isOwned || isLabelledByOlm(labels) || "olm.managed" in labels ? { name: "OLM", rewrites: true } : undefined;
  },
  detect: { type: CSV, hidden: "the operators that OLM runs", run: scanOlm, hasLabelled: isLabelledByOlm },
  check,
  adopt: { read: heldByOlm, release: takeFromOlm, cleanUp: removeGenerated },
  giveBack: returnToOlm,
};

/** Refuses an adoption that would harm an operator that OLM runs. */
async function check({ cluster, catalog, arrivals }: AdoptingRun): Promise<void> {
  const installs = await olmInstalls(cluster);
  for (const arrival of arrivals.filter(({ isNew }) => isNew)) {
    const { name, namespace } = arrival;
    const namesakes = installs.filter((each) => each.name === name);
    const install = namesakes.find((each) => each.namespace === namespace);
    if (install) checkVersion(catalog, arrival, install);
    else if (namesakes.length > 0) {
      const where = listed(namesakes.map((each) => each.namespace));
      throw refused(name, `OLM runs ${name} in ${where}, and not in ${namespace}.`, "Give its Addon that namespace.");
    }
  }
}

/** An operator whose version the catalog lacks is installed over, so no edge has been checked. */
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
