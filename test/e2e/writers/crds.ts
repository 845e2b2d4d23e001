import { describe, expect, test } from "vitest";
import { ref, releases } from "../../support/live.ts";
import { crd, deployment, images, object } from "../../support/objects.ts";
import { eventually } from "../../support/wait.ts";
import { edit, hook, live, updatesOf, validating, webhook } from "./shared.ts";

const CRD = "CustomResourceDefinition";
const plural = (kind) => `${kind.toLowerCase()}s`;
const definition = (kind) => live.get(CRD, `${plural(kind)}.example.com`);
const resource = (kind, version, name, size = 1) =>
  object(`example.com/${version}`, kind, name, { namespace: "default", spec: { size } });
const namesWritten = (kind) =>
  live.proxy
    .writes()
    .flatMap(({ path }) => (path.includes(`/default/${plural(kind)}/`) ? [path.split("/").at(-1)] : []));

describe("a conversion webhook into which a CA was injected", () => {
  const converting = (kind, options) => {
    const manifest = crd(kind, options);
    const clientConfig = { url: webhook.clientConfig.url };
    manifest.spec.conversion = { strategy: "Webhook", webhook: { conversionReviewVersions: ["v1"], clientConfig } };
    return manifest;
  };
  const inject = (kind) =>
    edit(
      CRD,
      `${plural(kind)}.example.com`,
      ({ spec }) => Object.assign(spec.conversion.webhook.clientConfig, webhook.clientConfig),
      "cainjector",
    );
  const expectPlain = async (kind) => {
    const { spec, status } = await definition(kind);
    expect([spec.conversion, status.storedVersions]).toEqual([{ strategy: "None" }, ["v1"]]);
    expect((await live.get(`example.com/v1/${kind}`, "default/one")).spec).toEqual({ size: 1 });
  };

  test.each([
    ["alone", "Disk", ["v1"]],
    ["along with a stored version", "Brick", ["v1", "v1beta1"]],
  ])("is dropped %s", async (_, kind, versions) => {
    live.publish({ [plural(kind)]: releases([converting(kind, { versions })], [crd(kind)]) });
    await live.run(0, `apply ${plural(kind)}@1.0.0`);
    await inject(kind);
    // The server takes a moment to trust the new CA.
    await eventually(() => live.create(resource(kind, "v1", "one")));
    await live.run(0, `apply ${plural(kind)}@2.0.0`);
    await expectPlain(kind);
  });

  test("is dropped by a rollback", async () => {
    live.publish({ tapes: releases([crd("Tape")], [converting("Tape", { versions: ["v1", "v2"] })]) });
    await live.run(0, "apply tapes@1.0.0");
    await live.run(0, "apply tapes@2.0.0");
    await inject("Tape");
    await eventually(() => live.create(resource("Tape", "v2", "one")));
    await live.run(0, "rollback");
    await expectPlain("Tape");
  });

  test("is dropped when its step is undone", async () => {
    live.publish({
      reels: releases([crd("Reel")], [converting("Reel"), deployment("app", { image: images.unpullable })]),
    });
    await live.run(0, "apply reels@1.0.0");
    await live.create(resource("Reel", "v1", "one"));
    live.proxy.meddle = async ({ isWrite, method, path }) => {
      if (isWrite && method === "PATCH" && path.endsWith("deployments/app")) await inject("Reel");
    };
    await live.run(1, "apply reels@2.0.0 --timeout 2s");
    await expectPlain("Reel");
  });
});

describe("dropping a version", () => {
  const denyUpdatesOf = async (kind, name) => {
    const { clientConfig } = webhook;
    await live.create(validating(plural(kind), hook(plural(kind), { clientConfig, rules: updatesOf(plural(kind)) })));
    webhook.allows = (request) => request.name !== name;
    const attempt = () =>
      live.patch(`example.com/v1/${kind}`, `default/${name}`, {}, { dryRun: true }).catch(({ message }) => message);
    await expect.poll(attempt, { timeout: 60_000 }).toContain("denied");
  };

  test("waits for a server that is late to serve the new one", async () => {
    const [before, after] = [
      ["v1alpha1", "v1beta1"],
      ["v1beta1", "v1"],
    ].map((versions) => [crd("Late", { versions })]);
    live.publish({ late: releases(before, after) });
    await live.run(0, "apply late@1.0.0");
    await live.create(resource("Late", "v1alpha1", "one"));
    let refusals = 2;
    live.proxy.meddle = ({ path }) => (path === "/apis/example.com/v1/lates" && refusals-- > 0 ? 404 : undefined);
    await live.run(0, "apply late@2.0.0");
    expect([refusals < 0, namesWritten("Late")]).toEqual([true, ["one"]]);
  });

  test("in which nothing is stored writes only the objects whose managers name it", async () => {
    live.publish({ idler: releases([crd("Idle", { versions: ["v1beta1", "v1"] })], [crd("Idle")]) });
    await live.run(0, "apply idler@1.0.0");
    await live.create(resource("Idle", "v1", "frozen"), resource("Idle", "v1beta1", "dated"));
    await denyUpdatesOf("Idle", "frozen");
    await live.run(0, "apply idler@2.0.0");
    expect(namesWritten("Idle")).toEqual(["dated"]);
    expect(live.proxy.calls.filter(({ url }) => /\/idles\/.*dryRun/.test(url))).toHaveLength(1);
    await live.create(resource("Idle", "v1", "dated", 2));
  });

  test("is refused before any write if an object cannot be rewritten, until that is deleted", async () => {
    live.publish({ stuck: releases([crd("Stick", { versions: ["v1", "v1beta1"] })], [crd("Stick")]) });
    await live.run(0, "apply stuck@1.0.0");
    await live.create(resource("Stick", "v1", "frozen"), resource("Stick", "v1", "fine"));
    await denyUpdatesOf("Stick", "frozen");
    expect(await live.refused(3, "apply stuck@2.0.0")).toMatch(/Stick default\/frozen \(.*denied.*or delete them/s);
    await live.cluster.delete(ref("example.com/v1/Stick", "default/frozen"));
    await live.run(0, "apply stuck@2.0.0");
    expect((await definition("Stick")).status.storedVersions).toEqual(["v1"]);
  });

  test("in a later hop is tried before the CRD changes, so that the run can still be undone", async () => {
    const both = crd("Step", { versions: ["v1", "v1beta1"] });
    live.publish({ hopper: releases([both], [both], { objects: [crd("Step")], upgradesFrom: ">=2" }) });
    await live.run(0, "apply hopper@1.0.0");
    await live.create(resource("Step", "v1", "frozen"));
    await denyUpdatesOf("Step", "frozen");
    expect((await live.run(1, "apply hopper@3.0.0")).stderr).toContain("Step default/frozen");
    expect((await definition("Step")).status.storedVersions).toEqual(["v1beta1"]);
  });

  test("leaves a client that went on applying at the old version able to apply at the new one", async () => {
    live.publish({ racer: releases([crd("Race", { versions: ["v1beta1"] })], [crd("Race")]) });
    await live.run(0, "apply racer@1.0.0");
    await live.create(resource("Race", "v1beta1", "one"));
    let size = 1;
    live.proxy.meddle = async ({ isWrite, path }) => {
      if (isWrite && path.includes("definitions/races"))
        await live.create(resource("Race", "v1beta1", "one", ++size)).catch((error) => expect(error.status).toBe(404));
    };
    await live.run(0, "apply racer@2.0.0");
    expect(size).toBeGreaterThan(2);
    await live.create(resource("Race", "v1", "one", 0));
  });
});
