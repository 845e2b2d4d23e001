import { isJob } from "../../change/kinds.ts";
import { MASK, type Redactor } from "../../change/secrets.ts";
import {
  describeObject,
  groupOf,
  isCrd,
  isMap,
  type KubeObject,
  listOf,
  podContainers,
  podImages,
  podTemplateOf,
  splitImage,
  type Untyped,
} from "../../model/object.ts";
import { counted, listed } from "../../model/words.ts";
import type { Redactors } from "./object.ts";
import { newPowers } from "./rbac.ts";

/** What a reviewer must not miss, gravest first, with its label. */
export const TOPICS = {
  replace: "Replaced",
  migration: "Migration",
  crd: "CRD",
  rbac: "RBAC",
  privilege: "Privilege",
  webhook: "Webhook",
  prune: "Deleted",
  job: "Job",
  image: "Image",
} as const;

export interface Highlight {
  topic: keyof typeof TOPICS;
  message: string;
}

export interface ObjectPair {
  before: KubeObject | undefined;
  after: KubeObject;
}

type Highlighter = (before: KubeObject | undefined, after: KubeObject) => string[];

const RULES: [Highlight["topic"], Highlighter][] = [
  ["migration", migrations],
  ["crd", crdVersions],
  ["rbac", newPowers],
  ["privilege", newPrivileges],
  ["webhook", newWebhooks],
];

export function highlightsOf(
  pairs: ObjectPair[],
  replaced: KubeObject[],
  pruned: KubeObject[],
  secrets: Redactors,
): Highlight[] {
  const about = (topic: Highlight["topic"], messages: string[]): Highlight[] =>
    [...new Set(messages)].map((message) => ({ topic, message }));
  const newCrds = pairs.filter(({ before, after }) => !before && isCrd(after)).map(({ after }) => crdSummary(after));
  const highlights = [
    ...about(
      "replace",
      replaced
        .filter((object) => !isJob(object))
        .map((object) => `${describeObject(object)} is deleted and recreated: an immutable field changes`),
    ),
    // Nearly every upgrade recreates its Jobs, and that must not bury a workload that goes down.
    ...about(
      "job",
      replaced.filter(isJob).map((job) => `${describeObject(job)} runs again`),
    ),
    ...RULES.flatMap(([topic, rule]) =>
      about(
        topic,
        pairs.flatMap(({ before, after }) =>
          rule(before, after).map((said) => `${describeObject(after)} ${secrets.to.text(said)}`),
        ),
      ),
    ),
    ...about("crd", newCrds.length > 0 ? [`${counted(newCrds.length, "new CRD")}: ${listed(newCrds)}`] : []),
    ...about("prune", pruned.length > 0 ? [listed(pruned.map(describeObject))] : []),
    ...about("image", changedImages(pairs, secrets)),
  ];
  const order = Object.keys(TOPICS);
  return highlights.sort((a, b) => order.indexOf(a.topic) - order.indexOf(b.topic));
}

function versionsOf(crd: KubeObject, flag?: "served" | "storage"): string[] {
  return listOf(crd.spec?.versions).flatMap((version) => (!flag || version[flag] ? [version.name] : []));
}

const without = (items: string[], others: string[]): string[] => items.filter((item) => !others.includes(item));
const saying = (start: string, items: string[]): string[] => (items.length > 0 ? [`${start} ${listed(items)}`] : []);
const crdSummary = (crd: KubeObject): string => `${crd.metadata.name} (${versionsOf(crd, "served").join(", ")})`;

function crdVersions(before: KubeObject | undefined, after: KubeObject): string[] {
  if (!before || !isCrd(after)) return [];
  const dropped = without(versionsOf(before), versionsOf(after));
  const [served, serves] = [versionsOf(before, "served"), versionsOf(after, "served")];
  const changes = [
    ...saying("drops", dropped),
    ...saying("stops serving", without(served, [...serves, ...dropped])),
    ...saying("adds", without(serves, served)),
  ];
  return changes.length > 0 ? [changes.join(", and ")] : [];
}

