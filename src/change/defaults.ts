// What the API server makes of a manifest: it fills in defaults, and respells quantities.
import { isDeepStrictEqual } from "node:util";
import { isMap, splitImage, type Untyped } from "../model/object.ts";

const POD = "(^|\\.)spec";
const CONTAINER = "\\.(init)?[cC]ontainers";

/** By the names on the way to a field, without list items. A function is given the map that holds the field. */
const DEFAULTS: [string, unknown | ((parent: Untyped) => unknown)][] = [
  ["(^|\\.)metadata\\.creationTimestamp", null],
  [`${POD}\\.dnsPolicy`, "ClusterFirst"],
  [`${POD}\\.restartPolicy`, "Always"],
  [`${POD}\\.schedulerName`, "default-scheduler"],
  [`${POD}\\.securityContext`, {}],
  [`${POD}\\.terminationGracePeriodSeconds`, 30],
  [`${POD}\\.serviceAccount`, (pod: Untyped) => pod.serviceAccountName],
  [`${CONTAINER}\\.imagePullPolicy`, pullPolicyOf],
  [`${CONTAINER}\\.resources`, {}],
  [`${CONTAINER}\\.terminationMessagePath`, "/dev/termination-log"],
  [`${CONTAINER}\\.terminationMessagePolicy`, "File"],
  ["\\.ports\\.protocol", "TCP"],
  ["Probe\\.(timeoutSeconds|successThreshold)", 1],
  ["Probe\\.periodSeconds", 10],
  ["Probe\\.failureThreshold", 3],
  ["\\.httpGet\\.scheme", "HTTP"],
  ["\\.httpGet\\.path", "/"],
  ["\\.(grpc\\.service|hostPath\\.type)", ""],
  ["\\.fieldRef\\.apiVersion", "v1"],
  ["\\.resourceFieldRef\\.divisor", "0"],
  ["\\.volumes\\.\\w+\\.defaultMode", 0o644],
  ["\\.serviceAccountToken\\.expirationSeconds", 3600],
  ["^spec\\.replicas", 1],
  ["^spec\\.revisionHistoryLimit", 10],
  ["^spec\\.progressDeadlineSeconds", 600],
  ["^spec\\.(strategy|updateStrategy)\\.type", "RollingUpdate"],
  ["^spec\\.strategy\\.rollingUpdate\\.max(Surge|Unavailable)", "25%"],
  ["^spec\\.updateStrategy\\.rollingUpdate\\.(maxSurge|partition)", 0],
  ["^spec\\.updateStrategy\\.rollingUpdate\\.maxUnavailable", 1],
  ["^spec\\.podManagementPolicy", "OrderedReady"],
  ["^spec\\.persistentVolumeClaimRetentionPolicy\\.\\w+", "Retain"],
  ["\\.volumeClaimTemplates\\.apiVersion", "v1"],
  ["\\.volumeClaimTemplates\\.kind", "PersistentVolumeClaim"],
  ["\\.volumeClaimTemplates\\.status\\.phase", "Pending"],
  [`${POD}\\.volumeMode`, "Filesystem"],
  ["^spec\\.concurrencyPolicy", "Allow"],
  ["^spec\\.(suspend|podInfoOnMount|requiresRepublish|seLinuxMount|storageCapacity)", false],
  ["^spec\\.successfulJobsHistoryLimit", 3],
  ["^spec\\.(failedJobsHistoryLimit|minReplicas)", 1],
  ["^spec\\.type", "ClusterIP"],
  ["^spec\\.sessionAffinity", "None"],
  ["^spec\\.(internal|external)TrafficPolicy", "Cluster"],
  ["^spec\\.ipFamilyPolicy", "SingleStack"],
  ["^spec\\.(allocateLoadBalancerNodePorts|attachRequired)", true],
  ["^spec\\.ports\\.targetPort", (port: Untyped) => port.port],
  ["^spec\\.fsGroupPolicy", "ReadWriteOnceWithFSType"],
  ["^spec\\.volumeLifecycleModes", ["Persistent"]],
  ["^type", "Opaque"],
  ["^preemptionPolicy", "PreemptLowerPriority"],
  ["^reclaimPolicy", "Delete"],
  ["^volumeBindingMode", "Immediate"],
  ["^(subjects|roleRef)\\.apiGroup", "rbac.authorization.k8s.io"],
  ["^(webhooks|spec)\\.failurePolicy", "Fail"],
  ["^(webhooks|spec\\.match\\w+)\\.matchPolicy", "Equivalent"],
  ["^(webhooks|spec\\.match\\w+)\\.(namespace|object)Selector", {}],
  ["^webhooks\\.reinvocationPolicy", "Never"],
  ["^webhooks\\.timeoutSeconds", 10],
  ["^(webhooks\\.rules|spec\\.match\\w+\\.\\w+Rules)\\.scope", "*"],
  ["\\.service\\.port", 443],
];
const PATTERNS = DEFAULTS.map(([path, value]) => ({ pattern: new RegExp(`${path}$`), value }));

function pullPolicyOf({ image = "" }: Untyped): string {
  const { tag = image.includes("@") ? "" : "latest" } = splitImage(image);
  return tag === "latest" ? "Always" : "IfNotPresent";
}

/** A value of a built-in kind without what the server would fill in anyway. Undefined if that is all of it. */
export function withoutDefaults(value: unknown, names: string[], parent?: Untyped): unknown {
  const path = names.join(".");
  const isDefault = PATTERNS.some(
    ({ pattern, value: usual }) =>
      pattern.test(path) && isDeepStrictEqual(value, typeof usual === "function" ? usual(parent ?? {}) : usual),
  );
  if (isDefault) return undefined;
  if (Array.isArray(value)) return value.map((item) => (isMap(item) ? (withoutDefaults(item, names) ?? {}) : item));
  if (!isMap(value) || Object.keys(value).length === 0) return value;
  const rest = Object.entries(value).flatMap(([key, each]) => {
    const kept = withoutDefaults(each, [...names, key], value);
    return kept === undefined ? [] : [[key, kept]];
  });
  // These say something by being there, even with nothing but defaults in them.
  const isChoice = /\.volumes\.\w+$|Probe(\.\w+)?$/.test(path);
  return rest.length > 0 || isChoice ? Object.fromEntries(rest) : undefined;
}

const QUANTITY = /^([+-]?[\d.]+(?:[eE][+-]?\d+)?)(?:([numkMGTPE])|([KMGTPE])i)?$/;
const QUANTITY_FIELD = /(^|\.)((requests|limits|hard|capacity|podFixed)\..+|sizeLimit|divisor|averageValue)$/;

/** Of a quantity such as `10Gi`, `250m` or `5e9`. NaN for anything else. */
export function amountOf(quantity: unknown): number {
  const [, number, decimal, binary] = QUANTITY.exec(String(quantity)) ?? [];
  const scale = binary ? 1024 ** ("KMGTPE".indexOf(binary) + 1) : 1000 ** ("num_kMGTPE".indexOf(decimal ?? "_") - 3);
  return Number((Number(number) * scale).toPrecision(15));
}

/** Whether two scalars mean the same at a field, as `1024Mi` and `1Gi` do among a container's limits. */
export function meansTheSame(a: unknown, b: unknown, names: string[]): boolean {
  return a === b || (QUANTITY_FIELD.test(names.join(".")) && amountOf(a) === amountOf(b));
}
