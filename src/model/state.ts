import type { Snapshot, Wish } from "./addon.ts";
import type { ReleaseFacts } from "./package.ts";

export interface AddonState {
  name: string;
  /** The installed release. Absent: wanted, and not installed yet. */
  version?: string;
  wish?: Wish;
  /** Installed only because another add-on needs it. */
  automatic?: boolean;
  /** From its stored revision. The facts count only when the release has left the catalog. */
  stored?: { release: ReleaseFacts; followsKubernetes?: boolean; namespace?: string; origin?: string };
}

/** A cluster as the planner sees it. */
export interface ClusterState {
  kubernetes: string;
  addons: AddonState[];
  /** Served by something that is not an add-on. */
  apis?: string[];
  /** API versions (`metrics.k8s.io/v1beta1`) whose discovery failed: any kind may be served there. */
  unknownApiVersions?: string[];
  /** From a snapshot, for rendering. The planner does not read them. */
  facts?: Snapshot["cluster"];
}

/** What the user asks for. Add-ons that it does not name keep their wishes. */
export interface PlanRequest {
  /** Each replaces that add-on's stored wish. */
  wishes?: { name: string; wish: Wish }[];
  /** `NAME[@RANGE]`: a range replaces only the wish's `version`, and `*` clears it. */
  targets?: { name: string; range?: string }[];
  remove?: string[];
  toKubernetes?: string;
  latest?: boolean;
  prune?: boolean;
  allowDowngrade?: boolean;
  allowUnsupported?: string[];
  /** Add-ons whose objects must be applied again even if their version stays, each with the reason. */
  reconfigure?: Record<string, string>;
  /** How long the search may take. */
  timeLimitMs?: number;
}

export function stateOfSnapshot({ kubernetes, addons, apis, cluster }: Snapshot): ClusterState {
  return {
    kubernetes,
    addons: (addons ?? []).map(({ spec, ...addon }) => (spec ? { ...addon, wish: spec } : addon)),
    apis: apis ?? [],
    facts: cluster,
  };
}
