import type { Snapshot } from "../../model/addon.ts";
import { API_VERSION } from "../../model/object.ts";
import { allFactsOf } from "../../prepare/observe/cluster-facts.ts";
import type { CatalogOptions, ClusterOptions, OutputOptions } from "../grammar/options.ts";
import { printResult } from "../output.ts";
import { readCatalogFiles, situationOf } from "../situation.ts";

export async function snapshot(options: ClusterOptions & CatalogOptions & OutputOptions): Promise<void> {
  const wanted = await readCatalogFiles(options);
  const { state, observed } = await situationOf(options, { wanted, needsCatalog: false });
  const document: Snapshot = {
    apiVersion: API_VERSION,
    kind: "ClusterSnapshot",
    kubernetes: state.kubernetes,
    addons: state.addons.map(({ name, version, wish = {}, automatic }) => ({
      name,
      version,
      ...(Object.keys(wish).length > 0 && { spec: wish }),
      ...(automatic && { automatic }),
    })),
    cluster: observed && (await allFactsOf(observed.cluster)),
    apis: state.apis?.filter((api) => !api.startsWith("addonctl.dev/")).sort(),
  };
  printResult(options.output, document, () => "");
}
