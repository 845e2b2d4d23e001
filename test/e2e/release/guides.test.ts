import { expect, test } from "vitest";
import { runGuide } from "../../support/guide.ts";

test("the README's five minutes run as they are written", async () => {
  const { stdout } = await runGuide("README.md");
  expect(stdout).toMatch(/upgrade +keda +2\.14\.1 → /);
  expect(stdout).toMatch(/downgrade +coredns +1\.12\.1 → 1\.12\.0/);
  expect(stdout).toMatch(/^coredns +1\.12\.0 /m);
});

test("the guide to upgrading runs as it is written", async () => {
  const { stdout } = await runGuide("docs/upgrading.md");
  expect(stdout).toMatch(/^kube-proxy +2 +1\.34\.\d+ +upgrade +current /m);
});

test("the guide to inspecting runs as it is written", async () => {
  const { read } = await runGuide("docs/inspecting.md");
  for (const file of ["cluster.yaml", "addons.yaml", "route.html", "comment.md", "plan.dot"]) {
    expect(read(file), file).toContain("kube-proxy");
  }
  expect(read("addonctl.bash")).toContain("_addonctl() {");
});
