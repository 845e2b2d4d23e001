import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { ref, releases, useCluster } from "../../support/live.ts";
import { configMap, crd, deployment, images, namespace, object, service } from "../../support/objects.ts";
import { startWebhook } from "../../support/webhook.ts";

const live = useCluster({ webhooks: true });
let webhook: Awaited<ReturnType<typeof startWebhook>>;
beforeAll(async () => {
  webhook = await startWebhook();
  webhook.convert = (each, apiVersion) => ({
    ...each,
    spec: apiVersion.endsWith("/v1") ? { size: each.spec.old } : { old: each.spec.size },
  });
});
beforeEach(() => {
  webhook.isUp = async () => true;
});
afterAll(() => webhook.stop());

const resource = (kind, version, name, spec = { size: 1 }) =>
  object(`example.com/${version}`, kind, name, { namespace: "default", spec });
const definition = (kind) => live.get("CustomResourceDefinition", `${kind.toLowerCase()}s.example.com`);
const specOf = async (kind, name) => (await live.get(`example.com/v1/${kind}`, `default/${name}`))?.spec;
const withSpec = (properties, more = {}) => ({
  type: "object",
  properties: { spec: { type: "object", properties, ...more } },
});
const ADMISSION = "admissionregistration.k8s.io/v1";

describe("versions", () => {
  test("objects are rewritten page by page before their version is dropped, and their owners can still apply", async () => {
    live.publish({ pager: releases([crd("Page", { versions: ["v1beta1"] })], [crd("Page", { versions: ["v1"] })]) });
    await live.run(0, "apply pager@1.0.0");
    const names = Array.from({ length: 300 }, (_, index) => `page-${index}`);
    await Promise.all(names.map((name) => live.create(resource("Page", "v1beta1", name))));
    const { stdout, stderr } = await live.run(0, "apply pager@2.0.0");
    expect(stdout + stderr).toMatch(/drops v1beta1 of pages.example.com[\s\S]*Rewrote 300 Pages as example.com\/v1\./);
    expect((await definition("Page")).status.storedVersions).toEqual(["v1"]);
    const pages = await live.cluster.list({ apiVersion: "example.com/v1", kind: "Page" });
    expect([
      pages.length,
      new Set(pages.map(({ spec, metadata }) => `${spec.size} ${metadata.managedFields[0].apiVersion}`)),
    ]).toEqual([300, new Set(["1 example.com/v1"])]);
    await live.create(resource("Page", "v1", "page-0", { size: 2 }));
  });

  test("a release that changes the storage version and fails is migrated back, with what was made meanwhile", async () => {
    live.publish({
      mover: releases(
        [crd("Move")],
        [crd("Move", { versions: ["v1", "v2"] }), deployment("app", { image: images.unpullable })],
      ),
    });
    await live.run(0, "apply mover@1.0.0");
    await live.create(resource("Move", "v1", "old"));
    live.proxy.meddle = async ({ isWrite, method, path }) => {
      if (isWrite && method === "PATCH" && path.endsWith("deployments/app"))
        await live.create(resource("Move", "v2", "new", { size: 2 }));
    };
    await live.run(1, "apply mover@2.0.0 --timeout 4s");
    expect(await definition("Move")).toMatchObject({
      spec: { versions: [{ name: "v1" }] },
      status: { storedVersions: ["v1"] },
    });
    expect([await specOf("Move", "old"), await specOf("Move", "new")]).toEqual([{ size: 1 }, { size: 2 }]);
  });

  test("a conversion webhook that is down is waited for, and its silence is never read as no objects", async () => {
    const converting = crd("Shape", { versions: ["v1beta1", "v1"], storage: "v1beta1" });
    converting.spec.conversion = {
      strategy: "Webhook",
      webhook: { conversionReviewVersions: ["v1"], clientConfig: webhook.clientConfig },
    };
    live.publish({ shaper: releases([converting], [crd("Shape")]) });
    await live.run(0, "apply shaper@1.0.0");
    await live.create(resource("Shape", "v1beta1", "one", { old: 7 }));
    let dropped = 0;
    webhook.isUp = async () => ++dropped > 6;
    await live.run(0, "apply shaper@2.0.0");
    expect([dropped > 6, await specOf("Shape", "one")]).toEqual([true, { size: 7 }]);
  });

  test("where the releases share no version, the objects wait for the new release's webhook to convert them", async () => {
    const converting = crd("Leap", { versions: ["v1"] });
    const { clientConfig } = webhook;
    converting.spec.conversion = { strategy: "Webhook", webhook: { conversionReviewVersions: ["v1"], clientConfig } };
    live.publish({ leaper: releases([crd("Leap", { versions: ["v1beta1"] })], [converting, deployment("app")]) });
    await live.run(0, "apply leaper@1.0.0");
    await live.create(resource("Leap", "v1beta1", "one", { old: 7 }));
    webhook.isUp = async () => (await live.cluster.get(ref("Deployment", "leaper/app"))) !== undefined;
    await live.run(0, "apply leaper@2.0.0");
    expect([await specOf("Leap", "one"), (await definition("Leap")).status.storedVersions]).toEqual([
      { size: 7 },
      ["v1"],
    ]);
  });

  test("a CRD that leaves a release stays, with its objects", async () => {
    live.publish({ leaver: releases([crd("Left"), resource("Left", "v1", "shipped")], [configMap("c")]) });
    await live.run(0, "apply leaver@1.0.0");
    await live.create(resource("Left", "v1", "mine"));
    await live.run(0, "apply leaver@2.0.0");
    expect([await specOf("Left", "mine"), await specOf("Left", "shipped")]).toEqual([{ size: 1 }, undefined]);
  });
});

