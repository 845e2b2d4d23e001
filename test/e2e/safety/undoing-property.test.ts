import { expect, test } from "vitest";
import { describeObject, refOf } from "../../../src/model/object.ts";
import { releases, useCluster } from "../../support/live.ts";
import { configMap, crd, deployment, job, namespace, secret, service } from "../../support/objects.ts";
import { randomFrom } from "../../support/random.ts";

const live = useCluster();
const SEEDS = Array.from({ length: process.env.ADDONCTL_ALL_FAULTS ? 60 : 6 }, (_, at) => at + 1);
const KEYS = ["a", "b", "c", "d"];

/** Each object is in most releases, with most of the keys, and those mostly have the value that the other release has. */
function releaseFrom(random, name, tag) {
  const entries = () =>
    Object.fromEntries(KEYS.filter(() => random.chance(0.7)).map((key) => [key, random.pick(["same", "same", tag])]));
  const app = deployment("app", { annotations: entries(), ...(random.chance(0.5) && { replicas: Number(tag) }) });
  app.spec.template.spec.containers[0].env = Object.entries(entries()).map(([key, value]) => ({ name: key, value }));
  const ports = [{ name: "web", port: 80, targetPort: random.pick([8080, 8080 + Number(tag)]) }];
  const optional = [
    app,
    configMap("one", entries(), { labels: entries() }),
    configMap("two", { fixed: "same" }),
    secret("three", entries()),
    service("web", { ports, annotations: entries() }),
    crd("Item", { group: `${name}.example.com` }),
  ];
  const hook = job("migrate", { annotations: { "addonctl.dev/hook": "pre-upgrade" } });
  return [
    configMap("tag", { tag }),
    ...optional.filter(() => random.chance(0.8)),
    ...(random.chance(0.2) ? [hook] : []),
  ];
}

/** An edit by a user with kubectl, or by a controller that patches or applies. */
async function meddle(random, object) {
  const [key, value] = [random.pick([...KEYS, "fixed", "extra"]), `edit-${random.int(1, 99)}`];
  const fieldManager = random.pick(["kubectl-edit", "kubectl-edit", "some-operator"]);
  const patch = (body) => live.cluster.patch(refOf(object), body, { fieldManager, type: "strategic" });
  const container = (fields) => patch({ spec: { template: { spec: { containers: [{ name: "main", ...fields }] } } } });
  const patchFirstPort = (field, number) =>
    live.cluster.patch(refOf(object), [{ op: "replace", path: `/spec/ports/0/${field}`, value: number }], {
      fieldManager,
      type: "json",
    });
  const text = object.kind === "Secret" ? btoa(value) : value;
  const data = [() => patch({ data: { [key]: text } }), () => patch({ data: { [key]: null } })];
  const { apiVersion, kind, name, namespace } = refOf(object);
  const applied = { apiVersion, kind, metadata: { name, namespace, annotations: { [key]: value } } };
  const ofKind = {
    ConfigMap: data,
    Secret: data,
    Deployment: [
      () => container({ env: [{ name: key, value }] }),
      () => container({ env: [{ name: key, $patch: "delete" }] }),
      () => container({ image: `example.com/app:${value}` }),
      () => patch({ spec: { template: { spec: { nodeSelector: { "kubernetes.io/os": "linux" } } } } }),
      () => live.cluster.patch(refOf(object), { spec: { replicas: 3 } }, { fieldManager, subresource: "scale" }),
    ],
    Service: [
      () => patch({ spec: { selector: { [key]: value } } }),
      () => patch({ spec: { ports: [{ name: key, port: 90 + key.charCodeAt(0) }] } }),
      () => patchFirstPort("targetPort", 9000),
      () => patchFirstPort("port", 81),
    ],
  }[kind];
  if (ofKind && random.chance(0.12)) return live.cluster.delete(refOf(object));
  return random.pick([
    ...(ofKind ?? []),
    ...(ofKind ?? []),
    () => patch({ metadata: { labels: { [key]: value } } }),
    () => live.cluster.apply(applied, { fieldManager: "applier" }),
  ])();
}

async function contentsOf(objects) {
  const pairs = objects.map(async (object) => {
    const { metadata, status: _, ...content } = (await live.cluster.get(refOf(object))) ?? {};
    const { "deployment.kubernetes.io/revision": __, ...annotations } = metadata?.annotations ?? {};
    return [describeObject(object), metadata && { ...content, labels: metadata.labels, annotations }];
  });
  return Object.fromEntries(await Promise.all(pairs));
}

test.each(SEEDS)(
  "a run that fails among others' edits leaves all as it was, or names what differs (%i)",
  async (seed) => {
    const [random, name] = [randomFrom(seed), `seed-${seed}`];
    const [first, second] = [releaseFrom(random, name, "1"), releaseFrom(random, name, "2")];
    const placed = (object) =>
      object.kind === "CustomResourceDefinition"
        ? object
        : { ...object, metadata: { ...object.metadata, namespace: name } };
    const all = [namespace(name), ...[...first, ...second].map(placed)];
    live.publish({ [name]: releases(first, second) });
    await live.run(0, `apply ${name}@1.0.0 --no-wait`);
    for (let edits = random.int(4, 10); edits > 0; edits--) {
      const object = placed(random.pick(first));
      if (await live.cluster.get(refOf(object))) await meddle(random, object);
    }
    const drift = async () => (await live.run(0, `status ${name} -o json`)).json().addons[0].drift;
    const [before, driftBefore] = [await contentsOf(all), await drift()];

    // The writes before the revision's change no object, and the commit is the last that can fail the step.
    let [left, hasBegun] = [random.int(1, 14), false];
    const fault = random.pick([400, { after: 400 }]);
    live.proxy.meddle = ({ isWrite, path, body }) => {
      hasBegun ||= isWrite && path.endsWith(`${name}.v2`);
      if (!isWrite || !hasBegun || path.includes("/leases") || left <= 0) return undefined;
      left = body.includes('"addonctl.dev/state":"deployed"') ? 0 : left - 1;
      return left === 0 ? fault : undefined;
    };
    const command = random.chance(0.8) ? `apply ${name}@2.0.0` : `remove ${name}`;
    const { stderr } = await live.run(1, `${command} --no-wait`);

    const after = await contentsOf(all);
    const verdict = stderr.slice(stderr.indexOf("Everything that the run changed"));
    // Only what must not be deleted, and a hook, may be named instead of being put back.
    const named = Object.keys(after).filter(
      (each) => /^(Job|CustomResourceDefinition) /.test(each) && !before[each] && verdict.includes(each),
    );
    expect({ ...after, ...Object.fromEntries(named.map((each) => [each, undefined])) }, stderr).toEqual(before);
    expect(verdict.includes("has been rolled back"), stderr).toBe(named.length === 0);
    expect(await drift()).toEqual(driftBefore);
  },
);
