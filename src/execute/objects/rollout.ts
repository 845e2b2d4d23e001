import pLimit from "p-limit";
import { driftOf } from "../../change/drift.ts";
import { isAdmissionPolicy, isJob, isNamespace, isWebhookConfiguration } from "../../change/kinds.ts";
import { manifestsOf } from "../../change/to-apply.ts";
import { backendsOf, inWaves } from "../../change/waves.ts";
import type { ApiError } from "../../cluster/api-error.ts";
import { deletesItself, type HealthJudge } from "../../health/health.ts";
import { describeObject, isCrd, type KubeObject, keyOf, refOf, type Untyped } from "../../model/object.ts";
import type { Hook } from "../../model/rendering.ts";
import type { StepScope } from "../step-scope.ts";
import { restoreCas } from "./hooks.ts";
import { ensureNamespaces } from "./namespaces.ts";
import { deleteStuckPods, untilBackendsAnswer } from "./pods.ts";
import { put } from "./put.ts";
import { DataAtRisk, putCrd, untilEstablished } from "./put-crd.ts";
import { persistently, untilHealthy } from "./wait.ts";

/** An object that was read longer ago than this is read again before it is written. */
const FRESH_MS = 1000;

export interface RolloutInput {
  addon: string;
  objects: KubeObject[];
  /** The release's hooks, and those of them that the step runs afterwards. */
  hooks?: { all: Hook[]; coming: Hook[] };
  /** The objects as they were read when the step began, by key. */
  live: Map<string, KubeObject>;
  /** Whether every revision that may stand in the cluster has this very manifest. */
  isUnchanged(object: KubeObject): boolean;
  /** For going back: what to apply in place of a manifest, given the live object. Undefined leaves that as it is. */
  restored?(object: KubeObject, live: KubeObject | undefined): KubeObject | undefined;
  /** The keys of the objects that pass between instances, and are applied as they are even when going back. */
  passing?: Set<string>;
  /** All that the add-on had before. */
  former: KubeObject[];
  /** Absent: health is not waited for. */
  judge?: HealthJudge;
  /** It takes a release back, or repairs one that failed. */
  isRepair: boolean;
  /** The objects were made from the live ones, which are only to change owners. */
  asFound?: boolean;
  /** Called for a CRD that has to stay as it is. Without it, that fails the step. */
  onCrdKept?(message: string): void;
}

