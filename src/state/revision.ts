import { gunzipSync, gzipSync } from "node:zlib";
import * as z from "zod";
import type { Cluster } from "../cluster/cluster.ts";
import { SECRET } from "../cluster/types.ts";
import { addonSpecSchema } from "../model/addon.ts";
import { digestOf } from "../model/digest.ts";
import type { AddonctlError } from "../model/errors.ts";
import { health, values } from "../model/fields.ts";
import { type KubeObject, type ObjectRef, SYSTEM_NAMESPACE } from "../model/object.ts";
import { releaseFactsSchema } from "../model/package.ts";
import { stepFields } from "../model/plan.ts";
import { renderSettingsSchema } from "../model/render-settings.ts";
import type { Hook } from "../model/rendering.ts";
import type { FoundSecrets } from "../model/secrets.ts";
import { damagedRevision, laterFormat } from "./damage.ts";

const FORMAT = 1;
/** A Secret holds 1 MiB, and the request that writes it carries base64. */
const PART_BYTES = 700 * 1024;

const REVISION_OF_LABEL = "addonctl.dev/revision-of";
const STATE_LABEL = "addonctl.dev/state";
const PART_OF_LABEL = "addonctl.dev/part-of";
const RUN_ANNOTATION = "addonctl.dev/run";
const STEP_ANNOTATION = "addonctl.dev/step";
const REPAIR_ANNOTATION = "addonctl.dev/repair";
const HOOKS_ANNOTATION = "addonctl.dev/hooks-started";

/**
 * A revision is written as `pending` before its step touches anything, and changing that one label commits the step. So
 * whatever is in the cluster is always named by the newest `deployed` revision, or by a `pending` or `failed` one above it.
 */
const stateSchema = z.enum(["pending", "deployed", "failed", "undone"]);
export type RevisionState = z.infer<typeof stateSchema>;

const headerSchema = z.object({
  action: stepFields.shape.action,
  createdAt: z.string(),
  /** Absent: the package has the add-on's name. */
  package: z.string().optional(),
  release: releaseFactsSchema,
  followsKubernetes: z.boolean().optional(),
  origin: z.string().optional(),
  /** The signature of that catalog was checked. */
  signed: z.boolean().optional(),
  /** A digest of the public key that it was checked against. The first release stored none. */
  signingKey: z.string().optional(),
  namespace: z.string(),
  health,
  /** Its release's or its package's. */
  timeout: z.string().optional(),
  wish: addonSpecSchema,
  automatic: z.boolean(),
  sourceDigest: z.string(),
  inputDigest: z.string(),
  renderedAsUpgrade: z.boolean(),
  renewAt: z.string().optional(),
  ...renderSettingsSchema.shape,
  /** The first release stored none, and left Helm's record of what it adopted in place. */
  packaging: addonSpecSchema.shape.packaging,
  /** What a chart saw as `.Release.Revision`. It goes on from the Helm release's that was adopted. */
  helmRevision: z.int().optional(),
  lookedUp: z.array(z.string()).optional(),
  /** It took over what was running. `spec` is the Addon's before that, if there was one. */
  adopted: z.object({ spec: addonSpecSchema.optional() }).optional(),
  givesBack: z.boolean().optional(),
  /** Its objects are those that were found, which rendering the release need not give. */
  asFound: z.boolean().optional(),
  /** What the first release kept of a Helm release that it adopted. The Addon's own settings go over it. */
  inherited: z.object({ releaseName: z.string(), values, secrets: z.array(z.string()) }).optional(),
  /** The revision that was current when this one began. */
  previous: z.int().optional(),
  /** The last one up to `previous` that was no repair. It outlives the repairs in between. */
  previousRelease: z.int().optional(),
  overwritten: z
    .array(z.object({ object: z.string(), field: z.string(), value: z.unknown(), secret: z.boolean().optional() }))
    .optional(),
});
export type RevisionHeader = z.infer<typeof headerSchema>;

/** What a step found of the add-on's own objects, where it may write or delete them. */
export interface PriorState {
  /** As they were. An object is left out where its stored manifest says as much. */
  objects: KubeObject[];
  absent: ObjectRef[];
  /** What a rollback applies in place of a stored manifest, since it keeps or restores edits. */
  applied?: KubeObject[];
  /** The revisions that an earlier run had left half done. Undoing the step takes them back too. */
  halfDone?: number[];
}

export interface RevisionBody extends FoundSecrets {
  objects: KubeObject[];
  hooks: Hook[];
  /** Objects that were there before the step and were not this add-on's, as they were. Undoing puts them back. */
  found: KubeObject[];
  /** The first release stored none. */
  prior?: PriorState;
}

/** What a revision's labels and annotations say, which is enough to list it. */
export interface RevisionEntry {
  addon: string;
  number: number;
  state: RevisionState;
  run: number;
  step: string;
  /** It only corrected drift. */
  isRepair?: boolean;
  /** The hooks and other Jobs that its step has started, as in `Job shop/migrate`. */
  hooksStarted?: string[];
}

export type Revision = RevisionEntry & RevisionHeader & RevisionBody;

export function secretOf({ addon, number }: { addon: string; number: number }, part = 0): ObjectRef {
  return { ...SECRET, namespace: SYSTEM_NAMESPACE, name: `${addon}.v${number}${part ? `.part${part}` : ""}` };
}

