import { isPrunable, isSecret, isStatefulSet, isWorkload } from "../../change/kinds.ts";
import type { Discovery } from "../../cluster/discovery.ts";
import { NAMESPACE } from "../../cluster/types.ts";
import {
  byKey,
  groupOf,
  isCrd,
  type KubeObject,
  keyOf,
  parseApi,
  RBAC_GROUP,
  SYSTEM_NAMESPACE,
} from "../../model/object.ts";
import { compareText } from "../../model/words.ts";
import type { RenderedStep } from "../../prepare/rendered-step.ts";
import { inventory } from "../../state/revision.ts";
import {
  type Access,
  accessForCrd,
  accessForObjects,
  accessOfRules,
  accessToGrant,
  resourceNamer,
} from "./needed-access.ts";

type ResourceNamer = (object: KubeObject) => string;

const objectsOf = ({ rendered, before }: RenderedStep): KubeObject[] => [rendered, ...before].flatMap(inventory);

/** What judging an add-on's health and drift needs. Listing Secrets would show all of them, so those are polled. */
function accessToRead(renderedStep: RenderedStep, resourceOf: ResourceNamer): Access[] {
  return objectsOf(renderedStep).flatMap((object) => {
    const { namespace, name } = object.metadata;
    const kind = { group: groupOf(object.apiVersion), resource: resourceOf(object) };
    const watching = isSecret(object) ? [] : ["list", "watch"].map((verb) => ({ verb, ...kind }));
    return [{ verb: "get", ...kind, namespace, name }, ...watching];
  });
}

/** What the checks before a step need, beyond reading its objects. */
function accessToCheck(renderedStep: RenderedStep, resourceOf: ResourceNamer): Access[] {
  // A hop that drops an API looks at who writes it, and an operator may have made that CRD itself.
  const provided = [renderedStep.rendered, ...renderedStep.before]
    .flatMap(({ release }) => release.provides ?? [])
    .filter((each) => each.includes("/"))
    .map(parseApi);
  return [
    ...objectsOf(renderedStep).flatMap((object) => (isCrd(object) ? accessForCrd(object, false) : [])),
    ...provided.map((type) => ({
      verb: "list",
      group: groupOf(type.apiVersion),
      resource: resourceOf({ ...type, metadata: { name: "" } }),
    })),
  ];
}

/** What carrying a step out and undoing it needs. */
function accessToWrite(renderedStep: RenderedStep, resourceOf: ResourceNamer): Access[] {
  const objects = objectsOf(renderedStep);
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
  return [...accessForObjects(renderedStep, resourceOf), ...beyond];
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

const CONTROLLER = "addonctl-controller";
const ALWAYS_THERE = /^(default|kube-system|kube-public|kube-node-lease|addonctl-system)$/;

/** The roles of each add-on, bound to its own service account or else to the controller's, beside what deploy/ grants. */
export function rolesFor(
  renderedSteps: RenderedStep[],
  discovery: Discovery | undefined,
  statusOnly: boolean,
): KubeObject[] {
  const resourceOf = resourceNamer(renderedSteps, discovery);
  const objects = [...new Set(renderedSteps.map(({ addon }) => addon))].sort(compareText).flatMap((addon) => {
    const steps = renderedSteps.filter((renderedStep) => renderedStep.addon === addon);
    const reading = grant(
      `addonctl:read:${addon}`,
      CONTROLLER,
      steps.flatMap((renderedStep) => accessToRead(renderedStep, resourceOf)),
    );
    if (statusOnly) return reading;
    const account = steps.at(-1)?.rendered.wish.serviceAccount;
    const acting: Access[] = account
      ? [{ verb: "impersonate", group: "", resource: "serviceaccounts", namespace: SYSTEM_NAMESPACE, name: account }]
      : [];
    return [
      ...(account
        ? [{ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: account, namespace: SYSTEM_NAMESPACE } }]
        : []),
      ...reading,
      ...grant(`addonctl:run:${addon}`, CONTROLLER, [
        ...acting,
        ...steps.flatMap((renderedStep) => accessToCheck(renderedStep, resourceOf)),
      ]),
      ...grant(
        `addonctl:write:${addon}`,
        account ?? CONTROLLER,
        steps.flatMap((renderedStep) => accessToWrite(renderedStep, resourceOf)),
      ),
    ];
  });
  // A Role needs its namespace, and making these here spares the controller the right to make any.
  const namespaces = objects
    .flatMap(({ metadata: { namespace } }) => (namespace && !ALWAYS_THERE.test(namespace) ? [namespace] : []))
    .map((name) => ({ ...NAMESPACE, metadata: { name } }));
  return [...byKey([...namespaces, ...objects]).values()];
}

/** A ClusterRole, and a Role in each namespace, with their bindings. */
function grant(name: string, account: string, accesses: Access[]): KubeObject[] {
  const namespaces = [...new Set(accesses.map(({ namespace = "" }) => namespace))].sort(compareText);
  return namespaces.flatMap((namespace) => {
    const [apiVersion, kind] = [`${RBAC_GROUP}/v1`, namespace ? "Role" : "ClusterRole"];
    const metadata = namespace ? { name, namespace } : { name };
    const rules = rulesOf(accesses.filter((access) => (access.namespace ?? "") === namespace));
    const subjects = [{ kind: "ServiceAccount", name: account, namespace: SYSTEM_NAMESPACE }];
    return [
      { apiVersion, kind, metadata, rules },
      {
        apiVersion,
        kind: `${kind}Binding`,
        metadata: { ...metadata },
        roleRef: { apiGroup: RBAC_GROUP, kind, name },
        subjects,
      },
    ];
  });
}

export type PolicyRule = Partial<
  Record<"apiGroups" | "resources" | "resourceNames" | "nonResourceURLs" | "verbs", string[]>
>;

/** The rules that allow the given accesses and no other, whatever their namespaces. */
export function rulesOf(accesses: Access[]): PolicyRule[] {
  const keyOf = ({ verb, group, resource }: Access): string => [verb, group, resource].join();
  const unnamed = new Set(accesses.filter(({ name }) => name === undefined).map(keyOf));
  const single = accesses
    .filter((access) => access.name === undefined || !unnamed.has(keyOf(access)))
    .map(({ verb, group = "", resource = "", name, path }): PolicyRule => {
      if (path) return { nonResourceURLs: [path], verbs: [verb] };
      return { apiGroups: [group], resources: [resource], ...(name && { resourceNames: [name] }), verbs: [verb] };
    });
  const merged = (["verbs", "resourceNames", "resources"] as const).reduce(mergedBy, single);
  return merged.sort((a, b) => compareText(JSON.stringify(a), JSON.stringify(b)));
}

/** Joins the rules that differ in one field only, which allows nothing that they did not. */
function mergedBy(rules: PolicyRule[], field: keyof PolicyRule): PolicyRule[] {
  const merged = new Map<string, PolicyRule>();
  for (const rule of rules) {
    const values = rule[field];
    const key = JSON.stringify({ ...rule, [field]: values !== undefined });
    const all = values && [...new Set([...(merged.get(key)?.[field] ?? []), ...values])].sort(compareText);
    merged.set(key, all ? { ...rule, [field]: all } : rule);
  }
  return [...merged.values()];
}
