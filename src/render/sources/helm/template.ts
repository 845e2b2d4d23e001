// Runs `helm template` so that a chart sees what it would see under `helm install` or `helm upgrade`.

import type { FetchOptions } from "../../../fetch/fetch-options.ts";
import { toYaml } from "../../../input/yaml.ts";
import { AddonctlError } from "../../../model/errors.ts";
import type { Values } from "../../../model/fields.ts";
import { listed } from "../../../model/words.ts";
import { runOnCopy } from "../scratch.ts";
import { below, type SourceFile, type Target } from "../source.ts";
import { forCluster, servedApis, wholeVersion } from "./capabilities.ts";
import { isSchema, isTemplate } from "./chart-files.ts";

const LOOKUP = /[{(=|-]\s*lookup\s+["`$.(]/;
const UNKNOWN_KIND = /no matches for kind "(\w+)" in version "([\w./-]+)"/g;

export interface Templating {
  files: SourceFile[];
  releaseName: string;
  values: Values;
  target: Target;
  fetch: FetchOptions;
}

/** The templates that call `lookup`. Values can too, where a chart passes them through `tpl`. */
function callersOfLookup({ files, values }: Pick<Templating, "files" | "values">): string[] {
  const mayCall = (name: string): boolean => isTemplate(name) || name.endsWith("values.yaml");
  const callers = files.filter(({ name, bytes }) => mayCall(name) && LOOKUP.test(String(bytes)));
  return [...callers.map(({ name }) => name), ...(LOOKUP.test(toYaml(values)) ? ["the values"] : [])];
}

/** With no cluster to look in, a chart takes that for a cluster that lacks the object. */
export function aboutLookup(job: Pick<Templating, "files" | "values" | "target">): string[] {
  const callers = job.target.context.lookup ? [] : callersOfLookup(job);
  if (callers.length === 0) return [];
  return [
    `The chart of ${job.target.name} calls lookup in ${listed(callers, 2)}, which finds nothing without a cluster. On one, its objects may differ.`,
  ];
}

export async function template(job: Templating): Promise<string> {
  const { lookup, isNamespaced, kubernetes } = job.target.context;
  if (!lookup || callersOfLookup(job).length === 0) {
    const { flags, files } = forCluster(job.files, job.target);
    return run({ ...job, files }, flags);
  }
  const { withGateway } = await import("./gateway.ts");
  const apis = servedApis(job.files, job.target);
  const flags = ["--dry-run=server", "--disable-openapi-validation", "--qps=1000"];
  return withGateway({ version: wholeVersion(kubernetes), apis, lookup, isNamespaced }, async (kubeconfig) => {
    for (;;) {
      try {
        return await run(job, flags, kubeconfig);
      } catch (error) {
        // Helm wants every kind that it renders to be served, even one whose CRD is in the same chart.
        const { size } = apis;
        for (const [, kind, apiVersion] of String(error).matchAll(UNKNOWN_KIND)) apis.add(`${apiVersion}/${kind}`);
        if (apis.size === size) throw error;
      }
    }
  });
}

/**
 * No flag sets the revision. All templates share one `.Release`, and Helm runs the one with the deepest path first, so
 * that one sets it. It also says whether this is an install, since Helm would look for each object of one in the cluster.
 */
function preludeFor({ context: { revision = 1, isUpgrade } }: Target): SourceFile {
  const release = { Revision: revision, IsUpgrade: isUpgrade, IsInstall: !isUpgrade };
  const text = Object.entries(release).map(([key, value]) => `{{- $_ := set .Release "${key}" ${value} -}}`);
  return { name: `templates/${"0/".repeat(40)}release.yaml`, bytes: Buffer.from(text.join("")) };
}

function run(job: Templating, flags: string[], kubeconfig?: string): Promise<string> {
  const { files, releaseName, values, target, fetch } = job;
  const chart = [...files.filter((file) => !(target.unchecked && isSchema(file))), preludeFor(target)];
  return runOnCopy({
    binary: "helm",
    args: [
      ...[
        "template",
        `--namespace=${target.namespace}`,
        "--values=-",
        "--include-crds",
        "--skip-tests",
        "--is-upgrade",
      ],
      ...[...flags, "--", releaseName, "./chart"],
    ],
    files: [...below("chart", chart), ...(kubeconfig ? [{ name: "kubeconfig", bytes: Buffer.from(kubeconfig) }] : [])],
    // They may be secret, and so are never written to a file.
    input: toYaml(values),
    fetch,
    failure: (message) =>
      new AddonctlError("render-failed", `Helm cannot render ${target.name} ${target.release.version}: ${message}`, {
        remedies: [
          "Check the Addon's values against the chart's, or try `helm lint` on the chart.",
          ...aboutLookup(job),
        ],
      }),
  });
}
