import { isBuiltinNamespaced } from "../../model/builtin-apis.ts";
import { describeObject, groupKind, isMap, type KubeObject, type Untyped } from "../../model/object.ts";

const SERVER_METADATA = [
  ...["uid", "resourceVersion", "generation", "selfLink", "managedFields"],
  ...["creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds"],
];
const SERVER_ANNOTATIONS = [
  "kubectl.kubernetes.io/last-applied-configuration",
  "deployment.kubernetes.io/revision",
  "deprecated.daemonset.template.generation",
];

const isBuiltin = (object: KubeObject): boolean => isBuiltinNamespaced(object) !== undefined;

/** Drops what `kubectl get -o yaml` prints and nobody wrote. */
export function dropServerFields(object: KubeObject): void {
  const metadata: Untyped = object.metadata;
  const isExported = Boolean(metadata.uid || metadata.resourceVersion);
  // A custom resource without a status subresource takes its status from whoever writes it.
  if (isExported || isBuiltin(object)) delete object.status;
  // Owners are named by uid, and the garbage collector deletes an object whose owner is in another cluster.
  if (isExported) delete metadata.ownerReferences;
  for (const field of SERVER_METADATA) delete metadata[field];
  for (const annotation of SERVER_ANNOTATIONS) delete metadata.annotations?.[annotation];
}

/** Rewrites what kubectl accepts and server-side apply refuses or mishandles. Returns warnings. */
export function fitForServerSideApply(object: KubeObject): string[] {
  const type = groupKind(object);
  if (type === "/Secret") encodeStringData(object);
  // A controller fills these in, and would fight over them.
  if (type === "rbac.authorization.k8s.io/ClusterRole" && object.aggregationRule) delete object.rules;
  const repeats =
    type === "/Service"
      ? keepLast(object.spec, "ports", (port) => portName(port.port, port.protocol))
      : containersOf(object).flatMap(keepLastInContainer);
  return repeats.map((repeat) => `${describeObject(object)} repeats ${repeat}; the last one is used.`);
}

/** The server never removes a key that has only left `stringData`. */
function encodeStringData(secret: KubeObject): void {
  for (const [key, text] of Object.entries<string | null>(secret.stringData ?? {})) {
    secret.data = { ...secret.data, [key]: Buffer.from(text ?? "").toString("base64") };
  }
  delete secret.stringData;
}

function containersOf(object: KubeObject): Untyped[] {
  if (!isBuiltin(object)) return [];
  const pod = (object.spec?.jobTemplate ?? object).spec?.template?.spec ?? object.spec;
  return [pod?.initContainers, pod?.containers].flat().filter(isMap);
}

function keepLastInContainer(container: Untyped): string[] {
  return [
    ...keepLast(container, "env", ({ name }) => `the variable ${name}`),
    ...keepLast(container, "ports", (port) => portName(port.containerPort, port.protocol)),
  ].map((repeat) => `${repeat} in the container ${container.name}`);
}

const portName = (port: number, protocol?: string): string => `the port ${port}/${protocol || "TCP"}`;

function keepLast(parent: Untyped, field: string, nameOf: (item: Untyped) => string): string[] {
  const items: unknown = parent?.[field];
  if (!Array.isArray(items) || !items.every(isMap)) return [];
  const last = new Map(items.map((item) => [nameOf(item), item]));
  const isKept = (item: Untyped): boolean => last.get(nameOf(item)) === item;
  parent[field] = items.filter(isKept);
  return [...new Set(items.filter((item) => !isKept(item)).map(nameOf))];
}
