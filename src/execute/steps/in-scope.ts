import { isDeepStrictEqual } from "node:util";
import { kindsDefinedBy } from "../../change/kinds.ts";
import { type Redactor, redactor } from "../../change/secrets.ts";
import { ApiError } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { EVENT } from "../../cluster/types.ts";
import { podProblem } from "../../health/pod.ts";
import { formatDuration } from "../../model/duration.ts";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import { byKey, describeObject, groupKind, type KubeObject, keyOf, refOf } from "../../model/object.ts";
import type { Step } from "../../model/plan.ts";
import { compareText } from "../../model/words.ts";
import type { RenderedRevision } from "../../prepare/renderer.ts";
import type { RunContext } from "../context.ts";
import { podsOf } from "../objects/pods.ts";
import { type Blocker, ObjectFailure, StepScope, TimedOut } from "../step-scope.ts";

export interface ScopeTerms {
  step: Step;
  undo: boolean;
  timeoutMs: number;
  /** The releases whose secrets must not show in a message. */
  revisions: RenderedRevision[];
}

/** Runs the body of an add-on's step, and turns whatever it fails on into one explained, masked error. */
export async function inScope(
  context: RunContext,
  { step, undo, timeoutMs, revisions }: ScopeTerms,
  body: (scope: StepScope) => Promise<void>,
): Promise<void> {
  const { addon = "" } = step;
  const secrets = redactor(revisions);
  const cluster = context.cluster.with({
    impersonate: context.options.impersonate?.(addon),
    onWarning: (message) => context.warn(secrets.text(message)),
  });
  // What holds a step up may be an edit of a secret field.
  const withEdits = (): Redactor =>
    redactor(
      revisions,
      [...scope.blockers.values()].map(({ object }) => object),
    );
  const scope: StepScope = new StepScope(cluster, timeoutMs, {
    waiting: (message) => context.emit({ type: "step-waiting", step, undo, message: withEdits().text(message) }),
    note: (message) => context.emit({ type: "note", message: secrets.text(message) }),
  });
  try {
    await scope.run(() => body(scope));
  } catch (cause) {
    if (![ObjectFailure, TimedOut, ApiError].some((type) => cause instanceof type)) throw secrets.error(cause);
    const message = withEdits().text(await diagnose(cluster, scope, cause));
    const webhook = /failed calling webhook "([^"]+)"/.exec(message)?.[1];
    const remedies = webhook
      ? [`Get the backend of the webhook ${webhook} running, or delete its webhook configuration for now.`]
      : [];
    throw new AddonctlError("step-failed", message, { addons: [addon], remedies, cause: withEdits().error(cause) });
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
export function sharedBy(releases: Pick<RenderedRevision, "objects">[]): (object: KubeObject) => boolean {
  const manifests = releases.map(({ objects }) => byKey(objects));
  return (object) =>
    manifests.length > 0 && manifests.every((each) => isDeepStrictEqual(each.get(keyOf(object)), object));
}

const MOST = { objects: 4, pods: 2, events: 3 };

/** Which object a step failed on, and why: its pods' reasons and the last events. */
async function diagnose(cluster: Cluster, scope: StepScope, error: unknown): Promise<string> {
  const quick = cluster.with({ patienceMs: 3000 });
  if (error instanceof ObjectFailure) return error.cause instanceof ApiError ? headline(error) : explain(quick, error);
  if (!(error instanceof TimedOut)) return messageOf(error);
  const blockers = [...scope.blockers.values()];
  const explained = await Promise.all(blockers.slice(0, MOST.objects).map((blocker) => explain(quick, blocker)));
  const others = blockers.length > MOST.objects ? [`… and ${blockers.length - MOST.objects} more objects`] : [];
  return [`it was not healthy within ${formatDuration(scope.timeoutMs)}`, ...explained, ...others].join("\n");
}

const headline = ({ object, message }: Blocker): string => `${describeObject(object)}: ${message}`;

async function explain(cluster: Cluster, blocker: Blocker): Promise<string> {
  // The failure itself matters more than any trouble in looking into it.
  const pods = (await podsOf(cluster, blocker.object).catch(() => [])).filter(podProblem).slice(0, MOST.pods);
  const subjects = [...new Set([blocker.object, ...pods.slice(0, 1)])];
  const events = (await Promise.all(subjects.map((subject) => lastEvents(cluster, subject).catch(() => [])))).flat();
  const details = [...pods.map((pod) => `Pod ${pod.metadata.name}: ${podProblem(pod)}`), ...events];
  return [headline(blocker), ...details.map((line) => `  ${line}`)].join("\n");
}

async function lastEvents(
  cluster: Cluster,
  { kind, metadata: { namespace = "default", uid } }: KubeObject,
): Promise<string[]> {
  const events = uid ? await cluster.list(EVENT, { namespace, fieldSelector: `involvedObject.uid=${uid}` }) : [];
  const timeOf = (event: KubeObject): string => event.lastTimestamp ?? event.eventTime ?? "";
  const warnings = events.filter(({ type }) => type === "Warning");
  return (warnings.length > 0 ? warnings : events.slice(-1))
    .sort((a, b) => compareText(timeOf(a), timeOf(b)))
    .slice(-MOST.events)
    .map(({ reason, message }) => `Event of the ${kind}: ${reason}: ${message}`);
}
