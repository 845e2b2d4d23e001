import type { Logger } from "pino";
import type { Cluster } from "../cluster/cluster.ts";
import type { FetchOptions } from "../fetch/fetch-options.ts";
import type { RenderSettings } from "../model/render-settings.ts";
import type { Metrics } from "./telemetry/metrics.ts";

export interface Settings {
  statusOnly: boolean;
  /** Between two polls of the catalogs, and two looks at whatever cannot be watched. */
  intervalMs: number;
  /** For each step, unless its add-on's spec has one. It goes before the catalog's. */
  timeoutMs?: number;
  /** In place of the cluster's Catalog objects. */
  catalogs?: string[];
  fetch: FetchOptions;
  rendering: RenderSettings;
}

/** What all parts of a controller share. */
export interface Context {
  /** It writes only while this replica leads. */
  cluster: Cluster;
  /** Fires when this replica stops, or stops leading. */
  signal: AbortSignal;
  settings: Settings;
  log: Logger;
  metrics: Metrics;
}
