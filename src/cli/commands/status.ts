import type { Catalog } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { ClusterState } from "../../model/state.ts";
import type { ClusterReport } from "../../model/status.ts";
import { didYouMean } from "../../model/words.ts";
import { clusterReport } from "../../prepare/status/cluster-report.ts";
import { statusFleetText } from "../../report/fleet.ts";
import { statusText } from "../../report/status-text.ts";
import { acrossFleet, subjectsOf } from "../fleet.ts";
import type { CatalogOptions, OutputOptions } from "../grammar/options.ts";
import type { FleetOptions } from "../grammar/request-options.ts";
import { printResult } from "../output.ts";
import { namesCatalogs, readCatalogFiles, type Subject, situationOf } from "../situation.ts";

export async function status(
  given: string | undefined,
  options: FleetOptions & CatalogOptions & OutputOptions,
): Promise<void> {
  const { subjects, names } = subjectsOf(options);
  const name = given ?? names[0];
  const wanted = await readCatalogFiles(options);
  const isNamed = namesCatalogs(options, wanted);
  const reportOf = async (subject: Subject): Promise<ClusterReport> => {
    const { catalog, state, observed } = await situationOf(
      { ...options, snapshot: undefined, context: undefined, ...subject },
      { wanted, needsCatalog: false },
    );
    const known = state.addons.map((addon) => addon.name);
    if (name && !known.includes(name)) {
      throw new AddonctlError("unknown-addon", `${name} is not an add-on of this cluster.`, {
        remedies: [...didYouMean(name, known), "addonctl status lists them all."],
      });
    }
    return clusterReport(isNamed ? catalog : withoutNamesakes(catalog, state), state, observed, name);
  };
  if (subjects.length > 1) {
    const clusters = await acrossFleet(subjects, reportOf);
    printResult(options.output, { clusters }, () => statusFleetText(clusters));
  } else {
    const report = await reportOf(subjects[0] ?? {});
    printResult(options.output, report, () => statusText(report, { detailed: name !== undefined }));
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
