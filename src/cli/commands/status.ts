import { identify } from "../../cluster/api-servers.ts";
import { today } from "../../input/clock.ts";
import type { Catalog } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { ClusterState } from "../../model/state.ts";
import type { ClusterReport } from "../../model/status.ts";
import { didYouMean } from "../../model/words.ts";
import { statusFleetText } from "../../report/fleet.ts";
import { historyText, statusText } from "../../report/status-text.ts";
import { clusterReport } from "../../status/cluster-report.ts";
import { readHistory } from "../../status/history.ts";
import { isAnnotated, printAnnotations } from "../annotations.ts";
import type { CatalogOptions, ClusterOptions, OutputOptions } from "../grammar/options.ts";
import type { FindingFlags, FleetOptions } from "../grammar/request-options.ts";
import { printResult } from "../output.ts";
import {
  acrossFleet,
  connectTo,
  fetchOptionsOf,
  loadSubject,
  namesCatalogs,
  readCatalogFiles,
  type Subject,
  sharedCatalogs,
  subjectsOf,
} from "../subject.ts";

export async function status(
  given: string | undefined,
  options: FleetOptions & FindingFlags & CatalogOptions & OutputOptions,
): Promise<void> {
  const { subjects, names, isFleet } = subjectsOf(options);
  const { accept, manifests, output } = options;
  const name = given ?? names[0];
  const wanted = await readCatalogFiles(options);
  const isNamed = namesCatalogs(options, wanted);
  const shared = sharedCatalogs(options, wanted);
  const reportOf = async (subject: Subject): Promise<ClusterReport> => {
    const { catalog, state, observed } = await loadSubject(
      { ...options, snapshot: undefined, context: undefined, ...subject },
      { wanted, shared, needsCatalog: false, about: "everything" },
    );
    const known = state.addons.map((addon) => addon.name);
    if (name && !known.includes(name)) {
      throw new AddonctlError("unknown-addon", `${name} is not an add-on of this cluster.`, {
        remedies: [...didYouMean(name, known), "addonctl status lists them all."],
      });
    }
    return clusterReport(isNamed ? catalog : withoutNamesakes(catalog, state), state, observed, name, {
      accept,
      manifests,
      fetch: fetchOptionsOf(options),
    });
  };
  const isHtml = options.output === "html";
  if (isAnnotated(output)) {
    if (isFleet) {
      throw new AddonctlError("usage", `-o ${output} is for one cluster at a time.`, {
        remedies: ["Give one --context or one --snapshot."],
      });
    }
    const { findings, upgradeability } = await reportOf(subjects[0] ?? {});
    await printAnnotations(output, { findings, compatibility: upgradeability.compatibility });
  } else if (isFleet) {
    const clusters = await acrossFleet(subjects, reportOf);
    const page = isHtml && (await import("../../report/html/fleet.ts")).statusFleetHtml(clusters, today());
    printResult(options.output, { clusters }, () => page || statusFleetText(clusters));
  } else {
    const report = await reportOf(subjects[0] ?? {});
    const page = isHtml && (await import("../../report/html/status.ts")).statusHtml(report, today());
    printResult(options.output, report, () => page || statusText(report, { detailed: name !== undefined }));
  }
}

/** A catalog that nobody asked for says nothing about an add-on that came from another. */
function withoutNamesakes(catalog: Catalog, { addons }: ClusterState): Catalog {
  const origins = new Map(addons.map(({ name, stored }) => [name, stored?.origin]));
  return {
    ...catalog,
    packages: new Map([...catalog.packages].filter(([name, { origin }]) => (origins.get(name) ?? origin) === origin)),
  };
}

export async function history(name: string | undefined, options: ClusterOptions & OutputOptions): Promise<void> {
  const cluster = await connectTo(options);
  const [identity, history] = await Promise.all([identify(cluster), readHistory(cluster, name)]);
  const found = { cluster: identity, ...history };
  if (name && found.revisions.length === 0) {
    throw new AddonctlError("unknown-addon", `${name} has no revisions in this cluster.`, {
      remedies: ["addonctl history lists them all."],
    });
  }
  printResult(options.output, found, () => historyText(found));
}
