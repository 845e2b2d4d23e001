import type { Component, Wish } from "./addon.ts";
import type { ClusterIdentity } from "./cluster-identity.ts";
import type { Finding } from "./finding.ts";
import type { AuditEntry, Compatibility, Step } from "./plan.ts";
import type { RenderSettings } from "./render-settings.ts";

export interface AddonReport {
  name: string;
  /** Absent: wanted and not installed or, if it was `found`, unreadable. */
  version?: string;
  /** How it was seen to run, where something else has installed it. */
  found?: string;
  revision?: number;
  namespace?: string;
  wish: Omit<Wish, "values" | "patches">;
  automatic: boolean;
  /** What later runs take from its revision. `signingKey` is a digest of the public key. */
  remembered?: RenderSettings & { catalog?: string; signingKey?: string };
  /** Absent where it cannot be known: in a snapshot, and for an unmanaged add-on. */
  healthy?: boolean;
  errors: string[];
  /** Objects that are missing, or whose fields were edited. */
  drift: { object: string; missing: boolean; fields: string[] }[];
  components: (Component & { message?: string })[];
  /** The newest release of its channel, if that is newer, and what holds it back. */
  newer?: { newest: string; heldBy: string[] };
}

/** Whether Kubernetes could go to its next minor now. */
export interface Upgradeability {
  next: string;
  upgradeable: boolean;
  /** `unknown`: nothing says that it would break, and nothing that it would not. */
  blockers: { addon: string; message: string; unknown?: boolean }[];
  compatibility: Compatibility[];
}

/** What `status` prints. */
export interface ClusterReport {
  cluster?: ClusterIdentity;
  kubernetes: string;
  addons: AddonReport[];
  upgradeability: Upgradeability;
  /** About the step to the next minor, and the versions that run now. Blockers come first. */
  findings?: Finding[];
  unfinishedRun?: {
    name: string;
    phase: string;
    /** It was stopped or killed in that phase. */
    interrupted: boolean;
    canRollBack: boolean;
    done: number;
    steps: number;
    message?: string;
  };
  /** The last run, if it failed and has been undone. */
  undoneRun?: { name: string; message: string };
  warnings: string[];
}

/** What `history` prints. */
export interface History {
  cluster?: ClusterIdentity;
  revisions: {
    addon: string;
    revision: number;
    state: "current" | "superseded" | "pending" | "failed" | "undone" | "damaged";
    run?: string;
    action?: string;
    adopts?: boolean;
    givesBack?: boolean;
    version?: string;
    createdAt?: string;
    overwritten: { object: string; field: string; value: unknown }[];
  }[];
  runs: {
    name: string;
    phase: string;
    /** It was stopped or killed in that phase. */
    interrupted: boolean;
    /** Why it failed, or what it waits for. */
    message?: string;
    steps: number;
    startedAt?: string;
    finishedAt?: string;
    /** Who ran, approved or accepted what. The first release kept no such record. */
    audit?: AuditEntry[];
  }[];
}

/** What it would take to get another version of an add-on. It has either `steps` or a `refusal`. */
export interface Prospect {
  /** A version or a range. */
  version: string;
  /** What keeps it from standing in the cluster as it is now. */
  heldBy: string[];
  steps?: Step[];
  refusal?: { message: string; remedies: string[] };
}

export interface Why {
  addon: string;
  /** Absent: not installed. */
  version?: string;
  presence: string[];
  atVersion: string[];
  /** What is known about the Kubernetes versions that it supports. Absent: not installed. */
  compatibility?: Compatibility;
  /** Of the installed release: a day, or true if that is past and not known. */
  endOfLife?: string | true;
  prospect?: Prospect;
}
