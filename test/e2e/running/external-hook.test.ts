import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findBinary } from "../../../src/fetch/binaries/find.ts";
import { commandPath } from "../../support/command.ts";
import { writeTree } from "../../support/files.ts";
import { helm } from "../../support/helm.ts";
import { useCluster } from "../../support/live.ts";
import { deployment } from "../../support/objects.ts";
import { chart } from "../../support/rendering.ts";
import { factsCatalog, GIT_ENVIRONMENT, helmRelease, newRepository, PACKAGES } from "../../support/repository.ts";
import { upgradeHook } from "../../support/sandbox.ts";
import { eventually } from "../../support/wait.ts";

const live = useCluster({ kubernetes: "1.32" });
const FLUX = { "helm.toolkit.fluxcd.io/name": "widget", "helm.toolkit.fluxcd.io/namespace": "tools" };

/** Helm stands in for Flux: `reconcile.sh` installs the chart that the last commit names, and waits for nothing. */
async function fleet(start) {
  const work = writeTree();
  for (const { version, chartVersion } of PACKAGES.widget.releases) {
    const image = `example.com/maker/widget:${version}{{ .Values.suffix }}`;
    const files = { "templates/widget.yaml": deployment("widget", { image, labels: FLUX }) };
    writeTree(
      chart(files, { directory: chartVersion, name: "widget-chart", version: chartVersion, appVersion: version }),
      work,
    );
  }
  live.catalog = factsCatalog({ widget: PACKAGES.widget });
  const repository = newRepository({ "widget.yaml": helmRelease("widget", "widget-chart", start) }, live.catalog);
  const identity = Object.entries(GIT_ENVIRONMENT).map(([name, value]) => `${name}=${value}`);
  writeTree(
    {
      "reconcile.sh": `version=$(git -C ${repository.root} show HEAD:widget.yaml | sed -n 's/ *version: //p')
        ${await findBinary("helm")} upgrade --install widget ${work}/$version --namespace tools --create-namespace \\
          --kubeconfig ${live.sandbox.kubeconfig} --set suffix=$(cat ${work}/suffix) >/dev/null`,
      "hook.sh": `echo "$ADDONCTL_ADDON $ADDONCTL_FROM $ADDONCTL_TO $ADDONCTL_CHART_VERSION $ADDONCTL_OWNER" >> ${work}/calls
        while [ -e ${work}/hold ]; do sleep 0.1; done
        export ${identity.join(" ")}
        "${process.execPath}" "${commandPath}" bump --repo ${repository.root} "$ADDONCTL_ADDON@$ADDONCTL_TO" --commit --catalog ${live.catalog}
        sh -e ${work}/reconcile.sh`,
      suffix: "",
      calls: "",
    },
    work,
  );
  const install = ["upgrade", "--install", "widget", join(work, start), "--namespace", "tools", "--create-namespace"];
  await helm(live.sandbox, [...install, "--reset-values"]);
  const calls = () => readFileSync(join(work, "calls"), "utf8").split("\n").filter(Boolean);
  return { work, repository, calls, hook: ["--external-hook", `sh -e ${work}/hook.sh`] };
}

test("an add-on that does not turn healthy stops the route, and its repeat too", async () => {
  const { work, calls, hook } = await fleet("4.1.0");
  const route = "apply --to-kubernetes 1.33";
  expect((await live.run(4, route)).stderr).toContain("Make that change with Flux's HelmRelease tools/widget");
  expect(await live.refused(2, route, "--external-hook", "./absent.sh")).toContain("The external hook cannot start");
  writeTree({ suffix: "-unpullable" }, work);
  const run = live.start(route, ...hook);
  await eventually(() => expect(run.output.stderr).toMatch(/for widget to turn healthy \(Deployment tools\/widget/));
  run.child.kill("SIGTERM");
  await run.finished;
  const { stderr } = await live.run(5, route, ...hook, "--external-timeout", "3s");
  expect(stderr).toMatch(/widget did not .* within 3s.*upgrade widget 1\.1\.0 → 1\.2\.0 \(begun, not finished\)/s);
  expect(await live.refused(3, route, ...hook)).toContain("widget has not been healthy since");
  expect(calls()).toHaveLength(1);
});

test("three hops and a Kubernetes minor run through the hooks, and survive a kill", async () => {
  const { work, repository, calls, hook } = await fleet("4.0.0");
  const wanted = live.file({
    apiVersion: "addonctl.dev/v1",
    kind: "Addon",
    metadata: { name: "widget" },
    spec: { managed: false, version: "1.3.0" },
  });
  const route = [
    "apply --to-kubernetes 1.33",
    "-f",
    wanted,
    "--kubeconfig",
    live.sandbox.kubeconfig,
    "--kubernetes-hook",
    upgradeHook,
    ...hook,
  ];
  writeTree({ hold: "" }, work);
  const killed = live.start(...route);
  await eventually(() => expect(calls()).toHaveLength(1));
  killed.child.kill("SIGKILL");
  await once(killed.child, "exit");
  await live.dropLease();
  const repeat = live.start(...route);
  await eventually(() => expect(repeat.output.stderr).toContain("for an earlier hook"));
  rmSync(join(work, "hold"));
  const { status, stdout, stderr } = await repeat.finished;
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toContain("This goes on with the unfinished run");
  expect(calls()).toEqual(
    ["1.0.0 1.1.1 4.1.2", "1.1.1 1.2.0 4.2.0", "1.2.0 1.3.0 4.3.0"].map(
      (hop) => `widget ${hop} Flux's HelmRelease tools/widget`,
    ),
  );
  expect(repository.git("rev-list", "--count", "HEAD")).toBe("4");
  expect(await live.imageOf("tools/widget")).toBe("example.com/maker/widget:1.3.0");
  expect((await live.cluster.request("/version")).gitVersion).toMatch(/^v1\.33\./);
});
