import { redactor } from "../../change/secrets.ts";
import type { Sharing } from "../../change/sharing.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { Component, Wish } from "../../model/addon.ts";
import { canonicalJson } from "../../model/digest.ts";
import { AddonctlError } from "../../model/errors.ts";
import { describeObject, type KubeObject, keyOf, type ObjectRef, refOf } from "../../model/object.ts";
import { compareText } from "../../model/words.ts";
import type { Revision } from "../../state/revision.ts";
import { type AddonHealth, healthOfAddon, judgeOf } from "../../status/addon-health.ts";

interface Verdict {
  ref: ObjectRef;
  health: Promise<AddonHealth>;
  /** Of the object as it was judged. */
  resourceVersion?: string;
  isWell?: boolean;
  isUsed: boolean;
}

/** Each object's health and drift, kept until it changes. The objects themselves are not kept, since CRDs are large. */
export class Verdicts {
  /** By object, then by what it was judged against. */
  private readonly known = new Map<string, Map<string, Verdict>>();

  constructor(private readonly cluster: Cluster) {}

  /** True if a verdict rested on another state of the object. */
  forget(key: string, resourceVersion: string | undefined): boolean {
    const verdicts = [...(this.known.get(key)?.values() ?? [])];
    const isNews = verdicts.some((verdict) => !resourceVersion || verdict.resourceVersion !== resourceVersion);
    return isNews && this.known.delete(key);
  }

  /** Forgets what may change with no event: by the passing of time, or because its kind is not watched. */
  expire(isWatched: (ref: ObjectRef) => boolean): void {
    this.drop(({ ref, isWell }) => !isWell || !isWatched(ref));
  }

  /** Forgets what nobody has asked for since the last call. */
  sweep(): void {
    this.drop(({ isUsed }) => !isUsed);
    for (const verdicts of this.known.values()) for (const verdict of verdicts.values()) verdict.isUsed = false;
  }

  /** Labelled objects are listed with their own health, which does not count towards the add-on's. */
  async of(current: Revision, wish: Wish | undefined, labelled: ObjectRef[], sharing: Sharing): Promise<AddonHealth> {
    await judgeOf(current, wish);
    const basis = canonicalJson([current.addon, current.number, current.run, wish?.health]);
    const judge = (object: KubeObject): Promise<AddonHealth> => this.verdict(basis, object, current, wish);
    const own = await Promise.all(current.objects.map(judge));
    const ownKeys = new Set(current.objects.map(keyOf));
    const others = await Promise.all(
      labelled
        .filter((ref) => !ownKeys.has(keyOf(ref)))
        .sort((a, b) => compareText(keyOf(a), keyOf(b)))
        .map(({ apiVersion, kind, ...metadata }) => judge({ apiVersion, kind, metadata })),
    );
    const listing = ({ message: _, ...component }: AddonHealth["components"][number]): Component => component;
    return {
      healthy: own.every(({ healthy }) => healthy),
      errors: own.flatMap(({ errors }) => errors),
      drift: own.flatMap(({ drift }, index) => (sharing.follows(current.objects[index] as KubeObject) ? [] : drift)),
      components: [...own, ...others].flatMap(({ components }) => components).map(listing),
    };
  }

  private verdict(basis: string, object: KubeObject, current: Revision, wish: Wish | undefined): Promise<AddonHealth> {
    const key = keyOf(object);
    const verdicts = this.known.get(key) ?? new Map<string, Verdict>();
    this.known.set(key, verdicts);
    const kept = verdicts.get(basis);
    if (kept) return Object.assign(kept, { isUsed: true }).health;
    const ref = refOf(object);
    const read = async (): Promise<KubeObject | undefined> => {
      const live = await this.cluster.get(ref);
      verdict.resourceVersion = live?.metadata.resourceVersion;
      return live;
    };
    const health = healthOfAddon(current, wish, read, { objects: [object] }).then(
      (judged) => {
        verdict.isWell = judged.healthy;
        return judged;
      },
      (error) => {
        const secrets = redactor([current]);
        if (isAboutTheObject(error)) return unreadable(secrets.ref(object), secrets.error(error));
        verdicts.delete(basis);
        throw error;
      },
    );
    const verdict: Verdict = { ref, health, isUsed: true };
    verdicts.set(basis, verdict);
    return health;
  }

  private drop(isDropped: (verdict: Verdict) => boolean): void {
    for (const [key, verdicts] of this.known) {
      for (const [basis, verdict] of verdicts) if (isDropped(verdict)) verdicts.delete(basis);
      if (verdicts.size === 0) this.known.delete(key);
    }
  }
}

const isAboutTheObject = (error: unknown): error is AddonctlError =>
  error instanceof AddonctlError && error.code !== "cluster-unreachable";

function unreadable(ref: ObjectRef, { message }: Error): AddonHealth {
  const errors = [`${describeObject(ref)} cannot be read: ${message}`];
  return { healthy: false, errors, drift: [], components: [{ ...ref, healthy: false }] };
}
