import { expect, test } from "vitest";
import { runGuide } from "../../support/guide.ts";
import { deployment } from "../../support/objects.ts";
import { startSandbox } from "../../support/sandbox.ts";

test("the README runs as it is written, beginning on a cluster that the reader has", async ({ onTestFinished }) => {
  const theirs = await startSandbox({ kubernetes: "1.33" });
  onTestFinished(() => theirs.stop());
  const image = "quay.io/jetstack/cert-manager-controller:v1.18.2";
  await theirs.cluster.apply(deployment("cert-manager", { namespace: "default", image }));
  const { stdout, read } = await runGuide("README.md", { env: { KUBECONFIG: theirs.kubeconfig } });
  expect(stdout).toMatch(/upgrade +cert-manager +1\.18\.2 → /);
  expect(read("report.html")).toContain("Deployment default/cert-manager");
  expect(stdout).toMatch(/upgrade +keda +2\.14\.0 → /);
  expect(stdout).toMatch(/downgrade +coredns +1\.12\.1 → 1\.12\.0/);
  expect(stdout).toMatch(/^coredns +1\.12\.0 /m);
});

test("the guide to upgrading runs as it is written", async () => {
  const { stdout } = await runGuide("docs/upgrading.md");
  expect(stdout).toMatch(/^kube-proxy +2 +1\.34\.\d+ +upgrade +current /m);
});

test("the guide to inspecting runs as it is written", async () => {
  const { read } = await runGuide("docs/inspecting.md");
  for (const file of ["cluster.yaml", "route.html", "comment.md", "plan.dot"]) {
    expect(read(file), file).toContain("kube-proxy");
  }
  expect(read("addonctl.bash")).toContain("_addonctl() {");
});
