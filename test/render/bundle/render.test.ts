import { X509Certificate } from "node:crypto";
import { describe, expect, test } from "vitest";
import { describeObject } from "../../../src/model/object.ts";
import { renderBundle } from "../../../src/render/bundle/render.ts";
import { writeTree } from "../../support/files.ts";
import { configMap, crd, images, object, service, serviceAccount } from "../../support/objects.ts";
import { bundleFiles, csv, gvk, rule, webhookDefinition } from "../../support/olm.ts";

const now = new Date("2030-01-01T00:00:00Z");
const ALL_MODES = ["AllNamespaces", "OwnNamespace", "SingleNamespace", "MultiNamespace"];
const withWebhook = { webhookdefinitions: [webhookDefinition("widget")] };

async function render(options = {}, input = {}) {
  const directory = writeTree(bundleFiles("widget", "1.0.0", { at: "", ...options }));
  const result = await renderBundle(directory, { name: "widget", namespace: "ops", values: {}, now, ...input });
  const find = (kind) => result.objects.find((each) => each.kind === kind);
  return { ...result, find, names: result.objects.map(describeObject), pod: find("Deployment").spec.template };
}

describe("the operator", () => {
  test("watching all namespaces has its permissions made cluster-wide", async () => {
    const { objects, warnings, renewAt } = await render({ annotations: { certified: false } });
    const rbac = { apiVersion: "rbac.authorization.k8s.io/v1", metadata: { name: "addonctl:widget:widget" } };
    const annotations = { certified: "false", "olm.operatorNamespace": "ops", "olm.targetNamespaces": "" };
    expect({ objects, warnings, renewAt }).toEqual({
      warnings: [],
      objects: [
        serviceAccount("widget", { namespace: "ops" }),
        {
          ...rbac,
          kind: "ClusterRole",
          rules: [rule("nodes"), rule("configmaps"), { ...rule("namespaces"), verbs: ["get", "list", "watch"] }],
        },
        {
          ...rbac,
          kind: "ClusterRoleBinding",
          roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "addonctl:widget:widget" },
          subjects: [{ kind: "ServiceAccount", name: "widget", namespace: "ops" }],
        },
        crd("Widget"),
        object("apps/v1", "Deployment", "widget", {
          namespace: "ops",
          labels: { team: "a" },
          spec: {
            revisionHistoryLimit: 1,
            selector: { matchLabels: { app: "widget" } },
            template: {
              metadata: { labels: { app: "widget" }, annotations },
              spec: { serviceAccountName: "widget", containers: [{ name: "manager", image: images.good }] },
            },
          },
        }),
      ],
    });
  });

  test.each([
    [["OwnNamespace"], undefined, "ops", ["ops"]],
    [ALL_MODES, ["shop"], "shop", ["ops", "shop"]],
    [ALL_MODES, ["shop", "bank", "shop"], "bank,shop", ["ops", "bank", "shop"]],
  ])("with the modes %j, watching %j", async (modes, watchNamespaces, targets, namespaces) => {
    const { objects, pod, find } = await render({ modes, ...withWebhook }, { values: { watchNamespaces } });
    const roles = objects.filter(({ kind, metadata }) => kind === "Role" && metadata.name === "addonctl:widget:widget");
    expect(roles.map(({ metadata, rules }) => [metadata.namespace, rules])).toEqual(
      namespaces.map((namespace) => [namespace, [rule("configmaps")]]),
    );
    expect(find("ClusterRole").rules).toEqual([rule("nodes")]);
    expect(pod.metadata.annotations["olm.targetNamespaces"]).toBe(targets);
    expect(find("ValidatingWebhookConfiguration").webhooks[0].namespaceSelector).toEqual({
      matchExpressions: [{ key: "kubernetes.io/metadata.name", operator: "In", values: targets.split(",") }],
    });
  });

  test.each([
    [["SingleNamespace"], {}, "widget.v1.0.0 must be told which namespaces to watch; it supports SingleNamespace"],
    [["OwnNamespace"], { watchNamespaces: [] }, "does not support the install mode AllNamespaces"],
    [["MultiNamespace"], { watchNamespaces: ["ops", "a"] }, "does not support the install mode OwnNamespace"],
    [ALL_MODES, { watchNamespaces: "a" }, "in the values of widget, watchNamespaces must be a list, not text"],
    [ALL_MODES, { config: { envs: [] } }, "in the values of widget, unknown field config.envs"],
  ])("with the modes %j refuses the values %j", async (modes, values, message) => {
    await expect(render({ modes }, { values })).rejects.toMatchObject({
      code: "invalid-input",
      message: expect.stringContaining(message),
    });
  });

  test("takes a Subscription's config, and warns of other values", async () => {
    const env = (name, value) => ({ name, value });
    const config = {
      env: [env("C", "3"), env("A", "new")],
      resources: { limits: { memory: "1Gi" } },
      nodeSelector: { pool: "infra" },
      tolerations: [{ key: "infra", operator: "Exists" }],
      volumes: [{ name: "scratch", emptyDir: {} }],
      volumeMounts: [{ name: "scratch", mountPath: "/scratch" }],
    };
    const container = { env: [env("A", "old"), env("B", "$(A)")] };
    const { pod, warnings } = await render({ container }, { values: { config, watchNamespace: "a" } });
    const { resources, volumeMounts, nodeSelector, tolerations, volumes } = config;
    const merged = [env("A", "new"), env("B", "$(A)"), env("C", "3")];
    expect(pod.spec).toEqual({
      serviceAccountName: "widget",
      containers: [{ name: "manager", image: images.good, env: merged, resources, volumeMounts }],
      nodeSelector,
      tolerations,
      volumes,
    });
    expect(warnings).toEqual([
      'The bundle of widget does not use the value watchNamespace. Did you mean "watchNamespaces"?',
    ]);
  });

  const near = { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: "zone" }] };
  const apart = { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: "host" }] };
  test.each([
    [{ podAffinity: apart }, { podAffinity: apart, podAntiAffinity: apart }],
    [{ podAffinity: {} }, { podAntiAffinity: apart }],
    [{}, undefined],
  ])("merges the affinity %j as a Subscription's", async (affinity, expected) => {
    const own = { affinity: { podAffinity: near, podAntiAffinity: apart } };
    const { pod } = await render({ pod: own }, { values: { config: { affinity } } });
    expect(pod.spec.affinity).toEqual(expected);
  });
});

