import { X509Certificate } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { carryOver } from "../../src/render/generated/carry-over.ts";
import { object } from "../support/objects.ts";
import { chart, render, template } from "../support/rendering.ts";

const release = { manifests: { helm: { chart: "chart" } } };
const text = (encoded) => Buffer.from(encoded, "base64").toString();

describe("a chart's passwords", () => {
  const entries = {
    password: "$password",
    url: 'printf "postgres://app:%s@%s/db" $password .Values.host',
    file: 'printf "host: %s\\nk: %s\\n" .Values.host (randAlphaNum 20)',
  };
  const files = chart({
    "values.yaml": { host: "one" },
    "templates/secret.yaml": template("Secret", "s", entries, "{{ $password := randAlphaNum 16 }}"),
    "templates/web.yaml": `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {metadata: {annotations:
      {checksum: "{{ include "app/templates/secret.yaml" . | sha256sum }}"}}}}}`,
    "templates/job.yaml": '{apiVersion: batch/v1, kind: Job, metadata: {name: "migrate-{{ randAlpha 8 | lower }}"}}',
  });

  test("stay, with their checksum and a random name, while the rest follows the values", async () => {
    const first = await render(files, { release });
    const previous = first.objects;
    expect(await render(files, { release, previous })).toEqual(first);

    const { objects, warnings } = await render(files, { release, previous, wish: { values: { host: "two" } } });
    for (const key of Object.keys(entries)) {
      expect(text(objects[0].data[key])).toBe(text(previous[0].data[key]).replace(/(?<=@|host: )one/, "two"));
    }
    expect(objects[1].spec).not.toEqual(previous[1].spec);
    expect(warnings).toEqual([]);
  });

  test("stay whatever signs they hold", () => {
    const password = fc.string({ minLength: 12, maxLength: 12 });
    const releaseWith = (value) => ({
      objects: [object("v1", "Secret", "s", { data: { a: btoa(value), b: btoa(`user=app\npassword=${value}\n`) } })],
      hooks: [],
      warnings: [],
    });
    const holds = ([old, first, second]) => {
      const rendered = releaseWith(first);
      carryOver(rendered, releaseWith(second), { objects: releaseWith(old).objects, lookedUp: [] }, new Date());
      expect(rendered).toEqual(releaseWith(old));
    };
    const passwords = fc.uniqueArray(fc.noBias(password), { minLength: 3, maxLength: 3 });
    fc.assert(fc.property(passwords, holds), { seed: 1, numRuns: 3000 });
  });
});

describe("a chart's certificates", () => {
  const prelude = `{{ $key := genPrivateKey "ecdsa" }}{{ $ca := genCAWithKey "ca" 365 $key }}
{{ $cert := genSignedCertWithKey "hook" nil (list .Values.name) 365 $ca (genPrivateKey "ecdsa") }}`;
  const secret = template(
    "Secret",
    "tls",
    { crt: "$cert.Cert", key: "$cert.Key", signing: 'genPrivateKey "ecdsa"' },
    prelude,
  );
  const files = chart({
    "values.yaml": { name: "hook.app.svc", hooks: ["a"] },
    "templates/tls.yaml": `${secret}---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: hooks}
webhooks:
{{- range .Values.hooks }}
  - {name: {{ . }}, clientConfig: {caBundle: {{ $ca.Cert | b64enc }} }}
{{- end }}`,
  });
  const isTrusted = ([{ data }, { webhooks }]) =>
    webhooks.every(({ clientConfig }) =>
      new X509Certificate(text(data.crt)).verify(new X509Certificate(text(clientConfig.caBundle)).publicKey),
    );

  test("stay, and a new webhook gets the same authority", async () => {
    const previous = (await render(files, { release })).objects;
    const { objects } = await render(files, { release, previous, wish: { values: { hooks: ["new", "a"] } } });
    expect([objects[0], isTrusted(objects)]).toEqual([previous[0], true]);
  });

  test.each([
    ["are for another name", { wish: { values: { name: "other.svc" } } }],
    ["have expired", { now: new Date(Date.now() + 400 * 86_400_000) }],
  ])("are replaced together when they %s, and other keys stay", async (_, options) => {
    const previous = (await render(files, { release })).objects;
    const { objects, warnings } = await render(files, { release, previous, ...options });
    const kept = Object.keys(objects[0].data).filter((key) => objects[0].data[key] === previous[0].data[key]);
    expect([kept, isTrusted(objects), warnings.length]).toEqual([["signing"], true, 1]);
  });
});
