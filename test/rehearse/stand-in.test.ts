import { expect, test } from "vitest";
import { redactor } from "../../src/change/secrets.ts";
import { standIns } from "../../src/rehearse/stand-in.ts";
import { configMap, crd, deployment, object, service } from "../support/objects.ts";

const secretOf = (data, annotations = {}) => object("v1", "Secret", "login", { data, annotations });

test("a Secret keeps its keys and which of its values are equal, and nothing that they held", () => {
  const standIn = standIns(redactor([]));
  const annotations = { "helm.sh/hook": "pre-install", "kapp.k14s.io/original": btoa("hunter2") };
  const copy = standIn(secretOf({ a: btoa("hunter2"), b: btoa("other"), empty: "" }, annotations));
  expect(copy).toEqual(secretOf({ a: copy.data.a, b: copy.data.b, empty: "" }, { "helm.sh/hook": "pre-install" }));
  expect(JSON.parse(atob(copy.data.a))).toEqual({ standIn: expect.stringMatching(/^hidden[0-9a-f]{16}$/) });
  expect(copy.data.a).not.toBe(copy.data.b);
  expect(standIn(secretOf({ a: btoa("hunter2") })).data.a).toBe(copy.data.a);
  expect(standIns(redactor([]))(secretOf({ a: btoa("hunter2") })).data.a).not.toBe(copy.data.a);
});

test("secret values leave free text, and fields that merely equal one stay valid", () => {
  const standIn = standIns(redactor([{ objects: [], secrets: ["hunter2", "Always"], secretFields: {} }]));
  expect(standIn(configMap("settings", { url: "db://me:hunter2@db" })).data.url).toMatch(/^db:\/\/me:hidden\w+@db$/);
  const app = deployment("app");
  const container = { imagePullPolicy: "Always", args: ["hunter2"], env: [{ name: "Always", value: "hunter2" }] };
  app.spec.template.spec.containers = [container];
  const hidden = expect.stringMatching(/^hidden/);
  expect(standIn(app).spec.template.spec.containers).toEqual([
    { imagePullPolicy: "Always", args: [hidden], env: [{ name: "Always", value: hidden }] },
  ]);
});

test("nothing is left that the sandbox's API server would call", () => {
  const standIn = standIns(redactor([]));
  const converted = crd("Widget");
  converted.spec.conversion = { strategy: "Webhook", webhook: { clientConfig: { url: "https://example.com" } } };
  expect(standIn(converted)).toEqual(crd("Widget"));
  expect(standIn(service("api", { externalName: "example.com" })).spec.externalName).toBe("rehearsal.invalid");
  expect(standIn(service("dns", { clusterIP: "10.96.0.10", clusterIPs: ["10.96.0.10"] }))).toEqual(service("dns"));
  expect(standIn(service("headless", { clusterIP: "None" })).spec.clusterIP).toBe("None");
});
