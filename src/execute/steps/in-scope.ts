import { isDeepStrictEqual } from "node:util";
import { kindsDefinedBy } from "../../change/kinds.ts";
import { masked } from "../../change/secrets.ts";
import { ApiError } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { AddonctlError } from "../../model/errors.ts";
import { groupKind, type KubeObject, keyOf, refOf } from "../../model/object.ts";
import type { Step } from "../../model/plan.ts";
import type { Draft } from "../../prepare/drafts/drafter.ts";
import { byKey } from "../../prepare/drafts/work.ts";
import { footprint } from "../../state/revision.ts";
import type { RunContext } from "../context.ts";
import { diagnose } from "../diagnose.ts";
import { ObjectFailure, StepScope, TimedOut } from "../step-scope.ts";

export interface ScopeTerms {
  step: Step;
  undo: boolean;
  timeoutMs: number;
  /** The releases whose secrets must not show in a message. */
  drafts: Draft[];
}

/** Runs the body of an add-on's step, and turns whatever it fails on into one explained, masked error. */
export async function inScope(
  context: RunContext,
  { step, undo, timeoutMs, drafts }: ScopeTerms,
  body: (scope: StepScope) => Promise<void>,
): Promise<void> {
  const { addon = "" } = step;
  const secrets = { objects: drafts.flatMap(footprint), secrets: drafts.flatMap((draft) => draft.secrets) };
  const cluster = context.cluster.with({
    impersonate: context.options.impersonate?.(addon),
    onWarning: (message) => context.warn(masked(message, secrets)),
  });
  const scope = new StepScope(cluster, timeoutMs, {
    waiting: (message) => context.emit({ type: "step-waiting", step, undo, message: masked(message, secrets) }),
    note: (message) => context.emit({ type: "note", message: masked(message, secrets) }),
  });
  try {
    await scope.run(() => body(scope));
  } catch (cause) {
    if (![ObjectFailure, TimedOut, ApiError].some((type) => cause instanceof type)) throw cause;
    const message = masked(await diagnose(cluster, scope, cause), secrets);
    const webhook = /failed calling webhook "([^"]+)"/.exec(message)?.[1];
    const remedies = webhook
      ? [`Get the backend of the webhook ${webhook} running, or delete its webhook configuration for now.`]
      : [];
    throw new AddonctlError("step-failed", message, { addons: [addon], remedies, cause });
  }
}

export async function readLive(cluster: Cluster, objects: KubeObject[]): Promise<Map<string, KubeObject>> {
  const [discovery, ownKinds] = [await cluster.discovery(), kindsDefinedBy(objects)];
  // An earlier step's operator may have made a CRD, and objects of it, since the cluster was last asked.
  if (objects.some((object) => !discovery.exactly(object) && !ownKinds.has(groupKind(object))))
    await cluster.discovery({ refresh: true });
  const live = await Promise.all(objects.map((object) => cluster.get(refOf(object))));
  return byKey(live.filter((object) => object !== undefined));
}

/** A test for the manifests that all of the given releases share to the letter. */
export function sharedBy(releases: Pick<Draft, "objects">[]): (object: KubeObject) => boolean {
  const manifests = releases.map(({ objects }) => byKey(objects));
  return (object) =>
    manifests.length > 0 && manifests.every((each) => isDeepStrictEqual(each.get(keyOf(object)), object));
}
