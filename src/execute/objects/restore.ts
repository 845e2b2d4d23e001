import { isDeepStrictEqual } from "node:util";
import { driftOf, formatField } from "../../change/drift.ts";
import { TAKEN_BACK_ANNOTATION } from "../../change/field-managers.ts";
import { isJob, isService } from "../../change/kinds.ts";
import { handedBack } from "../../change/restore.ts";
import { ignoring } from "../../cluster/api-error.ts";
import { retryOnConflict } from "../../cluster/retry.ts";
import type { HealthJudge } from "../../health/health.ts";
import { byKey, describeObject, type KubeObject, keyOf, refOf, type Untyped } from "../../model/object.ts";
import { listed } from "../../model/words.ts";
import type { Restoration } from "../../prepare/rollback/restoration.ts";
import type { StepScope } from "../step-scope.ts";
import { Rollout, type RolloutInput } from "./rollout.ts";
import { persistently } from "./wait.ts";

/** A rollout that puts objects back as they were before some steps. */
export class RestoringRollout extends Rollout {
  private readonly applied: Map<string, KubeObject>;
  private readonly addressed: Set<string>;

  constructor(
    private readonly step: StepScope,
    private readonly restoration: Restoration,
    private readonly given: Omit<RolloutInput, "isUnchanged" | "restored" | "isRepair">,
  ) {
    const [applied, addressed] = [new Map<string, KubeObject>(), new Set<string>()];
    const restored = (manifest: KubeObject, live: KubeObject | undefined): KubeObject | undefined => {
      const object = restoration.manifestFor(manifest, live);
      if (!object) return undefined;
      const before = addressed.has(keyOf(manifest)) ? restoration.before(manifest) : undefined;
      const wanted = before && !live ? withAddresses(object, before) : object;
      if (live && !restoration.isLater) noteLaterEdits(step, restoration, manifest, live);
      applied.set(keyOf(manifest), wanted);
      return wanted;
    };
    super(step, { ...given, restored, isUnchanged: () => false, isRepair: true });
    [this.applied, this.addressed] = [applied, addressed];
  }

  override async applyAll(): Promise<void> {
    const { step, given } = this;
    await step.each(given.objects.filter(isService), (service) => this.reserveAddresses(service));
    await super.applyAll();
    await step.each(given.objects, (manifest) =>
      persistently(step, manifest, () => retryOnConflict(() => this.handBack(manifest))),
    );
  }

  /** A Service that was deleted gets its addresses back, unless another has taken them. */
  private async reserveAddresses(manifest: KubeObject): Promise<void> {
    const before = this.restoration.before(manifest);
    const restored = this.restoration.manifestFor(manifest, undefined);
    if (!before || !restored || this.given.live.has(keyOf(manifest))) return;
    const trial = this.step.cluster.create(withAddresses(restored, before), { dryRun: true });
    if (await trial.catch(ignoring(403, 404, 409, 422, 500))) this.addressed.add(keyOf(manifest));
  }

  private async handBack(manifest: KubeObject): Promise<void> {
    const { cluster } = this.step;
    const applied = this.applied.get(keyOf(manifest));
    const before = this.restoration.before(manifest);
    if (!applied || isJob(applied) || (!before && isDeepStrictEqual(applied, manifest))) return;
    const live = await cluster.get(refOf(manifest));
    if (!live) return;
    const managedFields = handedBack({ ...this.restoration.historyOf(manifest, live), live }, applied);
    // An edit that we put back ourselves must not look like one that its controller has insisted on.
    const [record, now] = [before ?? live, live].map(({ metadata }) => metadata.annotations?.[TAKEN_BACK_ANNOTATION]);
    const annotations = record === now ? undefined : { [TAKEN_BACK_ANNOTATION]: record ?? null };
    if (!managedFields && !annotations) return;
    const metadata = { resourceVersion: live.metadata.resourceVersion, managedFields, annotations };
    await cluster.patch(refOf(live), { metadata }, { metadataOnly: true });
  }
}

/** Only the release's own objects are waited for, and of those none that an edit had broken before the steps. */
export function judgeOfRestored(restoration: Restoration, objects: KubeObject[], judge: HealthJudge): HealthJudge {
  const wasBroken = (manifest: KubeObject): boolean => {
    const before = restoration.before(manifest);
    return (
      before !== undefined && driftOf(manifest, before).length > 0 && judge(before, new Date()).state !== "healthy"
    );
  };
  const awaited = byKey(objects.filter((manifest) => !wasBroken(manifest)));
  return (object, now) => (awaited.has(keyOf(object)) ? judge(object, now) : { state: "healthy" });
}

/** A rollback's plan warns of these, and its revision keeps them. The undoing of a failed run has neither. */
function noteLaterEdits(scope: StepScope, restoration: Restoration, manifest: KubeObject, live: KubeObject): void {
  const last = restoration.historyOf(manifest, live).written.at(-1) ?? manifest;
  const edits = driftOf(last, live).filter(({ managers }) => managers.length > 0);
  const lost = restoration.takenBack(edits, live).map(({ path }) => formatField(path));
  if (lost.length > 0)
    scope.note(`${describeObject(live)} was edited after the step began, and undoing takes back ${listed(lost)}.`);
}

function withAddresses(service: KubeObject, { spec: before }: KubeObject): KubeObject {
  const { clusterIP, clusterIPs, healthCheckNodePort } = before;
  const ports = service.spec.ports?.map((port: Untyped) => ({
    nodePort: before.ports?.find((each: Untyped) => each.port === port.port && each.name === port.name)?.nodePort,
    ...port,
  }));
  return JSON.parse(
    JSON.stringify({ ...service, spec: { clusterIP, clusterIPs, healthCheckNodePort, ...service.spec, ports } }),
  );
}
