// Dates from endoflife.date (https://github.com/endoflife-date/endoflife.date), which is MIT-licensed.
import type { FetchOptions } from "../../src/fetch/fetch-options.ts";
import { parseYaml } from "../../src/input/yaml.ts";
import { AddonctlError } from "../../src/model/errors.ts";
import { readUpstreamFile } from "./upstream-file.ts";

/** The product that each package is there. */
export const PRODUCTS: Record<string, string> = {
  ...Object.fromEntries(
    `argo-cd argo-workflows calico cert-manager cilium contour fluent-bit flux gatekeeper istio karpenter keda kyverno
    longhorn metallb traefik`
      .split(/\s+/)
      .map((name) => [name, name]),
  ),
  "knative-serving": "knative",
  "kube-proxy": "kubernetes",
  "node-feature-discovery": "kubernetes-node-feature-discovery",
  ...Object.fromEntries(["istio-base", "istio-cni", "istio-gateway", "istio-ztunnel"].map((name) => [name, "istio"])),
  "karpenter-crd": "karpenter",
};

/** By series. False: it is maintained, and no end has been announced. */
export async function endsOfLife(product: string, fetch: FetchOptions): Promise<Map<string, string | boolean>> {
  const path = `products/${product}.md`;
  const file = await readUpstreamFile({ repository: "endoflife-date/endoflife.date", path }, {}, fetch);
  const [, frontMatter = ""] = file?.text.split(/^---$/m) ?? [];
  const [data] = parseYaml(frontMatter, path, { textFields: new Set(["releaseCycle"]) }) as { releases?: Cycle[] }[];
  const ends = (data?.releases ?? []).filter(({ eol }) => typeof eol === "boolean" || /^\d{4}-\d\d-\d\d$/.test(eol));
  if (ends.length > 0) return new Map(ends.map(({ releaseCycle, eol }) => [releaseCycle, eol]));
  throw new AddonctlError("invalid-input", `endoflife.date's ${path} has changed its form`, {
    remedies: ["Mend scripts/catalog/end-of-life.ts."],
  });
}

interface Cycle {
  releaseCycle: string;
  eol: string | boolean;
}