describe("shipped manifests", () => {
  test.each([undefined, "v1", "rbac.authorization.k8s.io/v1beta1"])(
    "are roles under the version %s",
    async (version) => {
      const { objects } = await render({ shipped: [object(version, "ClusterRole", "reader")] });
      expect(objects).toContainEqual(object("rbac.authorization.k8s.io/v1", "ClusterRole", "reader"));
    },
  );

  test("do not include a sample whose kind is named like a built-in one", async () => {
    const shipped = [crd("Secret"), object("example.com/v1", "Secret", "example", { spec: {} })];
    const { find, warnings } = await render({ shipped });
    expect(find("Secret")).toBeUndefined();
    expect(warnings).toEqual(["widget.v1.0.0: Secret example is a sample of example.com/v1, and is left out."]);
  });

  test("move to the operator's namespace unchanged, and replace a generated account", async () => {
    const shipped = [
      configMap("settings", { home: "elsewhere" }, { namespace: "elsewhere" }),
      serviceAccount("widget", { imagePullSecrets: [{ name: "pull" }] }),
    ];
    const { objects } = await render({ shipped });
    expect(objects.filter(({ apiVersion }) => apiVersion === "v1")).toEqual([
      shipped[1],
      configMap("settings", { home: "elsewhere" }, { namespace: "ops" }),
    ]);
  });

  test("lose their status, empty fields and unknown fields, and nothing of a schema", async () => {
    const properties = { default: { type: "object", default: { a: null }, nullable: true }, l: { type: "array" } };
    const clean = crd("Widget", { schema: { type: "object", properties } });
    const untidy = structuredClone({ ...clean, status: { storedVersions: null } });
    untidy.metadata.creationTimestamp = null;
    untidy.spec.version = "v1";
    const { find, pod, warnings } = await render({ shipped: [untidy], container: { colour: "red" } });
    expect(find("CustomResourceDefinition")).toEqual(clean);
    expect(pod.spec.containers).toEqual([{ name: "manager", image: images.good }]);
    expect(warnings).toEqual([
      "widget.v1.0.0: CustomResourceDefinition widgets.example.com has unknown fields, which are left out: spec.version.",
      "widget.v1.0.0: Deployment ops/widget has unknown fields, which are left out: spec.template.spec.containers[0].colour.",
    ]);
  });

  test.each([
    [{ files: { "manifests/operator.yml": "" } }, /manifests: holds no ClusterServiceVersion$/],
    [{ files: { "manifests/z.yaml": csv("b", "1.0.0") } }, /z\.yaml:1:1: holds a second ClusterServiceVersion$/],
    [{ install: {} }, /operator\.yml:\d+:3: spec\.install\.spec is missing$/],
    [{ webhookdefinitions: [webhookDefinition("other")] }, /served by other, but no such Deployment$/],
  ])("that are no bundle are refused: %#", async (options, message) => {
    await expect(render(options)).rejects.toMatchObject({
      code: "invalid-package",
      message: expect.stringMatching(message),
    });
  });
});

