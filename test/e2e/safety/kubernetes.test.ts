import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandPath } from "../../support/command.ts";
import { addonDocument, writeTree } from "../../support/files.ts";
import { ref, releases, useCluster } from "../../support/live.ts";
import { deployment, images, object } from "../../support/objects.ts";

const live = useCluster({ kubernetes: "1.31" });
const app = (tag) => deployment("app", { image: `example.com/app:${tag}` });
const hook = () =>
  `"${process.execPath}" "${commandPath}" sandbox upgrade $ADDONCTL_KUBERNETES_TO --dir "${live.sandbox.directory}"`;
const flowSchema = (version) =>
  object(`flowcontrol.apiserver.k8s.io/${version}`, "FlowSchema", "old-api", {
    spec: { priorityLevelConfiguration: { name: "catch-all" }, matchingPrecedence: 9000 },
  });
const follower = (from) => ({
  followsKubernetes: true,
  ...releases({ objects: [app(1)], kubernetes: `1.${from}` }, { objects: [app(2)], kubernetes: `1.${from + 1}` }),
});

test("a run pauses for old kubelets and for the control plane, and the same command goes on afterwards", async () => {
  live.publish({
    early: releases({ objects: [app(1)], kubernetes: "<=1.31" }, [app(2)]),
    proxy: follower(31),
    flow: releases([flowSchema("v1beta3")]),
  });
  await live.run(0, "apply early@1.0.0 proxy flow");
  const route = "apply early@* --to-kubernetes 1.32 --accept removed-api:flow";
  await live.create(object("v1", "Node", "ancient"));
  await live.patch(
    "Node",
    "ancient",
    { status: { nodeInfo: { kubeletVersion: "v1.28.9" } } },
    { subresource: "status" },
  );
  expect((await live.run(4, route, "--kubernetes-hook", "exit 9")).stderr).toContain("ancient (v1.28.9)");
  await live.cluster.delete(ref("Node", "ancient"));
  expect((await live.run(4, route)).stderr).toContain("Upgrade Kubernetes from 1.31 to 1.32");
  expect(await live.versions()).toEqual({ early: "2.0.0", flow: "1.0.0", proxy: "1.0.0" });

  await live.sandbox.upgrade("1.32");
  expect((await live.run(0, `${route} -o json`)).json().metadata.name).toBe("run-2");
  expect(await live.versions()).toEqual({ early: "2.0.0", flow: "1.0.0", proxy: "2.0.0" });
  expect(await live.refused(3, "rollback")).toContain("upgrade Kubernetes 1.31 → 1.32");

  // Its revision names an API version that is gone now.
  await live.run(0, "remove flow");
  expect(await live.get("flowcontrol.apiserver.k8s.io/v1/FlowSchema", "old-api")).toBeUndefined();
});

test("a failure after the hook is undone as far as the Kubernetes step and its followers", async () => {
  live.publish({
    chaser: follower(31),
    late: releases([app(1)], { objects: [app("unpullable")], kubernetes: ">=1.32" }),
  });
  await live.run(0, "apply chaser late");
  const wishes = live.file(addonDocument("late", { version: "2.0.0", timeout: "2s" }));
  const { stderr } = await live.run(5, "apply --to-kubernetes 1.32 -f", wishes, "--kubernetes-hook", hook());
  expect(stderr).toContain("Undoing run-2.");
  expect(stderr).toContain("These changes remain:\n  upgrade Kubernetes 1.31 → 1.32\n  upgrade chaser 1.0.0 → 2.0.0\n");
  expect([await live.versions(), await live.imageOf("late/app"), (await live.get("Addon", "late")).spec]).toEqual([
    { chaser: "2.0.0", late: "1.0.0" },
    images.good,
    {},
  ]);
});

test("a hook that fails, or that never brings the new minor, ends the run where it is", async () => {
  live.publish({ before: releases({ objects: [app(1)], kubernetes: "<=1.31" }, [app(2)]) });
  await live.run(0, "apply before@1.0.0");
  const route = "apply before@* --to-kubernetes 1.32 --kubernetes-hook";
  const failed = await live.run(5, route, "echo $ADDONCTL_KUBERNETES_FROM to $ADDONCTL_KUBERNETES_TO; exit 7");
  expect(failed.stderr).toMatch(/1.31 to 1.32[\s\S]*the hook ended with status 7/);
  expect(failed.stderr).not.toMatch(/addonctl rollback|Undoing/);
  expect(await live.refused(3, "rollback")).toContain("Nothing of run-2 can be rolled back");
  expect((await live.run(5, route, "true", "--kubernetes-timeout", "6s")).stderr).toContain(
    "did not report 1.32 within 6s",
  );
  expect(await live.versions()).toEqual({ before: "2.0.0" });
});

test("one command walks three minors, and each add-on is in its range whenever Kubernetes moves", async () => {
  const within = (...ranges) => releases(...ranges.map((kubernetes, at) => ({ objects: [app(at + 1)], kubernetes })));
  const stepwise = within("<=1.31", "1.31 - 1.33", "1.32 - 1.34");
  stepwise.releases[2].upgradesFrom = "2";
  live.publish({ stepwise, escort: { followsKubernetes: true, ...within("1.31", "1.32", "1.33", "1.34") } });
  await live.run(0, "apply stepwise@1 escort");
  const seen = join(writeTree(), "seen");
  const addonctl = `"${process.execPath}" "${commandPath}"`;
  const record = `${addonctl} snapshot --catalog "${live.catalog}" -o json > "${seen}-$ADDONCTL_KUBERNETES_TO"`;
  await live.run(0, "apply stepwise@* --to-kubernetes 1.34 --kubernetes-hook", `${record} && ${hook()}`);

  const before = (minor) =>
    JSON.parse(readFileSync(`${seen}-${minor}`, "utf8"))
      .addons.filter(({ found }) => !found)
      .map(({ name, version }) => `${name} ${version}`);
  expect(["1.32", "1.33", "1.34"].map(before)).toEqual([
    ["escort 1.0.0", "stepwise 2.0.0"],
    ["escort 2.0.0", expect.stringMatching(/^stepwise [23]/)],
    ["escort 3.0.0", "stepwise 3.0.0"],
  ]);
  expect([(await live.cluster.request("/version")).minor, await live.imageOf("escort/app")]).toEqual([
    "34",
    "example.com/app:4",
  ]);
});

test("a run pauses at an unmanaged add-on's step until its version is found", async () => {
  const detect = { images: ["example.com/outside"] };
  const outside = (version) => deployment("outside", { namespace: "default", image: `example.com/outside:${version}` });
  live.publish({
    outside: { detect, ...releases([], []) },
    inside: releases({ objects: [app(1)], requires: [{ addon: "outside", version: ">=2" }] }),
  });
  await live.create(outside("1.0.0"));
  const wishes = live.file(addonDocument("outside", { managed: false }), addonDocument("inside"));
  expect((await live.run(4, "apply -f", wishes)).stderr).toContain("upgrade outside 1.0.0 → 2.0.0");
  await live.create(outside("2.0.0"));
  await live.run(0, "apply -f", wishes);
  expect([await live.versions(), (await live.get("Deployment", "default/outside")).metadata.labels]).toEqual([
    { inside: "1.0.0", outside: "2.0.0" },
    undefined,
  ]);
});
