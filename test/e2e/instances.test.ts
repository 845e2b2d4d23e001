import { expect, onTestFinished, test } from "vitest";
import { serveCatalog, startController, userOf } from "../support/controller.ts";
import { addonDocument } from "../support/files.ts";
import { releases, useCluster } from "../support/live.ts";
import { crd, deployment, images, object } from "../support/objects.ts";
import { upgradeHook } from "../support/sandbox.ts";
import { eventually } from "../support/wait.ts";

const live = useCluster({ kubernetes: "1.33" });

/** Each release has a workload for its instance's namespace, and a CRD and a class that all instances render. */
function ingress(name, ...each) {
  const release = ({ image, fields, ...facts }, index) => {
    const annotations = { release: String(index + 1) };
    const schema = fields && {
      type: "object",
      properties: Object.fromEntries(fields.map((field) => [field, { type: "string" }])),
    };
    const routes = crd("Route", { group: `${name}.example.com`, schema });
    const objects = [
      { ...routes, metadata: { ...routes.metadata, annotations } },
      object("networking.k8s.io/v1", "IngressClass", name, {
        annotations,
        spec: { controller: "example.com/ingress" },
      }),
      deployment("controller", { image: image ?? `example.com/${name}:${index + 1}.0.0` }),
    ];
    return { objects, provides: [`${name}.example.com/v1/Route`], ...facts };
  };
  const packages = { [name]: releases(...each.map(release)) };
  live.publish(packages);
  const read = () =>
    Promise.all([
      live.get("CustomResourceDefinition", `routes.${name}.example.com`),
      live.get("networking.k8s.io/v1/IngressClass", name),
    ]);
  return {
    packages,
    file: (versions) =>
      live.file(
        ...Object.entries(versions).map(([addon, version]) => addonDocument(addon, { package: name, version })),
      ),
    /** Checks whose manifest the shared objects have, and that no instance takes that for drift. */
    async follows(addon, release) {
      const states = (await read()).map(({ metadata }) => [
        metadata.labels["addonctl.dev/addon"],
        metadata.annotations.release,
      ]);
      expect(states).toEqual([
        [addon, release],
        [addon, release],
      ]);
      const { addons } = (await live.run(0, "status -o json")).json();
      const own = addons.filter(({ revision }) => revision);
      expect(own.length).toBeGreaterThan(0);
      expect(own.filter(({ healthy, drift }) => !healthy || drift.length > 0)).toEqual([]);
    },
    uids: async () => (await read()).map((each) => each?.metadata.uid),
  };
}

test("a shared object follows the newest instance through a failure, a removal and their undoing", async () => {
  const { file, follows, uids } = ingress("edge", {}, {}, { image: images.unpullable });
  await live.run(0, "apply -f", file({ "edge-a": "2" }));
  const made = await uids();
  const failed = await live.run(1, "apply --timeout 2s -f", file({ "edge-b": "3" }));
  expect(failed.stderr).not.toMatch(/IngressClass|CustomResourceDefinition/);
  await follows("edge-a", "2");

  await live.run(0, "apply -f", file({ "edge-b": "1" }));
  await live.run(1, "apply --timeout 2s edge-b@3");
  await follows("edge-a", "2");
  await live.run(0, "remove edge-a");
  await follows("edge-b", "1");
  await live.run(0, "rollback");
  await follows("edge-a", "2");
  expect(await uids()).toEqual(made);

  const changed = live.file(addonDocument("edge-b", { package: "other" }));
  expect(await live.refused(3, "apply -f", changed)).toContain("edge-b is installed from the package edge");
  await live.run(0, "remove edge-a edge-b --delete-data");
  expect(await uids()).toEqual([undefined, undefined]);
});

test("the newest instance cannot go while its CRD holds what the older one's would prune", async () => {
  const { file, follows } = ingress("mesh", { fields: ["host"] }, { fields: ["host", "path"] });
  await live.run(0, "apply -f", file({ "mesh-a": "1", "mesh-b": "2" }));
  await live.cluster.discovery({ refresh: true });
  await live.create(object("mesh.example.com/v1", "Route", "shop", { namespace: "default", path: "/" }));
  expect(await live.refused(3, "remove mesh-b")).toMatch(/mesh-a \(taking over from mesh-b\).*default\/shop/);
  await live.run(0, "remove mesh-a");
  await follows("mesh-b", "2");
  await live.run(0, "remove mesh-b --delete-data");
});

test("the controller runs instances, and repairs a shared object as the newest has it", async () => {
  const { packages, follows, uids } = ingress("gate", {}, {});
  const [catalog, user] = [await serveCatalog(packages), userOf(live.sandbox)];
  const controller = await startController(live.sandbox, ["--interval", "1s"]);
  onTestFinished(() => Promise.all([controller.stop(), catalog.stop()]));
  await eventually(async () => {
    await live.cluster.discovery({ refresh: true });
    await live.create(catalog.document);
  });
  await user.wish("gate-a", { package: "gate", version: "1", deletionPolicy: "remove" });
  await user.wish("gate-b", { package: "gate", version: "2", deletionPolicy: "remove" });
  const standings = () => Promise.all(["gate-a", "gate-b"].map(user.standing));
  await eventually(async () => expect(await standings()).toEqual(["1.0.0 Healthy", "2.0.0 Healthy"]));
  await live.patch("networking.k8s.io/v1/IngressClass", "gate", { metadata: { annotations: { release: "edited" } } });
  await eventually(() => follows("gate-b", "2"));
  expect((await user.addon("gate-a")).status.revision).toBe(1);

  await user.kubectl("delete", "addon", "gate-b");
  await eventually(() => follows("gate-a", "1"));
  await user.kubectl("delete", "addon", "gate-a");
  expect((await uids())[1]).toBeUndefined();
});

test("two instances are installed, routed over a minor, rolled back and removed one at a time", async () => {
  const [old, both] = [{ kubernetes: "<=1.33" }, { kubernetes: "<=1.34" }];
  const { file, follows, uids } = ingress("ingress", old, both, both, both);
  await live.run(0, "apply -f", file({ inner: "1", outer: "3" }));
  await follows("outer", "3");
  const made = await uids();
  expect(await live.steps("-f", file({ inner: "1", outer: "3" }))).toEqual([]);

  await live.run(
    0,
    "apply inner@2 --to-kubernetes 1.34 --kubernetes-hook",
    `${upgradeHook} --dir "${live.sandbox.directory}"`,
  );
  expect((await live.cluster.request("/version")).minor).toBe("34");
  expect(await live.imageOf("inner/controller")).toBe("example.com/ingress:2.0.0");
  await follows("outer", "3");

  await live.run(0, "apply inner@4");
  await follows("inner", "4");
  await live.run(0, "rollback inner");
  expect(await live.versions()).toEqual({ inner: "2.0.0", outer: "3.0.0" });
  await follows("outer", "3");

  await live.run(0, "remove outer");
  expect(await live.get("Deployment", "outer/controller")).toBeUndefined();
  await follows("inner", "2");
  expect(await uids()).toEqual(made);
  await live.run(0, "remove inner");
  expect(await uids()).toEqual([made[0], undefined]);
}, 180_000);
