import type { Snapshot, Wish } from "./addon.ts";
import type { Catalog } from "./catalog.ts";
import type { ClusterIdentity } from "./cluster-identity.ts";
import type { Inspection } from "./inspection.ts";
import type { ReleaseFacts } from "./package.ts";
import type { Packaging } from "./packaging.ts";
import { versionOfChart } from "./series.ts";

export interface AddonState {
  name: string;
  /** The package that it runs. Default: its spec's, or else its name. */
  package?: string;
  /** The installed release. Absent: wanted and not installed yet or, if it was `found`, unreadable. */
  version?: string;
  /** The chart from which `version` was worked out. */
  chartVersion?: string;
  /** The Kubernetes versions that its Helm chart allows. */
  kubeVersion?: string;
  /** Helm or a reconciler installs it from a chart. */
  fromChart?: boolean;
  /** The reconciler, operator or cloud that keeps it as it is. */
  owner?: string;
  /** What it runs, each as `Kind namespace/name`. Absent: not known. */
  workloads?: string[];
  /** How it was seen to run, where something else has installed it. With no spec, it counts as `managed: false`. */
  found?: string;
  wish?: Wish;
  /** The release whose install began and never finished. Only a removal takes it for installed. */
  halfInstalled?: ReleaseFacts;
  /** Installed only because another add-on needs it. */
  automatic?: boolean;
  /** From its stored revision. The facts count only when the release has left the catalog. */
  stored?: {
    release: ReleaseFacts;
    followsKubernetes?: boolean;
    namespace?: string;
    origin?: string;
    packaging?: Packaging;
  };
}

/** A cluster as the planner sees it. */
export interface ClusterState {
  /** Absent where it stands for no cluster in particular. */
  identity?: ClusterIdentity;
  kubernetes: string;
  addons: AddonState[];
  /** What could not be read, so that add-ons may be missing. Each counts as an unknown add-on. */
  unreadable?: { name: string; reason: string }[];
  /** Served by something that is not an add-on. */
  apis?: string[];
  /** API versions (`metrics.k8s.io/v1beta1`) whose discovery failed: any kind may be served there. */
  unknownApiVersions?: string[];
  /** From a snapshot, for rendering. The planner does not read them. */
  facts?: Snapshot["cluster"];
  /** From a snapshot, for findings. The planner does not read it either. */
  inspection?: Inspection;
}

/** What the user asks for. Add-ons that it does not name keep their specs. */
export interface PlanRequest {
  /** Each replaces that add-on's stored spec. */
  wishes?: { name: string; wish: Wish }[];
  /** `NAME[@RANGE]`: a range replaces only the spec's `version`, and `*` clears it. */
  targets?: { name: string; range?: string }[];
  remove?: string[];
  toKubernetes?: string;
  latest?: boolean;
  /** Every add-on ends on a release that is not past its end of life, wherever one fits. */
  maintained?: boolean;
  /** The day by which `maintained` judges, as `2026-06-28`. The library's default is today, in UTC. */
  today?: string;
  prune?: boolean;
  allowDowngrade?: boolean;
  allowUnsupported?: string[];
  /** What something else has installed, and a spec asks for, is taken over at the version that is running. */
  adopt?: boolean;
  /** A spec in `wishes` also replaces what an adoption has carried into the stored one. */
  overwrite?: boolean;
  /** Add-ons whose objects must be applied again even if their version stays, each with the reason. */
  reconfigure?: Record<string, string>;
  /** Add-ons that may not move, each with the reason. With `versions`, it may move to any others. */
  holds?: { name: string; reason: string; versions?: string[] }[];
  /** Add-ons whose specs ask nothing of this plan: they are not installed for their own sake, and have no pin. */
  unasked?: string[];
  /** How long the search may take. */
  timeLimitMs?: number;
}

export function stateOfSnapshot(snapshot: Omit<Snapshot, "apiVersion" | "kind">, { packages }: Catalog): ClusterState {
  const addons = (snapshot.addons ?? []).map(
    ({ spec, chartVersion, file: _file, line: _line, ...entry }): AddonState => {
      const wish = entry.package && (spec || entry.found === undefined) ? { package: entry.package, ...spec } : spec;
      const { addon: _, ...install } = snapshot.installs?.find(({ addon }) => addon === entry.name) ?? {};
      const addon = { ...entry, ...install, ...(wish && { wish }), ...(chartVersion && { fromChart: true }) };
      if (addon.version || !chartVersion) return addon;
      const pkg = packages.get(entry.package ?? spec?.package ?? addon.name);
      const version = pkg ? versionOfChart(pkg, chartVersion) : chartVersion;
      return version ? { ...addon, version, chartVersion } : { found: "the snapshot names it", ...addon, chartVersion };
    },
  );
  const { identity, kubernetes, unreadable, apis, cluster, inspection } = snapshot;
  return {
    ...(identity && { identity }),
    kubernetes,
    addons,
    unreadable: unreadable ?? [],
    apis: apis ?? [],
    facts: cluster,
    ...(inspection && { inspection }),
  };
}

/** A snapshot's `installs`, if there is anything to say. */
export function installsIn(addons: AddonState[]): Snapshot["installs"] {
  const installs = addons.flatMap(({ name, fromChart, workloads, owner }) =>
    fromChart || workloads || owner ? { addon: name, fromChart, workloads, owner } : [],
  );
  return installs.length > 0 ? installs : undefined;
}

/** The spec that an add-on is planned by, unless a request brings another. */
export function specOf({ wish, found }: AddonState): Wish {
  return wish ?? (found === undefined ? {} : { managed: false });
}