describe("webhooks", () => {
  test("get a Service, a configuration and the certificate's mounts", async () => {
    const { find, pod } = await render({
      webhookdefinitions: [webhookDefinition("widget", "MutatingAdmissionWebhook", { targetPort: "https" })],
      shipped: [service("widget-service", { ports: [{ port: 1 }] })],
      container: { volumeMounts: [{ name: "cert", mountPath: "/tmp/k8s-webhook-server/serving-certs/" }] },
      pod: { volumes: [{ name: "cert", secret: { secretName: "from-cert-manager" } }] },
    });
    const { rules, sideEffects, admissionReviewVersions } = webhookDefinition("widget");
    const clientConfig = {
      service: { name: "widget-service", namespace: "ops", port: 443, path: "/check" },
      caBundle: find("Secret").data["ca.crt"],
    };
    const items = (stem) => ["crt", "key"].map((end) => ({ key: `tls.${end}`, path: `${stem}.${end}` }));
    expect(find("MutatingWebhookConfiguration").webhooks).toEqual([
      { name: "check.widget.example.com", clientConfig, rules, sideEffects, admissionReviewVersions },
    ]);
    expect(find("Service").spec).toEqual({
      selector: { app: "widget" },
      ports: [{ name: "443", port: 443, targetPort: "https" }],
    });
    expect(pod.spec.containers[0].volumeMounts).toEqual([
      { name: "apiservice-cert", mountPath: "/apiserver.local.config/certificates", readOnly: true },
      { name: "webhook-cert", mountPath: "/tmp/k8s-webhook-server/serving-certs", readOnly: true },
    ]);
    expect(pod.spec.volumes).toEqual([
      { name: "apiservice-cert", secret: { secretName: "widget-service-cert", items: items("apiserver") } },
      { name: "webhook-cert", secret: { secretName: "widget-service-cert", items: items("tls") } },
    ]);
  });

  test("for conversion are written into their CRDs", async () => {
    const conversion = webhookDefinition("widget", "ConversionWebhook", { conversionCRDs: ["widgets.example.com"] });
    const { find } = await render({ webhookdefinitions: [conversion] });
    const service = { name: "widget-service", namespace: "ops", port: 443, path: "/check" };
    expect(find("CustomResourceDefinition").spec.conversion).toEqual({
      strategy: "Webhook",
      webhook: { clientConfig: { service, caBundle: find("Secret").data["ca.crt"] }, conversionReviewVersions: ["v1"] },
    });
  });

  test("may read their certificate, and have the API server vouch for callers", async () => {
    const { objects, find } = await render(withWebhook);
    const bindings = objects.filter(({ roleRef }) => roleRef).slice(1);
    const subjects = [{ kind: "ServiceAccount", name: "widget", namespace: "ops" }];
    expect(bindings).toMatchObject([
      { metadata: { namespace: "ops" }, roleRef: { name: find("Role").metadata.name }, subjects },
      { kind: "ClusterRoleBinding", roleRef: { name: "system:auth-delegator" }, subjects },
      {
        metadata: { namespace: "kube-system" },
        roleRef: { name: "extension-apiserver-authentication-reader" },
        subjects,
      },
    ]);
    expect(find("Role").rules).toEqual([{ ...rule("secrets"), resourceNames: ["widget-service-cert"] }]);
  });

  test("an owned APIService gets the same", async () => {
    const owned = ["A", "B"].map((kind) => ({
      ...gvk(kind, "api.example.com"),
      deploymentName: "widget",
      containerPort: 8443,
    }));
    const { find, names } = await render({ apiservicedefinitions: { owned } });
    expect(names.slice(5)).toEqual([
      "Secret ops/widget-service-cert",
      "Service ops/widget-service",
      "APIService v1.api.example.com",
      "Role ops/addonctl:widget:widget-service-cert",
      "RoleBinding ops/addonctl:widget:widget-service-cert",
      "ClusterRoleBinding addonctl:widget:widget:auth-delegator",
      "RoleBinding kube-system/addonctl:widget:widget:auth-reader",
    ]);
    expect(find("APIService").spec).toMatchObject({
      service: { name: "widget-service", namespace: "ops", port: 8443 },
      caBundle: find("Secret").data["ca.crt"],
    });
  });
});