function migrations(before: KubeObject | undefined, after: KubeObject): string[] {
  if (!before || !isCrd(after)) return [];
  const [[stored], [stores]] = [versionsOf(before, "storage"), versionsOf(after, "storage")];
  const dropped = without(versionsOf(before), versionsOf(after));
  if (dropped.length > 0) return [`has any objects that are stored as ${listed(dropped)} rewritten as ${stores}`];
  return stored === stores ? [] : [`stores its objects as ${stores} in place of ${stored}`];
}

function newPrivileges(before: KubeObject | undefined, after: KubeObject): string[] {
  const privilegesOf = (object: KubeObject): string[] => {
    const spec = podTemplateOf(object)?.spec ?? {};
    return [
      ...podContainers(object).flatMap(({ name, securityContext }) => [
        ...(securityContext?.privileged ? [`a privileged container ${name}`] : []),
        ...listOf(securityContext?.capabilities?.add).map((capability) => `the capability ${capability}`),
      ]),
      ...["hostNetwork", "hostPID", "hostIPC"].filter((field) => spec[field]),
      ...listOf(spec.volumes).flatMap(({ hostPath }) => (hostPath ? [`the node's ${hostPath.path}`] : [])),
    ];
  };
  return saying("gets", without([...new Set(privilegesOf(after))], before ? privilegesOf(before) : []));
}

function newWebhooks(before: KubeObject | undefined, after: KubeObject): string[] {
  const converts = (crd?: KubeObject): boolean => crd?.spec?.conversion?.strategy === "Webhook";
  if (isCrd(after)) return converts(after) && !converts(before) ? ["is now converted by a webhook"] : [];
  if (groupOf(after.apiVersion) !== "admissionregistration.k8s.io") return [];
  if (after.kind.endsWith("Policy"))
    return before ? [] : [`is new, for ${listed(watched(after.spec?.matchConstraints?.resourceRules))}`];
  const blocks = (webhook: Untyped): boolean => webhook.failurePolicy !== "Ignore";
  return listOf(after.webhooks).flatMap((webhook) => {
    const old = listOf(before?.webhooks).find(({ name }) => name === webhook.name);
    const risk = "refuses requests while it is down";
    if (!old)
      return [`adds ${webhook.name} for ${listed(watched(webhook.rules))}${blocks(webhook) ? `, which ${risk}` : ""}`];
    return [
      ...saying(`extends ${webhook.name} to`, without(watched(webhook.rules), watched(old.rules))),
      ...(blocks(webhook) && !blocks(old) ? [`changes ${webhook.name}, which now ${risk}`] : []),
    ];
  });
}

function watched(rules: unknown): string[] {
  return [...new Set(listOf(rules).flatMap(({ resources }) => listOf(resources)))];
}

/** A line for each image that takes another's place, and for each that the add-on did not run before. */
function changedImages(pairs: ObjectPair[], secrets: Redactors): string[] {
  const containers = pairs.flatMap(({ before, after }) =>
    [...podImages(after)].map(([name, image]) => ({
      was: before && podImages(before).get(name),
      image,
      name,
      before,
      after,
    })),
  );
  const accounted = new Set(containers.flatMap(({ was, image }) => (was ? [was, image] : [])));
  return containers.flatMap(({ was, image, name, before, after }) => {
    if (was ? was === image : accounted.has(image)) return [];
    const shown = shownImage(after, name, secrets.to);
    return was && before
      ? describeMove(shownImage(before, name, secrets.from), shown)
      : `${withoutDigest(shown)} is new`;
  });
}

function shownImage(object: KubeObject, container: string, secrets: Redactor): string {
  const spec = secrets.value(object, ["spec"], object.spec);
  return (isMap(spec) ? podImages({ ...object, spec }).get(container) : undefined) ?? MASK;
}

function describeMove(was: string, image: string): string {
  const [from, to] = [splitImage(was), splitImage(image)];
  if (from.repository !== to.repository) return `${withoutDigest(was)} → ${withoutDigest(image)}`;
  return from.tag && to.tag && from.tag !== to.tag ? `${to.repository} ${from.tag} → ${to.tag}` : `${was} → ${image}`;
}

const withoutDigest = (image: string): string => (splitImage(image).tag ? image.replace(/@.*/, "") : image);
