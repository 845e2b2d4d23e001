import { expect, test } from "vitest";
import { runGuide } from "../support/guide.ts";
import { GIT_ENVIRONMENT } from "../support/repository.ts";

test("the guide for Flux runs as it is written", async () => {
  const { stdout, read } = await runGuide("docs/flux.md", { env: GIT_ENVIRONMENT });
  expect(stdout).toMatch(/Upgrade cert-manager from 1\.16\.5 to 1\.17\..*Upgrade Kubernetes from 1\.33 to 1\.34/s);
  expect(read("comment.md")).toMatch(/cert-manager 1\.17\.\d+ \(chart v1\.17\.\d+\) would pass/);
  expect(read("fleet/clusters/production/infrastructure.yaml")).toContain("v1.16.5");
});

test("the guide for Argo CD runs as it is written", async () => {
  const { stderr, read } = await runGuide("docs/argo-cd.md", { env: GIT_ENVIRONMENT });
  expect(stderr).toContain("Paused: The add-ons are ready for Kubernetes 1.33");
  expect(read("platform/cert-manager.yaml")).toMatch(
    /staging, version: v1\.17\.\d+\}\n.*production, version: v1\.16\.5\}/,
  );
  expect(read("platform/addonctl-rules.json")).toContain("1\\\\.18");
});