describe("the serving certificate", () => {
  const certificates = (secret, key) =>
    atob(secret.data[key])
      .split(/(?=-----BEGIN)/)
      .map((pem) => new X509Certificate(pem));
  const trusts = (truster, holder) => {
    const [serving] = certificates(holder.find("Secret"), "tls.crt");
    return certificates(truster.find("Secret"), "ca.crt").some(({ publicKey }) => serving.verify(publicKey));
  };
  const again = (earlier, time) => render(withWebhook, { previous: earlier.objects, now: new Date(time) });

  test("stays the same until its renewal is due, a year before it expires", async () => {
    const first = await render(withWebhook);
    const [serving] = certificates(first.find("Secret"), "tls.crt");
    expect(serving.checkHost("widget-service.ops.svc")).toBeDefined();
    expect([first.renewAt, new Date(serving.validTo).toISOString()]).toEqual([
      "2031-01-01T00:00:00.000Z",
      "2032-01-01T00:00:00.000Z",
    ]);
    expect((await again(first, Date.parse(first.renewAt) - 1)).objects).toEqual(first.objects);
  });

  test("is trusted across every renewal, and each restarts the pods", async () => {
    let earlier = await render(withWebhook);
    const authorities = [];
    for (let year = 1; year <= 11; year++) {
      const later = await again(earlier, earlier.renewAt);
      expect([trusts(later, later), trusts(later, earlier)]).toEqual([true, true]);
      expect(later.pod.metadata.annotations).not.toEqual(earlier.pod.metadata.annotations);
      authorities.push(certificates(later.find("Secret"), "ca.crt").length);
      earlier = later;
    }
    expect(authorities).toEqual([1, 1, 1, 1, 1, 1, 1, 2, 2, 1, 1]);
  });

  test("is taken over from OLM, whose authority stays trusted at the first renewal", async () => {
    const first = await render(withWebhook);
    const { "ca.crt": olmCAKey, "ca.key": _, ...pair } = first.find("Secret").data;
    const adopted = await again({ objects: [{ ...first.find("Secret"), data: { ...pair, olmCAKey } }] }, now);
    expect(adopted.find("Secret").data).toEqual({ ...pair, "ca.crt": olmCAKey });
    expect(trusts(await again(adopted, adopted.renewAt), adopted)).toBe(true);
  });

  test.each(["tls.crt", "tls.key", "ca.crt"])("is issued again when %s is damaged", async (key) => {
    const first = await render(withWebhook);
    first.find("Secret").data[key] = btoa("damaged");
    const second = await again(first, now);
    expect(trusts(second, second)).toBe(true);
    expect(second.find("Secret").data["tls.key"]).not.toBe(first.find("Secret").data["tls.key"]);
  });
});
