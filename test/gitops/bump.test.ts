import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { digestOf } from "../../src/model/digest.ts";
import { addonctl, succeeded } from "../support/command.ts";
import { writeTree } from "../support/files.ts";
import {
  factsCatalog,
  fluxKustomization,
  helmRelease,
  newRepository,
  ociRelease,
  PACKAGES,
} from "../support/repository.ts";

const catalog = factsCatalog();
const widget = helmRelease("w", "widget-chart", "4.0.0");
const both = { "widget.yaml": widget, "gadget.yaml": helmRelease("g", "gadget", "2.0.0") };

async function serve(answer) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  return `127.0.0.1:${server.address().port}`;
}

describe("bump NAME@VERSION", () => {
  test("keeps line ends, byte order marks, the encoding, the mode and the spelling of the version", async () => {
    const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n").trimEnd()}`;
    const files = (text, other) => ({
      "widget.yaml": windows(text),
      "gadget.yaml": Buffer.from(windows(other), "utf16le"),
    });
    const repository = newRepository(files(widget, both["gadget.yaml"]), catalog);
    chmodSync(join(repository.root, "widget.yaml"), 0o750);
    repository.commit();
    await repository.run(0, "bump widget@1.1.1 gadget@2.1.0");
    const expected = files(widget.replace("4.0.0", "4.1.2"), both["gadget.yaml"].replace("2.0.0", "2.1.0"));
    for (const [file, content] of Object.entries(expected))
      expect(readFileSync(join(repository.root, file))).toEqual(Buffer.from(content));
    expect(statSync(join(repository.root, "widget.yaml")).mode & 0o777).toBe(0o750);
  });

  test("refuses a chart's version, a dirty work tree, and all of it if one part fails", async () => {
    const repository = newRepository(
      { ...both, "gadget.yaml": helmRelease("g", "gadget", "2.x"), "README.md": "" },
      catalog,
    );
    expect(await repository.refused(2, "bump widget@4.1.0")).toContain(
      "the version of its chart, which installs widget 1.1.0",
    );
    expect(await repository.refused(3, "bump widget@1.1.0 gadget@2.1.0")).toContain(
      "gadget.yaml:10: gadget cannot be moved",
    );
    repository.write({ "README.md": "edited" });
    expect(await repository.refused(3, "bump widget@1.1.0")).toContain("not committed: README.md");
    repository.commit();
    await repository.run(0, "bump gadget@2.1.0 --allow-unsupported gadget");
    expect(repository.changed()).toBe("-2.x +v2.1.0");
  });

  test("refuses a pin that clusters share, from one's entry folder too, until it is told to move them all", async () => {
    const entries = ["prod", "test"].map((name) => [`clusters/${name}/k.yaml`, fluxKustomization("apps", "apps")]);
    const repository = newRepository({ "apps/r.yaml": widget, ...Object.fromEntries(entries) }, catalog);
    for (const path of ["clusters/prod", "."])
      expect(await repository.refused(3, `bump widget@1.1.0 --repo ${path}`)).toContain(
        "clusters/prod and clusters/test share its pin",
      );
    await repository.run(0, "bump widget@1.1.0 --repo clusters/prod --shared");
    expect(repository.changed()).toBe("-4.0.0 +4.1.0");
  });

  test("refuses a pin that another maker's chart shares", async () => {
    const releases =
      "releases:\n  - {name: w, chart: a/widget-chart, version: &v 4.0.0}\n  - {name: shop, chart: b/shop, version: *v}\n";
    const repository = newRepository({ "helmfile.yaml": releases }, catalog);
    expect(await repository.refused(3, "bump widget@1.1.0")).toContain("shop shares its pin");
  });

  test("takes a digest from the registry that the repository uses, and never an archive's from the catalog", async () => {
    const manifest = JSON.stringify({
      schemaVersion: 2,
      mediaType: "application/vnd.oci.image.manifest.v1+json",
      layers: [],
    });
    const host = await serve(({ url }, response) => {
      response.statusCode = url === "/v2/charts/widget-chart/manifests/4.1.0" ? 200 : 404;
      response.end(manifest);
    });
    const helm = { repo: "https://example.com", chart: "widget-chart", digest: "a".repeat(64) };
    const releases = PACKAGES.widget.releases.map((each) => ({
      ...each,
      chart: { helm: { ...helm, version: each.chartVersion } },
    }));
    const old = `sha256:${"0".repeat(64)}`;
    const repository = newRepository(
      { "r.yaml": ociRelease("w", `oci://${host}/charts/widget-chart`, `tag: 4.0.0\n    digest: ${old}`) },
      factsCatalog({ widget: { ...PACKAGES.widget, releases } }),
    );
    expect(await repository.refused(3, "bump widget@1.1.0 --offline")).toContain("the digest of 4.1.0 cannot be had");
    expect(await repository.refused(3, "bump widget@1.1.1")).toContain("does not exist");
    await repository.run(0, "bump widget@1.1.0");
    expect(repository.changed()).toBe(`-4.0.0 +4.1.0 -${old} +${digestOf(manifest)}`);
  });

  test("keeps Chart.lock such that Helm builds from it, and refuses one that is out of date", async () => {
    const served = writeTree();
    const host = await serve(({ url }, response) => response.end(readFileSync(join(served, url))));
    const home = writeTree();
    const env = { HELM_CACHE_HOME: home, HELM_CONFIG_HOME: home };
    const helm = async (cwd, ...args) => succeeded(await runBinary(await findBinary("helm"), args, { cwd, env }));
    for (const version of ["4.0.0", "4.1.0"])
      await helm(served, "package", writeTree({ "Chart.yaml": { apiVersion: "v2", name: "widget-chart", version } }));
    await helm(served, "repo", "index", ".");
    await helm(served, "repo", "add", "local", `http://${host}`);
    const dependency = {
      name: "widget-chart",
      version: "4.0.0",
      repository: `http://${host}`,
      condition: "a.b",
      tags: ["x&y"],
      alias: "w",
    };
    const chart = { apiVersion: "v2", name: "wrapper", version: "1.0.0", dependencies: [dependency] };
    const repository = newRepository({ "Chart.yaml": chart, ".gitignore": "charts\n" }, catalog);
    await helm(repository.root, "dependency", "update");
    repository.commit();
    await repository.run(0, "bump widget@1.1.0");
    expect(repository.changed()).toMatch(/^-4.0.0 \+4.1.0 -sha256:\w+ \+sha256:\w+ -4.0.0 \+4.1.0$/);
    await helm(repository.root, "dependency", "build");
    expect(existsSync(join(repository.root, "charts/widget-chart-4.1.0.tgz"))).toBe(true);
    repository.replace("Chart.yaml", "a.b", "a.c");
    repository.commit();
    expect(await repository.refused(3, "bump widget@1.1.1")).toContain("its lock file is out of date");
  });

  test("does not guess a build of EKS", async () => {
    const addon =
      'resource "aws_eks_addon" "a" {\n  addon_name    = "widget"\n  addon_version = "v1.0.0-eksbuild.2"\n}\n';
    const repository = newRepository({ "main.tf": addon }, catalog);
    expect(await repository.refused(3, "bump widget@1.1.0")).toContain("widget@v1.1.0-eksbuild.N");
    await repository.run(0, "bump widget@v1.1.0-eksbuild.7");
    expect(repository.changed()).toBe('-"v1.0.0-eksbuild.2" +"v1.1.0-eksbuild.7"');
  });
});

