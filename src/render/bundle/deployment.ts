import { posix } from "node:path";
import { canonicalJson } from "../../model/digest.ts";
import type { KubeObject } from "../../model/object.ts";
import type { Csv, CsvDeployment, Placement, PodSpec } from "./csv.ts";
import type { OperatorConfig } from "./settings.ts";

/** Where controller-runtime and the generic API server look for their certificates. */
const CERTIFICATE_MOUNTS = [
  { name: "apiservice-cert", mountPath: "/apiserver.local.config/certificates", stem: "apiserver" },
  { name: "webhook-cert", mountPath: "/tmp/k8s-webhook-server/serving-certs", stem: "tls" },
];

export function deploymentOf(
  csv: Csv,
  { name, label, spec }: CsvDeployment,
  { namespace, watched }: Placement,
  config: OperatorConfig,
): KubeObject {
  const annotations = {
    ...config.annotations,
    ...csv.metadata.annotations,
    ...spec.template.metadata?.annotations,
    "olm.operatorNamespace": namespace,
    "olm.targetNamespaces": watched.join(","),
  };
  const template = {
    ...spec.template,
    metadata: { ...spec.template.metadata, annotations },
    spec: configured(spec.template.spec, config),
  };
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name, namespace, labels: label, annotations: config.annotations ?? {} },
    spec: { ...spec, revisionHistoryLimit: 1, template },
  };
}

/** Merges as OLM merges a Subscription's `config`. */
function configured(pod: PodSpec, config: OperatorConfig): PodSpec {
  const byName = ({ name }: { name: string }): string => name;
  return {
    ...pod,
    containers: pod.containers.map((container) => ({
      ...container,
      env: merged(container.env, config.env, byName),
      envFrom: merged(container.envFrom, config.envFrom, canonicalJson),
      volumeMounts: merged(container.volumeMounts, config.volumeMounts, byName),
      resources: config.resources ?? container.resources,
    })),
    volumes: merged(pod.volumes, config.volumes, byName),
    tolerations: merged(pod.tolerations, config.tolerations, canonicalJson),
    nodeSelector: config.nodeSelector ?? pod.nodeSelector,
    affinity: config.affinity ? mergedAffinity(pod.affinity, config.affinity) : pod.affinity,
  };
}

/** Each kind of affinity is replaced whole. An empty override erases: one kind, or all of them. */
function mergedAffinity(own: object | undefined, override: object): object | undefined {
  const isEmpty = (value: unknown): boolean => Object.keys(value ?? {}).length === 0;
  const kinds = Object.entries({ ...own, ...override }).filter(([, rules]) => !isEmpty(rules));
  return isEmpty(override) || kinds.length === 0 ? undefined : Object.fromEntries(kinds);
}

/** An override keeps its place, since a variable may refer to those before it. */
function merged<T>(items: T[], overrides: T[] | undefined, keyOf: (item: T) => string): T[] {
  const byKey = new Map(overrides?.map((item) => [keyOf(item), item]));
  const present = new Set(items.map(keyOf));
  const added = [...byKey.values()].filter((item) => !present.has(keyOf(item)));
  return [...items.map((item) => byKey.get(keyOf(item)) ?? item), ...added];
}

/** Mounts the serving certificate in every container, in place of whatever the bundle mounts there. */
export function mountCertificate(deployment: KubeObject, secretName: string, fingerprint: string): void {
  const { metadata, spec } = deployment.spec.template;
  const pod: PodSpec = spec;
  const mountedNames = (): string[] =>
    [...pod.containers, ...(pod.initContainers ?? [])].flatMap(({ volumeMounts }) =>
      (volumeMounts ?? []).map(({ name }: { name: string }) => name),
    );
  const before = mountedNames();
  for (const container of pod.containers) {
    container.volumeMounts = [
      ...container.volumeMounts.filter((mount) =>
        CERTIFICATE_MOUNTS.every(({ mountPath }) => mountPath !== posix.resolve("/", mount.mountPath)),
      ),
      ...CERTIFICATE_MOUNTS.map(({ name, mountPath }) => ({ name, mountPath, readOnly: true })),
    ];
  }
  // A displaced volume names a Secret that cert-manager would have made, and the pod would wait for it for ever.
  const after = mountedNames();
  const ours = CERTIFICATE_MOUNTS.map(({ name, stem }) => ({
    name,
    secret: { secretName, items: ["crt", "key"].map((end) => ({ key: `tls.${end}`, path: `${stem}.${end}` })) },
  }));
  const kept = pod.volumes.filter(({ name }) => after.includes(name) || !before.includes(name));
  pod.volumes = merged<PodSpec["volumes"][number]>(kept, ours, ({ name }) => name);
  // Many operators read their certificate once, so a new one has to restart them.
  metadata.annotations["addonctl.dev/certificate"] = fingerprint;
}