/** Applies a release's objects in waves, and follows them until they are healthy. */
export class Rollout {
  private readonly readAt = Date.now();
  private readonly written = new Map<string, Promise<KubeObject | undefined>>();
  private readonly healthy = new Map<string, Promise<void>>();
  private readonly halfWay: KubeObject[] = [];
  /** The server establishes CRDs one by one. Most are done when their turn comes, which spares a watch on a large object. */
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly scope: StepScope,
    private readonly input: RolloutInput,
  ) {}

  /** Namespaces, and the CRDs among the given objects. */
  async layFoundations(objects: KubeObject[], users: KubeObject[]): Promise<void> {
    await this.wave(objects.filter((object) => isNamespace(object) || isCrd(object)));
    await ensureNamespaces(this.scope, this.input.addon, users);
  }

  async applyAll(): Promise<void> {
    const { objects, live } = this.input;
    const waves = inWaves(objects);
    const hasWebhooks = waves.gates.some((gate) => !isAdmissionPolicy(gate));
    // The policy of the release that is leaving may forbid this one's objects.
    await this.wave(waves.gates.filter((gate) => isAdmissionPolicy(gate) && live.has(keyOf(gate))));
    await this.layFoundations(waves.foundations, objects);
    await this.wave(waves.configuration);
    await this.wave(waves.bindings);
    await this.wave([...waves.workloads, ...(hasWebhooks ? [] : waves.ownResources)]);
    await this.scope.each(waves.gates, async (gate) => {
      if (isWebhookConfiguration(gate)) await this.untilBackendsOf(gate);
      await this.wave([gate]);
    });
    const { all: hooks = [], coming = [] } = this.input.hooks ?? {};
    if (!this.input.asFound)
      await restoreCas(this.scope, { objects, hooks, coming, found: live, written: this.written });
    await this.scope.each(this.halfWay, async (crd) => {
      await this.untilBackendsOf(crd);
      await persistently(this.scope, crd, async () =>
        this.writeCrd(crd, await this.scope.cluster.get(refOf(crd)), true),
      );
    });
    await this.wave(waves.ownResources);
    await Promise.all(this.written.values());
  }

  async untilAllHealthy(): Promise<void> {
    await Promise.all(this.healthy.values());
  }

  /** For a rollout without a judge, once everything is written: an object that fails then cuts no write short. */
  async followAll(judge: HealthJudge): Promise<void> {
    await this.scope.each([...this.written.values()], async (written) => this.follow(await written, judge));
  }

  /** Resolves once each object is written, or is held up by the add-on's own webhook, which a later wave may repair. */
  async wave(objects: KubeObject[]): Promise<void> {
    const fresh = objects.filter((object) => !this.written.has(keyOf(object)));
    await Promise.all(
      fresh.map((object) => {
        return new Promise<void>((resolve, reject) => {
          const onBlocked = (error: ApiError): void => (this.repairsItself(error) ? resolve() : undefined);
          const written = this.scope.start(() =>
            persistently(this.scope, object, (attempt) => this.write(object, attempt), onBlocked),
          );
          this.written.set(keyOf(object), written);
          this.healthy.set(
            keyOf(object),
            this.scope.start(async () => this.follow(await written)),
          );
          written.then(() => resolve(), reject);
        });
      }),
    );
  }

  private repairsItself({ failedWebhook, isConversionFailure }: ApiError): boolean {
    const { objects, former, isRepair } = this.input;
    const isOwn = [...objects, ...former].some(({ webhooks }) =>
      webhooks?.some(({ name }: Untyped) => name === failedWebhook),
    );
    return isOwn || (isConversionFailure && isRepair);
  }

  /** Gives the object whose health has to be followed, if any. */
  private async write(manifest: KubeObject, attempt: number): Promise<KubeObject | undefined> {
    const read = this.input.live.get(keyOf(manifest));
    const isStale = attempt > 0 || (read && Date.now() - this.readAt > FRESH_MS);
    const live = isStale ? await this.scope.cluster.get(refOf(manifest)) : read;
    const { restored, passing } = this.input;
    const object = restored && !passing?.has(keyOf(manifest)) ? restored(manifest, live) : manifest;
    if (!object) return live;
    if (this.input.isUnchanged(object)) {
      if (!live && deletesItself(object)) return undefined;
      const isInPlace = live && !live.metadata.deletionTimestamp && driftOf(object, live).length === 0;
      // A Job goes on to `put`, which runs it again if it has failed.
      if (isInPlace && !isJob(live)) return live;
    }
    if (!isCrd(object))
      return put(this.scope, object, live, manifestsOf(object, this.input.former), this.input.asFound);
    await this.writeCrd(object, live, false);
    return undefined;
  }

  private async writeCrd(crd: KubeObject, live: KubeObject | undefined, hasWebhook: boolean): Promise<void> {
    const { objects, former, onCrdKept } = this.input;
    try {
      const own = new Set([...objects, ...former].map(keyOf));
      if (!(await putCrd(this.scope, crd, live, { own, hasWebhook, before: manifestsOf(crd, former) })))
        this.halfWay.push(crd);
    } catch (error) {
      if (!(error instanceof DataAtRisk) || !onCrdKept) throw error;
      onCrdKept(`${describeObject(crd)} stays as it is, since ${error.message}`);
    }
    await this.inTurn(() => untilEstablished(this.scope, crd));
  }

  private async follow(applied: KubeObject | undefined, judge = this.input.judge): Promise<void> {
    const unstick = this.input.isRepair
      ? (object: KubeObject) => deleteStuckPods(this.scope.cluster, object)
      : undefined;
    if (applied && judge) await untilHealthy(this.scope, applied, judge, unstick);
  }

  private async untilBackendsOf(gate: KubeObject): Promise<void> {
    const backends = backendsOf(gate, this.input.objects);
    // A configuration that is there already is in the way as it is, and the new one may be what repairs that.
    const isRestored = this.input.isRepair && !isCrd(gate) && this.input.live.has(keyOf(gate));
    if (backends.length === 0 || isRestored) return;
    await untilBackendsAnswer(
      this.scope,
      backends,
      Promise.all(backends.map((backend) => this.healthy.get(keyOf(backend)))),
    );
  }
}
