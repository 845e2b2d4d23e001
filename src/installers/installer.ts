import type { Cluster } from "../cluster/cluster.ts";
import type { Wish } from "../model/addon.ts";
import type { Catalog } from "../model/catalog.ts";
import type { KubeObject, ObjectType } from "../model/object.ts";

/** Something else that installs add-ons. Each has only the parts that it needs, and `installers.ts` calls them. */
export interface Installer {
  name: string;
  /** Says what made an object, if the object shows that this installer did. */
  makerOf?(object: KubeObject): Maker | undefined;
  /** The labels and annotations that say so, by `key` or `key=value`. They go when the object is adopted. */
  marks?: RegExp;
  /** What its records show to have some of an add-on's objects, and to keep them. */
  holdersOf?(cluster: Cluster, holding: Holding): Promise<Maker[]>;
  /** For an installer whose records name the package. What the others install is recognised from the catalog. */
  detect?: {
    /** The kind of its records, and what stays unseen where they may not be listed. */
    type: ObjectType;
    hidden: string;
    run(cluster: Cluster): Promise<Detected>;
    hasLabelled(labels: Record<string, string>): boolean;
  };
  /** For one that reconciles: what its own status says against the workload's being in place and healthy. */
  unsettled?(cluster: Cluster, workload: KubeObject): Promise<string | undefined>;
  /** Throws what refuses a run with `--adopt`. */
  check?(run: AdoptingRun): Promise<void>;
  adopt?: {
    /** Its records of the add-on and all that is tied to them, whole. They are stored before anything is changed. */
    read(cluster: Cluster, holding: Holding): Promise<KubeObject[]>;
    /** Ends its hold on the add-on, which keeps running. It has to be safe to repeat. */
    release(cluster: Cluster, adoption: Adoption): Promise<void>;
    /** Deletes what it generated, once the add-on's own objects have replaced that. */
    cleanUp?(cluster: Cluster, adoption: Adoption): Promise<void>;
  };
  /** Undoes `adopt`. It restores its own records, and hands the other found objects to `putBack`. */
  giveBack?(cluster: Cluster, adoption: Adoption, putBack: PutBack): Promise<void>;
}

export interface Maker {
  name: string;
  /** How to make it let go. Only a maker that would go on writing the object has one. */
  wayOut?: string;
  /** It is seen to hold the object now. A mere mark may have outlived whatever set it. */
  isCertain?: boolean;
  /** The objects that it made are not the release's, so they cannot be adopted as they are. */
  rewrites?: boolean;
}

/** An add-on's objects, and those of them that exist. */
export interface Holding {
  addon: string;
  namespace: string;
  objects: KubeObject[];
  live: KubeObject[];
}

export interface Detected {
  /** The specs keep each add-on as it is set up now. Without a version, it is asked for and not installed yet. */
  addons: { name: string; version?: string; spec: Wish }[];
  warnings: string[];
}

/** An add-on as one step of a run leaves it. */
export interface Arrival {
  name: string;
  /** The step installs it, and so may take it over. */
  isNew: boolean;
  version: string;
  namespace: string;
  wish: Wish;
}

export interface AdoptingRun {
  cluster: Cluster;
  catalog: Catalog;
  arrivals: Arrival[];
}

export interface Adoption {
  /** The add-on's own. */
  objects: KubeObject[];
  /** What was there before the step, with what `adopt.read` gave. */
  found: KubeObject[];
}

export type PutBack = (found: KubeObject[]) => Promise<void>;
