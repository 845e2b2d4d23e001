// Flags, as the options that the core takes.
import type { PrepareOptions } from "../prepare/prepared-run.ts";
import type { FetchOptions } from "../source/fetch-options.ts";
import type { CatalogOptions } from "./grammar/options.ts";
import type { RequestOptions } from "./grammar/request-options.ts";
import { warn } from "./output.ts";

export function fetchOptionsOf({ offline, allowHost }: CatalogOptions): FetchOptions {
  return { offline, allowHosts: allowHost, warn };
}

export function prepareOptionsOf({ adopt, cluster, imageMirror }: RequestOptions): PrepareOptions {
  return { adopt, clusterFacts: cluster, imageMirrors: imageMirror };
}
