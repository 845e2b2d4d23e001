// OLM's formats, small and valid. An operator named `widget` owns the CRD widgets.example.com.
import { crd, images } from "./objects.ts";

const PREFIX = "operators.operatorframework.io.bundle";

export const gvk = (kind, group = "example.com") => ({ group, version: "v1", kind });
export const kindOf = (name) => name[0].toUpperCase() + name.slice(1);
export const property = (type, value) => ({ type, value });

export function olmBundle(name, version, ...properties) {
  return {
    schema: "olm.bundle",
    name: `${name}.v${version}`,
    package: name,
    image: `example.com/${name}-bundle:${version.replace("+", "_")}`,
    properties: [property("olm.package", { packageName: name, version }), ...properties],
  };
}

/** `entries` maps each version to its edges, in which versions stand for bundles' names. */
export function olmChannel(name, channel, entries) {
  const named = (version) => version && `${name}.v${version}`;
  return {
    schema: "olm.channel",
    name: channel,
    package: name,
    entries: Object.entries(entries).map(([version, { replaces, skips, skipRange }]) => ({
      name: named(version),
      replaces: named(replaces),
      skips: skips?.map(named),
      skipRange,
    })),
  };
}

/** The documents of a package with one channel. An entry may also give its bundle's `properties`. */
export function olmPackage(name, entries = { "1.0.0": {} }) {
  return [
    { schema: "olm.package", name, defaultChannel: "stable" },
    olmChannel(name, "stable", entries),
    ...Object.entries(entries).map(([version, { properties = [] }]) => olmBundle(name, version, ...properties)),
  ];
}

export const rule = (resource) => ({ apiGroups: [""], resources: [resource], verbs: ["get"] });

export function webhookDefinition(name, type = "ValidatingAdmissionWebhook", fields = {}) {
  return {
    type,
    generateName: `check.${name}.example.com`,
    deploymentName: name,
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
    targetPort: 9443,
    webhookPath: "/check",
    rules: [{ apiGroups: ["example.com"], apiVersions: ["*"], resources: [`${name}s`], operations: ["CREATE"] }],
    ...fields,
  };
}

/** Options that are not named here go to the spec. */
export function csv(name, version, options = {}) {
  const { annotations, modes = ["AllNamespaces"], image = images.good, container, pod, ...spec } = options;
  const template = {
    metadata: { labels: { app: name } },
    spec: { serviceAccountName: name, containers: [{ name: "manager", image, ...container }], ...pod },
  };
  return {
    apiVersion: "operators.coreos.com/v1alpha1",
    kind: "ClusterServiceVersion",
    metadata: { name: `${name}.v${version}`, annotations },
    spec: {
      version,
      installModes: modes.map((type) => ({ type, supported: true })),
      customresourcedefinitions: { owned: [{ name: `${name}s.example.com`, version: "v1", kind: kindOf(name) }] },
      install: {
        strategy: "deployment",
        spec: {
          deployments: [{ name, label: { team: "a" }, spec: { selector: { matchLabels: { app: name } }, template } }],
          permissions: [{ serviceAccountName: name, rules: [rule("configmaps")] }],
          clusterPermissions: [{ serviceAccountName: name, rules: [rule("nodes")] }],
        },
      },
      ...spec,
    },
  };
}

/** A bundle's files for `writeTree`, below `<name>/<version>/` unless `at` says otherwise. */
export function bundleFiles(name, version, options = {}) {
  const { at = `${name}/${version}/`, channels = "stable", defaultChannel, ...rest } = options;
  const { shipped = [crd(kindOf(name))], files = {}, ...csvOptions } = rest;
  const annotations = {
    [`${PREFIX}.package.v1`]: name,
    [`${PREFIX}.channels.v1`]: channels,
    [`${PREFIX}.channel.default.v1`]: defaultChannel,
  };
  const all = {
    "manifests/operator.yml": csv(name, version, csvOptions),
    "manifests/shipped.yaml": shipped,
    "metadata/annotations.yaml": { annotations },
    ...files,
  };
  return Object.fromEntries(Object.entries(all).map(([path, content]) => [at + path, content]));
}