/** Oldest first. */
export async function listRevisions(cluster: Cluster): Promise<RevisionEntry[]> {
  const options = { namespace: SYSTEM_NAMESPACE, labelSelector: REVISION_OF_LABEL, metadataOnly: true, pageSize: 1000 };
  const entries = (await cluster.list(SECRET, options)).flatMap(
    ({ metadata: { name, labels = {}, annotations = {} } }) => {
      const entry = {
        addon: labels[REVISION_OF_LABEL] ?? "",
        number: Number(/\.v(\d+)$/.exec(name)?.[1]),
        state: stateSchema.safeParse(labels[STATE_LABEL]).data ?? "pending",
        run: Number(annotations[RUN_ANNOTATION]) || 0,
        step: annotations[STEP_ANNOTATION] ?? "",
        isRepair: annotations[REPAIR_ANNOTATION] === "true",
        hooksStarted: annotations[HOOKS_ANNOTATION]?.split(",") ?? [],
      };
      // Someone's copy of a revision has its labels too.
      return secretOf(entry).name === name ? [entry] : [];
    },
  );
  return entries.sort((a, b) => a.number - b.number);
}

export async function readRevision(cluster: Cluster, entry: RevisionEntry): Promise<Revision> {
  const damaged = (problem: string): AddonctlError => damagedRevision(entry, problem);
  const readPart = async (part: number): Promise<Record<string, string>> => {
    const secret = await cluster.get(secretOf(entry, part));
    if (!secret) throw damaged(`the Secret ${secretOf(entry, part).name} is missing`);
    return secret.data ?? {};
  };
  const head = await readPart(0);
  const field = (name: string): string => Buffer.from(head[name] ?? "", "base64").toString();
  if (Number(field("format")) > FORMAT) throw laterFormat(`Revision ${entry.number} of ${entry.addon}`);
  const parts = [head];
  while (parts.length < Number(field("parts"))) parts.push(await readPart(parts.length));
  const packed = Buffer.concat(parts.map(({ content = "" }) => Buffer.from(content, "base64")));
  if (digestOf(packed) !== field("digest")) throw damaged("its content does not match its digest");
  try {
    const { header, body } = JSON.parse(gunzipSync(packed).toString());
    return { ...body, ...headerSchema.parse(header), ...entry };
  } catch {
    throw damaged("its content cannot be read");
  }
}

/** The first part goes last, so a revision that is listed is whole. */
export async function writeRevision(cluster: Cluster, revision: Revision): Promise<void> {
  const { objects, hooks, found, prior, secrets, secretFields } = revision;
  const content = {
    header: headerSchema.parse(revision),
    body: { objects, hooks, found, prior, secrets, secretFields },
  };
  const packed = gzipSync(JSON.stringify(content), { level: 3 });
  const parts = Math.ceil(packed.length / PART_BYTES);
  const encoded = (text: unknown): string => Buffer.from(String(text)).toString("base64");
  for (let part = parts - 1; part >= 0; part--) {
    const { name, namespace } = secretOf(revision, part);
    const data = { content: packed.subarray(part * PART_BYTES, (part + 1) * PART_BYTES).toString("base64") };
    const secret: KubeObject = { ...SECRET, type: "addonctl.dev/revision", metadata: { name, namespace }, data };
    if (part > 0) secret.metadata.labels = { [PART_OF_LABEL]: revision.addon };
    else {
      secret.metadata.labels = { [REVISION_OF_LABEL]: revision.addon, [STATE_LABEL]: revision.state };
      secret.metadata.annotations = { [RUN_ANNOTATION]: String(revision.run), [STEP_ANNOTATION]: revision.step };
      if (revision.isRepair) secret.metadata.annotations[REPAIR_ANNOTATION] = "true";
      Object.assign(data, { format: encoded(FORMAT), parts: encoded(parts), digest: encoded(digestOf(packed)) });
    }
    await cluster.apply(secret, { metadataOnly: true });
  }
}

export async function markRevision(cluster: Cluster, entry: RevisionEntry, state: RevisionState): Promise<void> {
  await cluster.patch(secretOf(entry), { metadata: { labels: { [STATE_LABEL]: state } } }, { metadataOnly: true });
  entry.state = state;
}

/** To await before a hook starts, since it may have deleted itself by the time that its step is undone. */
export async function markHookStarted(cluster: Cluster, entry: RevisionEntry, hook: string): Promise<void> {
  const started = [...new Set([...(entry.hooksStarted ?? []), hook])];
  const annotations = { [HOOKS_ANNOTATION]: started.join(",") };
  await cluster.patch(secretOf(entry), { metadata: { annotations } }, { metadataOnly: true });
  entry.hooksStarted = started;
}

export async function deleteRevision(cluster: Cluster, entry: RevisionEntry): Promise<void> {
  await cluster.delete(secretOf(entry));
  for (let part = 1; await cluster.get(secretOf(entry, part), { metadataOnly: true }); part++) {
    await cluster.delete(secretOf(entry, part));
  }
}

/** Everything that a revision may have put in the cluster. */
export function inventory({ objects, hooks }: Pick<RevisionBody, "objects" | "hooks">): KubeObject[] {
  return [...objects, ...hooks.map(({ object }) => object)];
}
