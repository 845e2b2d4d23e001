import { parseDocuments } from "../../../input/documents.ts";
import { decodeText } from "../../../input/text.ts";
import { DATA_FILE } from "../../../input/user-files.ts";
import { builtinApis } from "../../../model/builtin-apis.ts";
import { apisOfCrd, groupOf, isCrd, parseApi } from "../../../model/object.ts";
import { minorOf } from "../../../model/version.ts";
import { bareVersion } from "../../values/source-values.ts";
import type { SourceFile, Target } from "../source.ts";

const isCrdFile = ({ name }: SourceFile): boolean => /^(charts\/[^/]+\/)*crds\//.test(name) && DATA_FILE.test(name);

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
    kubernetes: mentions(files, "KubeVersion") && bareVersion(context.kubernetes),
    builtin: mentions(files, "APIVersions") && minorOf(context.kubernetes),
    // A release's own APIs appear once it is installed, which is no reason to install it again.
    apis:
      mentions(files, "APIVersions") && apisAskedFor(files, target).filter((api) => !release.provides?.includes(api)),
  };
}

/** The flags that tell Helm about the cluster. As in `helm install`, the CRDs in `crds/` are served already. */
export function capabilityFlags(files: SourceFile[], target: Target): string[] {
  const { kubernetes, apis: served } = target.context;
  const version = `--kube-version=v${[...bareVersion(kubernetes).split("."), "0"].slice(0, 3).join(".")}`;
  if (!mentions(files, "Capabilities")) return [version];
  const own = files
    .filter(isCrdFile)
    .flatMap(({ name, bytes }) => parseDocuments(decodeText(bytes, name), name))
    .flatMap(({ data }) => (typeof data.apiVersion === "string" && isCrd(data) ? apisOfCrd(data) : []));
  const apis = [...builtinApis(kubernetes), ...served, ...own].flatMap((api) => [api, parseApi(api).apiVersion]);
  return [version, ...[...new Set(apis)].filter((api) => /^[\w./-]+$/.test(api)).map((api) => `--api-versions=${api}`)];
}
