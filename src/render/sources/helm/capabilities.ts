import { parseDocuments } from "../../../input/documents.ts";
import { decodeText } from "../../../input/text.ts";
import { DATA_FILE } from "../../../input/user-files.ts";
import { builtinApis } from "../../../model/builtin-apis.ts";
import { apisOfCrd, groupOf, isCrd, parseApi } from "../../../model/object.ts";
import { minorOf } from "../../../model/version.ts";
import { bareVersion } from "../../values/source-values.ts";
import type { SourceFile, Target } from "../source.ts";
import { isTemplate } from "./chart-files.ts";

export const isCrdFile = ({ name }: SourceFile): boolean =>
  /^(charts\/[^/]+\/)*crds\//.test(name) && DATA_FILE.test(name);

export function mentions(files: SourceFile[], word: string): boolean {
  return files.some((file) => !isCrdFile(file) && !file.name.endsWith(".md") && file.bytes.includes(word));
}

/** A template can ask only for an API that the chart or its values spell out. */
function apisAskedFor(files: SourceFile[], { context }: Target): string[] {
  const values = JSON.stringify([context.wish.values, context.valuesFrom]);
  const groupOfApi = (api: string): string => groupOf(parseApi(api).apiVersion);
  const groups = [...new Set(context.apis.map(groupOfApi))].filter(
    (group) => mentions(files, group) || values.includes(group),
  );
  return [...new Set(context.apis)].filter((api) => groups.includes(groupOfApi(api))).sort();
}

/** What of the cluster can change the chart's output. */
export function environmentOf(files: SourceFile[], target: Target): unknown {
  const { release, context } = target;
  return {
    kubernetes: mentions(files, "KubeVersion") && wholeVersion(context.kubernetes).slice(1),
    builtin: mentions(files, "APIVersions") && minorOf(context.kubernetes),
    // A release's own APIs appear once it is installed, which is no reason to install it again.
    apis:
      mentions(files, "APIVersions") && apisAskedFor(files, target).filter((api) => !release.provides?.includes(api)),
  };
}

/** As a server spells it, with its vendor's suffix. */
export function wholeVersion(kubernetes: string): string {
  const [suffix = ""] = /[-+].*/.exec(kubernetes) ?? [];
  return `v${[...bareVersion(kubernetes).split("."), "0"].slice(0, 3).join(".")}${suffix}`;
}

/** What will be served when the chart is installed, each as `group/version/Kind`. */
export function servedApis(files: SourceFile[], { context }: Target): Set<string> {
  // As in `helm install`, the CRDs in `crds/` are served already.
  const own = files
    .filter(isCrdFile)
    .flatMap(({ name, bytes }) => parseDocuments(decodeText(bytes, name), name))
    .flatMap(({ data }) => (typeof data.apiVersion === "string" && isCrd(data) ? apisOfCrd(data) : []));
  const builtin = context.builtinApis ?? builtinApis(context.kubernetes);
  return new Set([...builtin, ...context.apis, ...own].filter((api) => /^[\w./-]+$/.test(api)));
}

/** The flags that tell Helm about the cluster when it asks none, and the chart as it is to be rendered with them. */
export function forCluster(files: SourceFile[], target: Target): { flags: string[]; files: SourceFile[] } {
  const version = `--kube-version=${wholeVersion(target.context.kubernetes)}`;
  if (!mentions(files, "Capabilities")) return { flags: [version], files };
  const served = new Set([...servedApis(files, target)].flatMap((api) => [api, parseApi(api).apiVersion]));
  return {
    flags: [version, ...[...served].map((api) => `--api-versions=${api}`)],
    files: files.map((file) => withHonestAnswers(file, served)),
  };
}

/**
 * `helm template` claims every group version that Kubernetes ever had, such as policy/v1beta1, and no flag takes one
 * away. So a template that asks for one that is not served is made to ask for nothing.
 */
function withHonestAnswers({ name, bytes }: SourceFile, served: Set<string>): SourceFile {
  if (!isTemplate(name) || !bytes.includes("APIVersions.Has")) return { name, bytes };
  const text = decodeText(bytes, name).replace(/(?<=APIVersions\.Has +")[\w./-]+(?=")/g, (api) =>
    served.has(api) ? api : "",
  );
  return { name, bytes: Buffer.from(text) };
}
