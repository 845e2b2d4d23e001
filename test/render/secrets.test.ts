import { expect, test } from "vitest";
import { MASK, redactor } from "../../src/change/secrets.ts";
import { configMap, deployment } from "../support/objects.ts";
import { chart, render, template } from "../support/rendering.ts";

const release = { manifests: { helm: { chart: "chart" } } };

/** What may be shown of a ConfigMap whose entries are template expressions. */
async function shownOf(entries, options, files = {}) {
  const templates = { "templates/a.yaml": template("ConfigMap", "a", { open: '"plain"', ...entries }), ...files };
  const rendered = await render(chart(templates), { release, ...options });
  const [object] = rendered.objects;
  return redactor([rendered]).value(object, ["data"], object.data);
}

test("values from a ConfigMap are open, and so is a secret's field that the Addon overrides", async () => {
  const open = { size: "large" };
  const options = {
    valuesFrom: [open, { pin: 7, user: "root" }],
    openValuesFrom: [open, {}],
    wish: { values: { user: "guest" } },
  };
  expect(await shownOf({ size: ".Values.size", pin: ".Values.pin", user: ".Values.user" }, options)).toEqual({
    open: "plain",
    size: "large",
    pin: MASK,
    user: "guest",
  });
});

test.each([
  ["signs alone", "!@#$%", "quote .Values.a"],
  ["another script", "пароль", "upper .Values.a"],
  ["encoded text", btoa("hunter2"), "b64dec .Values.a"],
  [
    "a word that the chart refuses to do without",
    "tls",
    'ternary "on" "" (eq (.Values.a | default "tls") "tls") | required "no" | print .Values.a',
  ],
])("a secret of %s is traced", async (_, a, expression) => {
  expect(await shownOf({ a: expression }, { valuesFrom: [{ a }] })).toEqual({ open: "plain", a: MASK });
});

test("decoys need not fit the chart's schema", async () => {
  const schema = { required: ["a"], properties: { a: { enum: ["one"] } } };
  const files = { "values.schema.json": JSON.stringify(schema) };
  expect(await shownOf({ a: ".Values.a" }, { valuesFrom: [{ a: "one" }] }, files)).toEqual({ open: "plain", a: MASK });
});

test("all is secret in a chart that renders with nothing but the real values", async () => {
  const check = 'ternary "yes" "" (eq (toString .Values.a) "one") | required "no"';
  expect(await shownOf({ check }, { valuesFrom: [{ a: "one" }] })).toBe(MASK);
});

test("what a chart generates is secret wherever it goes, but for a name", async () => {
  const named = "{apiVersion: v1, kind: ServiceAccount, metadata: {name: run-{{ randAlpha 8 | lower }} }}";
  const files = chart({
    "templates/a.yaml": template("ConfigMap", "a", { open: '"plain"', login: 'print "me:" (randAlpha 12) | b64enc' }),
    "templates/b.yaml": named,
  });
  const rendered = await render(files, { release });
  const [account, map] = rendered.objects;
  const secrets = redactor([rendered]);
  expect(secrets.value(map, ["data"], map.data)).toEqual({ open: "plain", login: MASK });
  const { name } = account.metadata;
  expect(secrets.text(`${name} refuses "${map.data.login}"`)).toBe(`${name} refuses "${MASK}"`);
});

test("an edit of a list hides the secret items, also where it has moved or renamed them", async () => {
  const app = deployment("app");
  const env = [
    { name: "LEVEL", value: "info" },
    { name: "TOKEN", value: "${{ values.token }}" },
  ];
  Object.assign(app.spec.template.spec.containers[0], { env, args: ["--quiet", "--token=${{ values.token }}"] });
  const manifests = { path: "app.yaml", substitute: true };
  const rendered = await render({ "app.yaml": app }, { release: { manifests }, valuesFrom: [{ token: "hunter2" }] });
  const shown = (field, edited) =>
    redactor([rendered]).value(
      rendered.objects[0],
      ["spec", "template", "spec", "containers", { name: "main" }, field],
      edited,
    );
  expect(shown("args", ["--token=rotated"])).toEqual([MASK]);
  expect(
    shown("env", [
      { name: "KEY", value: "rotated" },
      { name: "LEVEL", value: "debug" },
    ]),
  ).toEqual([
    { name: "KEY", value: MASK },
    { name: "LEVEL", value: "debug" },
  ]);
  expect(shown("env", "rotated")).toBe(MASK);
  expect(shown("image", "example.com/app:2")).toBe("example.com/app:2");
});

test("a message hides a short secret only where it stands alone, an edit of one, and a part of a long one", async () => {
  const key = "Zm9vYmFyMTIzNDU2Nzg5MGFiY2RlZmdo";
  const files = { "app.yaml": configMap("a", { pin: "${{ values.pin }}", key: "${{ values.key }}" }) };
  const manifests = { path: "app.yaml", substitute: true };
  const rendered = await render(files, { release: { manifests }, valuesFrom: [{ pin: "42", key }] });
  const live = { ...rendered.objects[0], data: { pin: "rotated", key } };
  expect(redactor([rendered], [live]).text(`1.42.0 got 42, not 420, rotated or ${key.slice(0, 12)}...`)).toBe(
    `1.42.0 got ${MASK}, not 420, ${MASK} or ${MASK}...`,
  );
});