describe("schemas", () => {
  test("one that would prune or reject existing objects is refused, naming them and their fields", async () => {
    const loose = withSpec({
      size: { type: "integer" },
      colour: { type: "string" },
      mode: { type: "string", default: "auto" },
    });
    const strict = withSpec(
      { size: { type: "integer", maximum: 10 } },
      { "x-kubernetes-validations": [{ rule: "self.size != 3", message: "not three" }] },
    );
    live.publish({ fussy: releases([crd("Fuss", { schema: loose })], [crd("Fuss", { schema: strict })]) });
    await live.run(0, "apply fussy@1.0.0");
    const specs = { fine: { size: 1 }, coloured: { size: 1, colour: "red" }, large: { size: 11 }, three: { size: 3 } };
    await live.create(...Object.entries(specs).map(([name, spec]) => resource("Fuss", "v1", name, spec)));
    expect((await live.refused(3, "apply fussy@2.0.0")).split("\n").slice(1, 4)).toEqual([
      "  fussy 2.0.0: Fuss default/coloured (spec.colour: would be dropped)",
      "  fussy 2.0.0: Fuss default/large (spec.size: must be <= 10)",
      "  fussy 2.0.0: Fuss default/three (spec: not three)",
    ]);
    for (const name of ["coloured", "large", "three"])
      await live.cluster.delete(ref("example.com/v1/Fuss", `default/${name}`));
    await live.run(0, "apply fussy@2.0.0");
  });
});

describe("going back past a field that a user has written", () => {
  const sized = { size: { type: "integer" } };
  const narrow = (kind) => crd(kind, { schema: withSpec(sized) });
  const wide = (kind) => crd(kind, { schema: withSpec({ ...sized, colour: { type: "string" } }) });
  const fieldsOf = async (kind) =>
    Object.keys((await definition(kind)).spec.versions[0].schema.openAPIV3Schema.properties.spec.properties);
  const mark = (version) => configMap("mark", { version });
  const broken = deployment("app", { image: images.unpullable });

  test.each([
    ["in the step that fails", "Grow", (kind) => [[wide(kind), mark("2"), broken]]],
    [
      "in an earlier hop",
      "Hop",
      (kind) => [[wide(kind), mark("2")], { objects: [wide(kind), mark("3"), broken], upgradesFrom: ">=2" }],
    ],
    [
      "in a later hop",
      "Skip",
      (kind) => [[narrow(kind), mark("2")], { objects: [wide(kind), mark("3"), broken], upgradesFrom: ">=2" }],
    ],
  ])("undoing keeps a CRD that came %s, says so, and takes it back once it can", async (_, kind, later) => {
    const name = kind.toLowerCase();
    live.publish({ [name]: releases([narrow(kind), mark("1")], ...later(kind)) });
    await live.run(0, `apply ${name}@1.0.0`);
    live.proxy.meddle = async ({ isWrite, method, path }) => {
      if (isWrite && method === "PATCH" && path.endsWith("deployments/app"))
        await live.create(resource(kind, "v1", "new", { colour: "red" }));
    };
    const state = async () => {
      const [{ version, healthy }] = (await live.run(0, "status -o json")).json().addons;
      const { data } = await live.get("ConfigMap", `${name}/mark`);
      return [version, data.version, healthy, await fieldsOf(kind), await live.get("Deployment", `${name}/app`)];
    };
    const stays = `${name}s.example.com stays as it is`;
    expect((await live.run(5, `apply ${name}@>=2 --latest --timeout 4s`)).stderr).toContain(stays);
    const { stdout, stderr } = await live.run(5, "rollback");
    expect(stdout).toContain(`will not go back to that of ${name} 1.0.0`);
    expect(stderr).toMatch(new RegExp(`${stays}[^]*run addonctl rollback again`));
    expect(live.proxy.writes().filter(({ body }) => /"version":"[23]"/.test(body))).toEqual([]);
    expect(await state()).toEqual(["1.0.0", "1", false, ["colour", "size"], undefined]);
    expect(await specOf(kind, "new")).toEqual({ colour: "red" });

    await live.create(resource(kind, "v1", "new", { size: 1 }));
    await live.run(0, "rollback");
    expect(await state()).toEqual(["1.0.0", "1", true, ["size"], undefined]);
    expect([await specOf(kind, "new"), await live.steps(name)]).toEqual([{ size: 1 }, []]);
  });

  test("the rollback of a paused run is refused before any write, until the object fits", async () => {
    live.publish({ pausing: releases({ objects: [narrow("Pause")], kubernetes: "<=1.34" }, [wide("Pause")]) });
    await live.run(0, "apply pausing@1.0.0");
    await live.run(4, "apply pausing@* --to-kubernetes 1.35");
    await live.create(resource("Pause", "v1", "new", { colour: "red" }));
    for (const command of ["rollback --dry-run", "rollback"])
      expect(await live.refused(3, command)).toMatch(/pausing 1.0.0: Pause default\/new.*colour/);
    await live.create(resource("Pause", "v1", "new", { size: 1 }));
    await live.run(0, "rollback");
    expect([await live.versions(), await fieldsOf("Pause")]).toEqual([{ pausing: "1.0.0" }, ["size"]]);
  });
});

