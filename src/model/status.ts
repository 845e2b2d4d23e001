import type { Component, Wish } from "./addon.ts";

export interface AddonReport {
  name: string;
  /** Absent: wanted, and not installed. */
  version?: string;
  revision?: number;
  namespace?: string;
  wish: Omit<Wish, "values" | "patches">;
  automatic: boolean;
  /** Absent where it cannot be known: in a snapshot, and for an unmanaged add-on. */
  healthy?: boolean;
  errors: string[];
  /** Objects that are missing, or whose fields were edited. */
  drift: { object: string; missing: boolean; fields: string[] }[];
  components: (Component & { message?: string })[];
  /** The newest release of its channel, if that is newer, and what holds it back. */
  newer?: { newest: string; heldBy: string[] };
}

/** What `status` prints. */
export interface ClusterReport {
  kubernetes: string;
  addons: AddonReport[];
  upgradeability: { next: string; upgradeable: boolean; blockers: { addon: string; message: string }[] };
  unfinishedRun?: { name: string; phase: string; done: number; steps: number; message?: string };
  warnings: string[];
}

/** What `history` prints. */
export interface History {
  revisions: {
    addon: string;
    revision: number;
    state: "current" | "superseded" | "pending" | "failed" | "undone" | "damaged";
    run?: string;
    action?: string;
    version?: string;
    createdAt?: string;
    overwritten: { object: string; field: string; value: unknown }[];
  }[];
  runs: { name: string; phase: string; steps: number; startedAt?: string; finishedAt?: string }[];
}