describe("bump --plan", () => {
  const PLAN = "plan gadget@2.1.0 --kube-version 1.32 --to-kubernetes 1.34 --out plan.json";

  test("--commit writes the route in order, runs no hook, and each commit passes the check", async () => {
    const repository = newRepository({ ...both, "hooks/post-merge": "#!/bin/sh\ntouch ran\n" }, catalog);
    chmodSync(join(repository.root, "hooks/post-merge"), 0o755);
    repository.commit();
    repository.git("config", "core.hooksPath", "hooks");
    const { steps } = (await repository.run(0, PLAN, "-o", "json")).json().spec;
    expect(steps.filter(({ addon, external, place }) => addon && !(external && place.line === 10))).toEqual([]);
    await repository.refused(0, "bump --plan plan.json --commit --dry-run");
    const { changes } = (await repository.run(0, "bump --plan plan.json --commit -o json")).json();
    const subjects = repository.git("log", "--reverse", "--format=%s", "HEAD~6..").split("\n");
    expect(subjects.filter((subject) => !subject.includes("gadget"))).toEqual([
      "Upgrade widget from 1.0.0 to 1.1.1",
      "Upgrade widget from 1.1.1 to 1.2.0",
      "Upgrade Kubernetes from 1.32 to 1.33",
      "Upgrade widget from 1.2.0 to 1.3.0",
      "Upgrade Kubernetes from 1.33 to 1.34",
    ]);
    expect(repository.git("log", "--format=%B", "--grep=1.1.1 to 1.2.0")).toMatch(
      /Reason: .*Breaking changes:\n- 1\.2\.0: Drops --legacy \(#\u206012, by @\u2060someone\)\.\n {2}https:\/\/example.com\/notes#1-2\n/s,
    );
    expect(repository.git("status", "--porcelain")).toBe("?? plan.json");
    expect((await repository.run(0, "bump --plan plan.json --commit --kube-version 1.34")).stdout).toContain(
      "Nothing to change",
    );
    for (const { commit, files, message } of changes) {
      repository.git("checkout", "--quiet", commit);
      if (files.length > 0)
        await repository.run(0, `check --base HEAD^ --kube-version ${/^Kubernetes: (.*)/m.exec(message)[1]}`);
    }
  });

  test("without --commit it takes the next steps, waits for Kubernetes, and refuses a file that has changed", async () => {
    const repository = newRepository({ "widget.yaml": helmRelease("w", "widget-chart", "4.1.0") }, catalog);
    await repository.run(0, PLAN.replace(" gadget@2.1.0", ""));
    await repository.run(0, "bump --plan plan.json");
    expect(repository.changed()).toBe("-4.1.0 +4.2.0");
    repository.commit();
    expect(await repository.refused(4, "bump --plan plan.json")).toContain("--kube-version 1.33");
    await repository.run(0, "bump --plan plan.json --kube-version 1.33");
    expect(repository.changed()).toBe("-4.2.0 +4.3.0");
    repository.commit({ "widget.yaml": helmRelease("w", "widget-chart", "4.0.0") });
    expect(await repository.refused(3, "bump --plan plan.json")).toContain(
      "widget is at 1.0.0, and the plan starts from 1.1.0",
    );
    repository.commit({ "widget.yaml": helmRelease("w", "widget-chart", "4.1.0", "  suspend: true\n") });
    expect(await repository.refused(3, "bump --plan plan.json --commit")).toContain("widget.yaml has changed");
  });

  test("a route that is not cleared gives no commits", async () => {
    const repository = newRepository(
      { "widget.yaml": widget, "gadget.yaml": helmRelease("g", "gadget", "2.x") },
      catalog,
    );
    expect((await repository.run(7, PLAN.replace(" gadget@2.1.0", ""))).stdout).toContain("gadget.yaml:10");
    expect(await repository.refused(3, "bump --plan plan.json --commit")).toContain("--allow-unsupported gadget");
  });

  test("add-ons that share a variable move in one commit", async () => {
    const releases = (requires) =>
      ["1.0.0", "1.1.0", "1.2.0"].map((version, at) => ({
        version,
        chartVersion: version,
        kubernetes: `>=1.30 <=1.3${at + 1}`,
        upgradesFrom: `>=1.${Math.max(at - 1, 0)}.0`,
        ...(requires && { requires: [{ addon: requires, version: `>=${version}` }] }),
      }));
    const repository = newRepository(
      {
        "apps/r.yaml": ["mesh", "mesh-base"].map((name) => helmRelease(name, name, "${MESH}")).join("---\n"),
        "k.yaml": fluxKustomization("apps", "apps", "  postBuild: {substitute: {MESH: 1.0.0}}\n"),
      },
      factsCatalog({ mesh: { releases: releases("mesh-base") }, "mesh-base": { releases: releases() } }),
    );
    await repository.run(0, "plan --kube-version 1.31 --to-kubernetes 1.33 --out plan.json");
    const { changes } = (await repository.run(0, "bump --plan plan.json --commit -o json")).json();
    expect(changes.filter(({ files }) => files.length > 0).map(({ steps }) => steps.map(({ to }) => to))).toEqual([
      ["1.1.0", "1.1.0"],
      ["1.2.0", "1.2.0"],
    ]);
  });
});

test("scan's snapshot has each file and line, and plans as the repository does", async () => {
  const repository = newRepository({ "apps/widget.yaml": widget, "empty/notes.txt": "" }, catalog);
  const scan = await repository.run(0, "scan --repo apps --kube-version 1.32 -o json");
  expect(scan.json().addons).toMatchObject([
    { name: "widget", version: "1.0.0", chartVersion: "4.0.0", file: "apps/widget.yaml", line: 10 },
  ]);
  const snapshot = join(writeTree({ "s.json": scan.stdout }), "s.json");
  const plan = await addonctl([
    "plan",
    "--snapshot",
    snapshot,
    "--to-kubernetes",
    "1.33",
    "--catalog",
    catalog,
    "-o",
    "json",
  ]);
  expect(
    succeeded(plan)
      .json()
      .spec.steps.map(({ to, external }) => `${to} ${external}`),
  ).toEqual(["1.1.1 true", "1.2.0 true", "1.33 undefined"]);
  expect(await repository.refused(2, "scan --repo empty --kube-version 1.32")).toContain("declares nothing");
  expect(await repository.refused(2, "plan --to-kubernetes 1.33")).toContain("--kube-version");
});
