// Small valid objects. `namespace`, `labels` and `annotations` go to the metadata; a workload's other options to its spec.

/** Images that the sandbox's node treats in a certain way. */
export const images = {
  good: "example.com/app:1",
  unpullable: "example.com/app:unpullable",
  crashing: "example.com/app:crash",
  slow: (seconds) => `example.com/app:slow-${seconds}`,
};

export function object(apiVersion, kind, name, { namespace, labels, annotations, ...fields } = {}) {
  // Through JSON, which leaves out what is undefined.
  return JSON.parse(
    JSON.stringify({ apiVersion, kind, metadata: { name, namespace, labels, annotations }, ...fields }),
  );
}

export const namespace = (name, options = {}) => object("v1", "Namespace", name, options);
export const serviceAccount = (name, options = {}) => object("v1", "ServiceAccount", name, options);
export const configMap = (name, data = {}, options = {}) => object("v1", "ConfigMap", name, { data, ...options });
export const secret = (name, stringData = {}, options = {}) => object("v1", "Secret", name, { stringData, ...options });

function withSpec(apiVersion, kind, name, { namespace, labels, annotations, ...spec }) {
  return object(apiVersion, kind, name, { namespace, labels, annotations, spec });
}

export const service = (name, options = {}) =>
  withSpec("v1", "Service", name, { selector: { app: name }, ports: [{ port: 443 }], ...options });

const workload =
  (kind, defaults = {}) =>
  (name, { image = images.good, podLabels = { app: name }, ...options } = {}) =>
    withSpec("apps/v1", kind, name, {
      selector: { matchLabels: podLabels },
      template: { metadata: { labels: podLabels }, spec: { containers: [{ name: "main", image }] } },
      ...defaults,
      ...options,
    });

export const deployment = workload("Deployment");
export const daemonSet = workload("DaemonSet");
export const statefulSet = workload("StatefulSet", { serviceName: "headless" });

export const job = (name, { image = images.good, restartPolicy = "Never", ...options } = {}) =>
  withSpec("batch/v1", "Job", name, {
    backoffLimit: 0,
    template: { spec: { restartPolicy, containers: [{ name: "main", image }] } },
    ...options,
  });

/** `crd("Widget", {versions: ["v1beta1", "v1"]})` is widgets.example.com. The last version is stored, unless `storage` says. */
export function crd(kind, options = {}) {
  const { group = "example.com", versions = ["v1"], storage = versions.at(-1), scope = "Namespaced" } = options;
  const { schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true } } = options;
  const plural = `${kind.toLowerCase()}s`;
  return withSpec("apiextensions.k8s.io/v1", "CustomResourceDefinition", `${plural}.${group}`, {
    group,
    scope,
    names: { kind, plural },
    versions: versions.map((name) => ({
      name,
      served: true,
      storage: name === storage,
      schema: { openAPIV3Schema: schema },
    })),
  });
}