describe("webhooks and policies", () => {
  const validating = (name, rule, clientConfig = webhook.clientConfig) =>
    object(ADMISSION, "ValidatingWebhookConfiguration", name, {
      webhooks: [
        {
          name: `${name}.example.com`,
          admissionReviewVersions: ["v1"],
          sideEffects: "None",
          clientConfig,
          rules: [{ apiGroups: ["*"], apiVersions: ["*"], operations: ["CREATE", "UPDATE"], resources: [rule] }],
          objectSelector: { matchLabels: { guard: name } },
        },
      ],
    });
  const guarded = (guard, data = {}) => configMap("guarded", data, { labels: { guard } });
  const isRolledOut = async (path, image) => {
    const { spec, status } = (await live.cluster.get(ref("Deployment", path))) ?? {};
    return spec?.template.spec.containers[0].image === image && status.availableReplicas === 1 && status.replicas === 1;
  };

  test("a webhook is registered after its backend, and a resource of the same release comes after both", async () => {
    const called = validating("late", "secrets", { service: { namespace: "late", name: "app" } });
    live.publish({
      late: releases([
        resource("Late", "v1", "own"),
        called,
        service("app"),
        deployment("app", { image: images.slow(2) }),
        crd("Late"),
      ]),
    });
    await live.run(0, "apply late");
    const at = (text) => live.proxy.writes().find(({ path }) => path.includes(text)).at;
    expect([
      at("configurations/late") - at("deployments/app") >= 2000,
      at("lates/own") >= at("configurations/late"),
    ]).toEqual([true, true]);
  });

  test("a step tries again while another's webhook is down, and names it if it stays down", async () => {
    await live.create(validating("other", "configmaps"));
    live.publish({ blocked: releases([guarded("other")]) });
    webhook.isUp = async () => false;
    expect((await live.run(1, "apply blocked --timeout 2s")).stderr).toContain(
      "Get the backend of the webhook other.example.com running",
    );
    let dropped = 0;
    webhook.isUp = async () => ++dropped > 4;
    await live.run(0, "apply blocked");
  });

  test("when an add-on's own webhook blocks its rollback, the workload is restored first", async () => {
    const release = (image) => [
      validating("own", "configmaps"),
      guarded("own", { image }),
      deployment("app", { image, strategy: { type: "Recreate" } }),
    ];
    live.publish({ own: releases(release(images.good), release(images.unpullable)) });
    await live.run(0, "apply own@1.0.0");
    webhook.isUp = () => isRolledOut("own/app", images.good);
    await live.run(1, "apply own@2.0.0 --timeout 3s");
    expect((await live.get("ConfigMap", "own/guarded")).data).toEqual({ image: images.good });
  });

  test("a webhook that was registered at run time is named when its Service goes", async () => {
    live.publish({ stray: releases([service("app")]) });
    await live.run(0, "apply stray");
    await live.create(validating("stray", "secrets", { service: { namespace: "stray", name: "app" } }));
    expect((await live.run(0, "remove stray")).stderr).toContain("kubectl delete validatingwebhookconfiguration stray");
  });

  test("a policy that forbids the previous release is removed before that is restored", async () => {
    const rule = { apiGroups: [""], apiVersions: ["v1"], operations: ["UPDATE"], resources: ["configmaps"] };
    const spec = {
      matchConstraints: { resourceRules: [rule], objectSelector: { matchLabels: { guard: "policy" } } },
      validations: [{ expression: "object.data.release != '1'" }],
    };
    const policy = [
      object(ADMISSION, "ValidatingAdmissionPolicy", "no-way-back", { spec }),
      object(ADMISSION, "ValidatingAdmissionPolicyBinding", "no-way-back", {
        spec: { policyName: "no-way-back", validationActions: ["Deny"] },
      }),
    ];
    live.publish({
      policed: releases(
        [namespace("policed"), guarded("policy", { release: "1" })],
        [namespace("policed"), guarded("policy", { release: "2" }), ...policy],
      ),
    });
    await live.run(0, "apply policed@1.0.0");
    await live.run(0, "apply policed@2.0.0");
    const tryGoingBack = () =>
      live
        .patch("ConfigMap", "policed/guarded", { data: { release: "1" } }, { dryRun: true })
        .catch(({ message }) => message);
    await expect.poll(tryGoingBack, { timeout: 60_000 }).toContain("denied");
    await live.run(0, "rollback");
    expect((await live.get("ConfigMap", "policed/guarded")).data).toEqual({ release: "1" });
  });
});
