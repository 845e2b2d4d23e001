import { isPrunable, isSecret, isStatefulSet, isWorkload } from "../../change/kinds.ts";
import { groupOf, isCrd, type KubeObject, keyOf } from "../../model/object.ts";
import {
  type Access,
  accessForCrd,
  accessForObjects,
  accessOfRules,
  accessToGrant,
} from "../../prepare/checks/needed-access.ts";
import { byKey, type Work } from "../../prepare/drafts/work.ts";
import { footprint } from "../../state/revision.ts";

type ResourceNamer = (object: KubeObject) => string;

const objectsOf = ({ draft, before }: Work): KubeObject[] => [draft, ...before].flatMap(footprint);

/** What judging an add-on's health and drift needs. Listing Secrets would show all of them, so those are polled. */
export function accessToRead(work: Work, resourceOf: ResourceNamer): Access[] {
  return objectsOf(work).flatMap((object) => {
    const { namespace, name } = object.metadata;
    const kind = { group: groupOf(object.apiVersion), resource: resourceOf(object) };
    const watching = isSecret(object) ? [] : ["list", "watch"].map((verb) => ({ verb, ...kind }));
    return [{ verb: "get", ...kind, namespace, name }, ...watching];
  });
}

/** What the checks before a step need, beyond reading its objects. */
export function accessToCheck(work: Work): Access[] {
  return objectsOf(work).flatMap((object) => (isCrd(object) ? accessForCrd(object, false) : []));
}

/** What carrying a step out and undoing it needs. */
export function accessToWrite(work: Work, resourceOf: ResourceNamer): Access[] {
  const objects = objectsOf(work);
  const own = byKey(objects);
  const beyond = objects.flatMap((object): Access[] => {
    const { namespace, name } = object.metadata;
    const itself = { group: groupOf(object.apiVersion), resource: resourceOf(object), namespace, name };
    const inNamespace = (verb: string, resource: string): Access => ({ verb, group: "", resource, namespace });
    return [
      ...["get", "watch", ...(isPrunable(object) ? [] : ["patch"])].map((verb) => ({ verb, ...itself })),
      ...(namespace ? [{ verb: "get", group: "", resource: "namespaces", name: namespace }] : []),
      ...(isCrd(object) ? accessForCrd(object, true) : []),
      // To say why a rollout is stuck, and to replace the pod that a StatefulSet would wait for.
      ...(isWorkload(object) ? [inNamespace("list", "pods"), inNamespace("list", "events")] : []),
      ...(isStatefulSet(object) ? [inNamespace("delete", "pods"), inNamespace("list", "persistentvolumeclaims")] : []),
      ...accessToPassOn(object, own),
    ];
  });
  return [...accessForObjects(work, resourceOf), ...beyond];
}

/** Holding a role's own rules is enough to grant it. `escalate` would let its holder write any rule into it. */
function accessToPassOn(object: KubeObject, own: Map<string, KubeObject>): Access[] {
  const shortcut = accessToGrant(object);
  if (!shortcut) return [];
  const { apiVersion, roleRef, metadata } = object;
  const namespace = roleRef?.kind === "Role" ? metadata.namespace : undefined;
  const role = roleRef ? own.get(keyOf({ apiVersion, kind: roleRef.kind, name: roleRef.name, namespace })) : object;
  return role && !role.aggregationRule ? accessOfRules(role.rules, metadata.namespace) : [shortcut];
}
