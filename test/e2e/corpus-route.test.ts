import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isWithin } from "../../src/change/drift.ts";
import { parseDocuments } from "../../src/input/documents.ts";
import { refOf } from "../../src/model/object.ts";
import { commandPath } from "../support/command.ts";
import { corpus, corpusIsAbsent } from "../support/files.ts";
import { useCluster } from "../support/live.ts";
import { object } from "../support/objects.ts";
import { oneInFive } from "../support/proxy.ts";
import { quickCatalog } from "../support/quick-catalog.ts";
import { randomFrom } from "../support/random.ts";

// ADDONCTL_ROUTE=plain, killed or flaky also takes the add-ons to 1.34, which takes minutes.
const ROUTE = process.env.ADDONCTL_ROUTE;
const upstream = join(corpus, "upstream");

const own = (apiVersion, kind, fields) => object(apiVersion, kind, "mine", { namespace: "default", ...fields });
const RESOURCES = [
  own("cert-manager.io/v1", "Certificate", {
    spec: { secretName: "tls", dnsNames: ["example.com"], issuerRef: { name: "ca" } },
  }),
  own("postgresql.cnpg.io/v1", "Cluster", { spec: { instances: 3, storage: { size: "1Gi" } } }),
  own("projectcontour.io/v1", "HTTPProxy", { spec: { virtualhost: { fqdn: "example.com" } } }),
  own("gateway.networking.k8s.io/v1", "HTTPRoute", { spec: { hostnames: ["example.com"] } }),
  own("keda.sh/v1alpha1", "ScaledObject", {
    spec: { scaleTargetRef: { name: "app" }, triggers: [{ type: "cpu", metadata: { value: "50" } }] },
  }),
  own("metallb.io/v1beta1", "IPAddressPool", { spec: { addresses: ["192.0.2.0/24"] } }),
  own("snapshot.storage.k8s.io/v1", "VolumeSnapshot", { spec: { source: { persistentVolumeClaimName: "data" } } }),
  own("crd.projectcalico.org/v1", "NetworkPolicy", { spec: { selector: "all()", order: 10 } }),
  own("deviceplugin.intel.com/v1", "GpuDevicePlugin", { namespace: undefined, spec: { sharedDevNum: 2 } }),
];

describe.skipIf(corpusIsAbsent())("13 real add-ons", () => {
  const live = useCluster({ kubernetes: "1.29" });

  async function expectAllHealthy() {
    const { addons } = (await live.run(0, "status -o json")).json();
    expect(addons.map(({ healthy, drift }) => [healthy, drift])).toEqual(Array(13).fill([true, []]));
    return addons;
  }

  async function expectArrivedAsWritten({ name, version, namespace }) {
    const file = join(live.catalog, name, `${version}.yaml`);
    for (const { data } of parseDocuments(readFileSync(file, "utf8"), file)) {
      const { status: _, ...written } = data;
      const arrived = await live.cluster.get({ namespace, ...refOf(written) });
      if (written.kind === "Job" && !arrived) continue;
      // The server writes quantities in their shortest form, and knows which kinds have no namespace.
      const comparable = (each) =>
        JSON.parse(
          JSON.stringify({ ...each, metadata: { ...each.metadata, namespace: null } }, (key, value) =>
            key === "cpu" || key === "memory" ? (typeof value === "object" ? value : null) : value,
          ),
        );
      expect(
        isWithin(comparable(written), comparable(arrived)),
        `${name}: ${written.kind} ${written.metadata.name}`,
      ).toBe(true);
    }
  }

  async function takeRoute() {
    const hook = `"${process.execPath}" "${commandPath}" sandbox upgrade $ADDONCTL_KUBERNETES_TO --dir "${live.sandbox.directory}"`;
    const route = ["apply --to-kubernetes 1.34 -f", join(upstream, "addons.yaml"), "--kubernetes-hook", hook];
    const random = randomFrom(1);
    if (ROUTE === "flaky") live.proxy.meddle = oneInFive(1);
    for (let kills = 0; ROUTE === "killed" && kills < 8; kills++) {
      const run = live.start(...route);
      let writesLeft = random.int(5, 90);
      live.proxy.meddle = ({ isWrite }) =>
        void (isWrite && --writesLeft === 0 && setTimeout(() => run.child.kill("SIGKILL"), random.int(0, 1500)));
      const { status, stderr } = await run.finished;
      expect(status, stderr).toBeNull();
    }
    if (ROUTE === "killed") live.proxy.reset();
    await live.run(0, ...route);
    live.proxy.reset();
  }

  test("install healthy and as written, and a second run writes nothing", { timeout: 3_000_000 }, async () => {
    live.catalog = quickCatalog(upstream);
    const install = ["apply -o json -f", join(upstream, "addons-1.29.yaml")];
    await live.run(0, ...install);
    await live.cluster.discovery({ refresh: true });
    for (const addon of await expectAllHealthy()) await expectArrivedAsWritten(addon);
    expect([(await live.run(0, ...install)).json().spec.steps, live.proxy.writes()]).toEqual([[], []]);
    if (!ROUTE) return;

    await live.create(...RESOURCES);
    const before = await Promise.all(RESOURCES.map((each) => live.cluster.get(refOf(each))));
    await takeRoute();
    await live.cluster.discovery({ refresh: true });
    await expectAllHealthy();
    const after = await Promise.all(RESOURCES.map((each) => live.cluster.get(refOf(each))));
    expect(after).toMatchObject(before.map(({ metadata: { uid }, spec }) => ({ metadata: { uid }, spec })));
    expect([
      await live.cluster.version(),
      (await live.run(0, "history -o json")).json().runs.map(({ phase }) => phase),
    ]).toEqual([expect.stringMatching(/^v1\.34/), ["Succeeded", "Succeeded"]]);
  });
});
