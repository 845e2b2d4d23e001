import { isPrunable } from "../../change/kinds.ts";
import type { Discovery } from "../../cluster/discovery.ts";
import {
  groupKind,
  groupOf,
  isCrd,
  type KubeObject,
  RBAC_GROUP,
  SYSTEM_NAMESPACE,
  type Untyped,
} from "../../model/object.ts";
import { leavingObjects, type RenderedStep } from "../../prepare/rendered-step.ts";
import { inventory } from "../../state/revision.ts";

/** One thing that a user may or may not do, as a SelfSubjectAccessReview asks it. */
export interface Access {
  verb: string;
  group?: string;
  /** With its subresource, as in `addons/status`. */
  resource?: string;
  namespace?: string;
  name?: string;
  /** In place of a resource. */
  path?: string;
}

const each = (verbs: string[], rest: Omit<Access, "verb">): Access[] => verbs.map((verb) => ({ verb, ...rest }));

/** What any run needs, to keep its specs, revisions, journal and Lease. */
export const BOOKKEEPING: Access[] = [
  ...each(["get", "list", "create", "patch", "delete"], {
    group: "",
    resource: "secrets",
    namespace: SYSTEM_NAMESPACE,
  }),
  ...each(["get", "create", "update"], {
    group: "coordination.k8s.io",
    resource: "leases",
    namespace: SYSTEM_NAMESPACE,
  }),
  ...each(["get", "list", "create", "update", "delete"], { group: "addonctl.dev", resource: "addons" }),
  ...each(["get", "list", "create", "patch", "delete"], { group: "addonctl.dev", resource: "installplans" }),
  { verb: "update", group: "addonctl.dev", resource: "addons/status" },
  { verb: "patch", group: "addonctl.dev", resource: "installplans/status" },
  { verb: "get", group: "", resource: "namespaces" },
  { verb: "get", group: "apiextensions.k8s.io", resource: "customresourcedefinitions" },
];

/** Names the resource of a kind that the cluster serves, or that one of the steps defines. */
export function resourceNamer(
  renderedSteps: RenderedStep[],
  discovery: Discovery | undefined,
): (object: KubeObject) => string {
  const plurals = new Map(discovery?.all().map((resource) => [groupKind(resource), resource.plural]));
  for (const { spec } of renderedSteps.flatMap(({ rendered }) => rendered.objects.filter(isCrd)))
    plurals.set(`${spec.group}/${spec.names.kind}`, spec.names.plural);
  const guess = (kind: string): string =>
    `${kind
      .toLowerCase()
      .replace(/(ss|x|ch)$/, "$1e")
      .replace(/([^aeiou])y$/, "$1ie")
      .replace(/ts$/, "t")}s`;
  return (object) => plurals.get(groupKind(object)) ?? guess(object.kind);
}

/** What a step needs for its own objects, undoing it included. */
export function accessForObjects(
  { rendered, before }: RenderedStep,
  resourceOf: (object: KubeObject) => string,
): Access[] {
  const on = (object: KubeObject, verbs: string[]): Access[] => {
    const { namespace, name } = object.metadata;
    return each(verbs, { group: groupOf(object.apiVersion), resource: resourceOf(object), namespace, name });
  };
  const written = [...inventory(rendered), ...leavingObjects(before, rendered).filter(isPrunable)];
  return written.flatMap((object) => on(object, ["get", "create", "patch", ...(isPrunable(object) ? ["delete"] : [])]));
}

/** What checking and migrating a CRD's objects needs. */
export function accessForCrd({ metadata, spec }: KubeObject, migrates: boolean): Access[] {
  const status = {
    verb: "patch",
    group: "apiextensions.k8s.io",
    resource: "customresourcedefinitions/status",
    name: metadata.name,
  };
  return [
    ...each(migrates ? ["list", "patch"] : ["list"], { group: spec.group, resource: spec.names.plural }),
    ...(migrates ? [status] : []),
  ];
}

/** RBAC lets a user grant only what they hold themselves, unless they have this. Undefined if the object grants nothing. */
export function accessToGrant(object: KubeObject): Access | undefined {
  if (groupOf(object.apiVersion) !== RBAC_GROUP) return undefined;
  const { kind, name } = object.roleRef ?? { kind: object.kind, name: object.metadata.name };
  return {
    verb: object.roleRef ? "bind" : "escalate",
    group: RBAC_GROUP,
    resource: `${kind.toLowerCase()}s`,
    namespace: object.metadata.namespace,
    name,
  };
}

export function accessOfRules(rules: Untyped[] | null | undefined, namespace: string | undefined): Access[] {
  return (rules ?? []).flatMap(({ verbs, apiGroups, resources, resourceNames, nonResourceURLs }) => {
    const names: (string | undefined)[] = resourceNames?.length ? resourceNames : [undefined];
    const targets: Omit<Access, "verb">[] = [
      ...(nonResourceURLs ?? []).map((path: string) => ({ path })),
      ...(apiGroups ?? []).flatMap((group: string) =>
        (resources ?? []).flatMap((resource: string) => names.map((name) => ({ group, resource, namespace, name }))),
      ),
    ];
    return targets.flatMap((target) => each(verbs ?? [], target));
  });
}
