import { dated } from "./input/clock.ts";
import type { Catalog } from "./model/catalog.ts";
import { AddonctlError } from "./model/errors.ts";
import { accepting, type InstallPlan, type RunEvent } from "./model/plan.ts";
import type { OpenCatalog } from "./model/rendering.ts";
import type { ClusterState, PlanRequest } from "./model/state.ts";
import type { Why } from "./model/status.ts";
import { plan as planRoute } from "./plan/plan.ts";
import { why as askWhy } from "./plan/why.ts";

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

export interface CheckOptions {
  /** Blockers to let pass, each as `CODE` or `CODE:SUBJECT`. */
  accept?: string[];
  /** Files, charts and directories to check for removed APIs. */
  manifests?: string[];
}

export interface ExecuteOptions extends CheckOptions {
  onEvent?(event: RunEvent): void;
  /** For each step. Default: the package's, else five minutes. */
  timeoutMs?: number;
  /** Take over what something else has installed, as it runs. */
  adopt?: boolean;
  /** Add-ons to accept unsupported or unknown, beside those that the plan has accepted. */
  allowUnsupported?: string[];
  /** A shell command that upgrades Kubernetes by one minor. Without it, the run pauses at a Kubernetes step. */
  kubernetesHook?: string;
  /** A shell command that has something else take an external step. Without it, the run pauses at one. */
  externalHook?: string;
  /** Stops the run without undoing it. Executing the same plan again finishes it. */
  signal?: AbortSignal;
}

/** A connection to one cluster. Its catalogs must come from `loadCatalog`. */
export interface AddonCluster {
  /** What the pure `plan`, `why` and `upgradeability` need to know of it, with what something else has installed. */
  state(catalog: Catalog): Promise<ClusterState>;
  /** Like `addonctl plan`: it also has findings, finds drift and changed manifests, and writes nothing. */
  plan(catalog: Catalog, request: PlanRequest, options?: CheckOptions & { adopt?: boolean }): Promise<InstallPlan>;
  /** Like `addonctl apply --plan`. It gives the plan with each step's result, or throws an `AddonctlError`. */
  execute(catalog: Catalog, plan: InstallPlan, options?: ExecuteOptions): Promise<InstallPlan>;
  close(): void;
}

/**
 * The steps from a cluster's state to the wanted one, after each of which the cluster is valid.
 * Throws an `AddonctlError`: `no-plan` if there are none, with the reasons and with remedies that were tried.
 */
export function plan(catalog: Catalog, state: ClusterState, request: PlanRequest = {}): InstallPlan {
  return planRoute(catalog, state, dated(request));
}

/** Why an add-on is in a cluster, why at its version, and what it would take to get the given version, else the newest. */
export function why(
  catalog: Catalog,
  state: ClusterState,
  name: string,
  version?: string,
  options: Pick<PlanRequest, "maintained" | "today"> = {},
): Why {
  return askWhy(catalog, state, name, version, dated(options));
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
  const engine = await import("./engine.ts");
  const { observeFor, clusterState } = await import("./observe/observe.ts");
  return {
    state: async (catalog) => clusterState(await observeFor(cluster, "everything"), catalog, "everything"),
    async plan(catalog, request, { adopt, accept, manifests } = {}) {
      const observed = await observeFor(cluster, request);
      const subject = {
        catalog: opened(catalog),
        observed,
        state: await clusterState(observed, catalog, request),
      };
      return (await engine.preview(subject, dated(request), { adopt, accept, manifests, mustRender: true })).plan;
    },
    async execute(
      catalog,
      plan,
      { onEvent, timeoutMs, adopt, allowUnsupported, kubernetesHook, externalHook, signal, accept, manifests } = {},
    ) {
      const operation = { asked: accepting(plan, allowUnsupported), catalog: opened(catalog) };
      const hookEnvironment = engine.hookEnvironmentOf(cluster, options);
      const settings = {
        onEvent,
        timeoutMs,
        adopt,
        kubernetesHook,
        externalHook,
        hookEnvironment,
        signal,
        accept,
        manifests,
      };
      const { outcome, plan: checked } = await engine.apply(cluster, operation, settings);
      return outcome ? engine.resultOf(outcome) : checked;
    },
    close: () => cluster.close(),
  };
}

function opened(catalog: Catalog): OpenCatalog {
  if ("load" in catalog) return catalog as OpenCatalog;
  throw new AddonctlError("usage", "This catalog has metadata and no manifests.", {
    remedies: ["Get it from loadCatalog."],
  });
}
