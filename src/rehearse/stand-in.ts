import { createHmac, randomBytes } from "node:crypto";
import { isCustomResource, isJob, isSecret, isService } from "../change/kinds.ts";
import type { FieldPart } from "../change/secret-fields.ts";
import type { Redactor } from "../change/secrets.ts";
import { isCrd, isMap, type KubeObject, LAST_APPLIED, type Untyped } from "../model/object.ts";

/** Where any text is valid. Elsewhere, replacing what only looks like a secret could make the server refuse an object. */
const FREE_TEXT = new Set(["data", "annotations", "env", "args", "command"]);
const MEANINGFUL_ON_A_SECRET = /^(addonctl\.dev|(meta\.)?helm\.sh|kubernetes\.io)\//;
const READ_ANNOTATION = /(addonctl\.dev|helm\.sh|kubernetes\.io)\//;

/**
 * Gives a function that makes an object fit for a sandbox: with no secret in it, and nothing that leads off this
 * machine. Equal secrets get equal stand-ins, so the API server still sees which of them change.
 */
export function standIns(secrets: Redactor): (object: KubeObject) => KubeObject {
  const key = randomBytes(32);
  const hidden = (text: string): string => `hidden${createHmac("sha256", key).update(text).digest("hex").slice(0, 16)}`;

  return (original) => {
    const withoutSecrets = (text: string, path: FieldPart[]): string => {
      // The API server and addonctl read these.
      const isRead = path.at(-2) === "annotations" && READ_ANNOTATION.test(String(path.at(-1)));
      return !isRead && secrets.isSecret(original, path) ? hidden(text) : secrets.copies(text, hidden);
    };
    const isFreeForm = isCrd(original) || isCustomResource(original) || isSecret(original);
    const object = isFreeForm ? structuredClone(original) : inFreeText(original, withoutSecrets, false, []);
    delete object.metadata.annotations?.[LAST_APPLIED];
    if (isSecret(object)) empty(object, hidden);
    if (isCrd(object)) delete object.spec?.conversion;
    if (isService(object) && object.spec) readdress(object.spec);
    return object;
  };
}

function inFreeText(
  value: Untyped,
  change: (text: string, path: FieldPart[]) => string,
  isFree: boolean,
  path: FieldPart[],
): Untyped {
  if (typeof value === "string") return isFree ? change(value, path) : value;
  if (Array.isArray(value))
    return value.map((item) => inFreeText(item, change, isFree, [...path, { name: item?.name }]));
  if (!isMap(value)) return value;
  const isFreeBelow = (name: string): boolean =>
    (isFree && !["name", "valueFrom"].includes(name)) || FREE_TEXT.has(name);
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, inFreeText(item, change, isFreeBelow(name), [...path, name])]),
  );
}

function empty({ data = {}, metadata: { annotations = {} } }: KubeObject, hidden: (text: string) => string): void {
  for (const name in data) {
    // JSON, which a pull secret has to be.
    if (data[name]) data[name] = btoa(JSON.stringify({ standIn: hidden(String(data[name])) }));
  }
  // Several installers keep a copy of the whole object in an annotation.
  for (const name in annotations) if (!MEANINGFUL_ON_A_SECRET.test(name)) delete annotations[name];
}

/** The sandbox has one address range of its own, and its API server would call an aggregated API's external name. */
function readdress(spec: Untyped): void {
  if (spec.clusterIP !== "None") delete spec.clusterIP;
  for (const field of ["clusterIPs", "ipFamilies", "ipFamilyPolicy"]) delete spec[field];
  if (spec.externalName) spec.externalName = "rehearsal.invalid";
}

/** A live object as it can be created anew. Its owners are not copied, and nothing runs that would finalize it. */
export function asNew({ metadata, status: _status, ...rest }: KubeObject): KubeObject {
  const { name, namespace, labels, annotations } = metadata;
  const object = structuredClone({ ...rest, metadata: { name, namespace, labels, annotations } }) as KubeObject;
  if (isJob(object) && !object.spec.manualSelector) {
    // These hold the old Job's uid.
    delete object.spec.selector;
    for (const label of ["controller-uid", "batch.kubernetes.io/controller-uid"]) {
      delete object.spec.template?.metadata?.labels?.[label];
    }
  }
  return object;
}
