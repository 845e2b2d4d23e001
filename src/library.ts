import type { Cluster } from "./cluster/cluster.ts";
import { hookEnvironmentOf } from "./execute/hook-environment.ts";
import type { Catalog } from "./model/catalog.ts";
import { AddonctlError } from "./model/errors.ts";
import type { RunEvent } from "./model/events.ts";
import type { InstallPlan } from "./model/plan.ts";
import type { OpenCatalog } from "./model/rendering.ts";
import type { ClusterState, PlanRequest } from "./model/state.ts";

export interface LoadOptions {
  /** Use only the cache. */
  offline?: boolean;
  /** Where given, the only hosts that are asked. */
  allowHosts?: string[];
}

export interface ClusterOptions {
  /** Default: `$KUBECONFIG`, else `~/.kube/config`, else the pod's service account. */
  kubeconfig?: string;
  context?: string;
}

export interface ExecuteOptions {
  onEvent?(event: RunEvent): void;
  /** For each step. Default: five minutes. */
  timeoutMs?: number;
  /** Take over objects that exist and are not the add-on's. */
  adopt?: boolean;
  /** A shell command that upgrades Kubernetes by one minor. Without it, the run pauses at a Kubernetes step. */
  kubernetesHook?: string;
  /** Stops the run without undoing it. Executing the same plan again finishes it. */
  signal?: AbortSignal;
}

/** A connection to one cluster. Its catalogs must come from `loadCatalog`. */
export interface AddonCluster {
  /** What the pure `plan`, `why` and `upgradeability` need to know of it. */
  state(catalog: Catalog): Promise<ClusterState>;
  /** Like `addonctl plan`: it also finds drift and changed manifests, and writes nothing. */
  plan(catalog: Catalog, request: PlanRequest, options?: { adopt?: boolean }): Promise<InstallPlan>;
  /** Like `addonctl apply --plan`. It gives the plan with each step's result, or throws an `AddonctlError`. */
  execute(catalog: Catalog, plan: InstallPlan, options?: ExecuteOptions): Promise<InstallPlan>;
  close(): void;
}

/** Reads catalogs, named as for `--catalog`. With none, the bundled one. */
export async function loadCatalog(sources: string[] = [], options: LoadOptions = {}): Promise<Catalog> {
  const { openCatalogs } = await import("./catalog/open.ts");
  return openCatalogs(
    sources.map((source) => ({ source })),
    options,
  );
}

export async function connect(options: ClusterOptions = {}): Promise<AddonCluster> {
  const cluster = await (await import("./cluster/cluster.ts")).connect(options);
  const { observe, clusterState } = await import("./prepare/observe/observe.ts");
  return {
    state: async (catalog) => clusterState(await observe(cluster), catalog),
    async plan(catalog, request, { adopt } = {}) {
      const [observed, { preview }] = await Promise.all([observe(cluster), import("./prepare/preview.ts")]);
      const situation = {
        catalog: opened(catalog),
        observed,
        state: await clusterState(observed, catalog, request.wishes),
      };
      return (await preview(situation, request, { adopt, mustRender: true })).plan;
    },
    execute: (catalog, plan, settings = {}) =>
      executePlan(cluster, opened(catalog), plan, settings, hookEnvironmentOf(cluster, options)),
    close: () => cluster.close(),
  };
}

async function executePlan(
  cluster: Cluster,
  catalog: OpenCatalog,
  plan: InstallPlan,
  options: ExecuteOptions,
  hookEnvironment: Record<string, string>,
): Promise<InstallPlan> {
  const [{ observe }, { prepareSavedPlan }, { preflight }, { execute }] = await Promise.all([
    import("./prepare/observe/observe.ts"),
    import("./prepare/saved-plan.ts"),
    import("./prepare/checks/preflight.ts"),
    import("./execute/execute.ts"),
  ]);
  const { onEvent, timeoutMs, adopt, kubernetesHook, signal } = options;
  const prepared = await prepareSavedPlan(await observe(cluster), catalog, plan, { adopt });
  await preflight(prepared, { timeoutMs });
  return execute(prepared, { onEvent, timeoutMs, kubernetesHook, hookEnvironment, signal });
}

function opened(catalog: Catalog): OpenCatalog {
  if ("load" in catalog) return catalog as OpenCatalog;
  throw new AddonctlError("usage", "This catalog has metadata and no manifests.", {
    remedies: ["Get it from loadCatalog."],
  });
}
