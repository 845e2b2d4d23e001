import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { addonctl } from "./command.ts";
import { writeTree } from "./files.ts";

/** Git with none of the machine's settings. */
export const GIT_ENVIRONMENT = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

const hop = (version, chartVersion, kubernetes, upgradesFrom, more = {}) => ({
  version,
  chartVersion,
  kubernetes,
  upgradesFrom,
  ...more,
});

const WIDGETS = ["example.com/v1/Widget"];
const BREAKING = { kind: "breaking", text: "Drops --legacy (#12, by @someone).", url: "https://example.com/notes#1-2" };

/** Charts are numbered otherwise than their releases, so that mixing the two up shows. */
export const PACKAGES = {
  widget: {
    detect: { charts: ["widget-chart"], images: ["example.com/maker/widget"] },
    releases: [
      hop("1.0.0", "4.0.0", ">=1.30 <=1.32", undefined, { provides: [...WIDGETS, "example.com/v1beta1/Widget"] }),
      hop("1.1.0", "4.1.0", ">=1.30 <=1.32", ">=1.0.0", { provides: [...WIDGETS, "example.com/v1beta1/Widget"] }),
      hop("1.1.1", "4.1.2", ">=1.30 <=1.32", ">=1.0.0", {
        provides: [...WIDGETS, "example.com/v1beta1/Widget"],
        otherCharts: ["4.1.1"],
      }),
      hop("1.2.0", "4.2.0", ">=1.31 <=1.33", ">=1.1.0", { provides: WIDGETS, changes: [BREAKING] }),
      hop("1.3.0", "4.3.0", ">=1.33 <=1.34", ">=1.2.0", { provides: WIDGETS }),
    ],
  },
  gadget: {
    releases: [
      hop("2.0.0", "v2.0.0", ">=1.30 <=1.34"),
      hop("2.1.0", "v2.1.0", ">=1.30 <=1.34", undefined, { requires: [{ addon: "widget", version: ">=1.1.0" }] }),
    ],
  },
};

export function factsCatalog(packages = PACKAGES) {
  const files = Object.entries(packages).map(([name, fields]) => [
    `${name}/package.yaml`,
    { apiVersion: "addonctl.dev/v1", kind: "Package", name, ...fields },
  ]);
  return writeTree(Object.fromEntries(files));
}

/** A clone with one commit of these files. */
export function newRepository(files, catalog = "bundled") {
  const root = writeTree(files);
  const git = (...args) =>
    execFileSync("git", args, { cwd: root, encoding: "utf8", env: { ...process.env, ...GIT_ENVIRONMENT } }).trimEnd();
  const commit = (more = {}) => {
    writeTree(more, root);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", "test");
  };
  git("init", "--quiet");
  commit();
  const read = (file) => readFileSync(join(root, file), "utf8");
  async function run(status, words, ...more) {
    const args = [...words.split(" "), ...more, "--catalog", catalog];
    const result = await addonctl(args.includes("--repo") ? args : [...args, "--repo", "."], {
      cwd: root,
      env: GIT_ENVIRONMENT,
    });
    expect(result.status, `${words}\n${result.stdout}\n${result.stderr}`).toBe(status);
    return result;
  }
  return {
    root,
    git,
    commit,
    read,
    run,
    write: (more) => writeTree(more, root),
    replace: (file, from, to) => writeTree({ [file]: read(file).replace(from, to) }, root),
    /** The words that differ from the last commit, as `-old +new`. */
    changed: () =>
      git("diff", "--word-diff=porcelain", "--unified=0")
        .match(/^[-+](?![-+]{2} ).*/gm)
        ?.join(" ") ?? "",
    /** Runs a command that must write nothing, and gives its message. */
    async refused(status, words, ...more) {
      const state = () => [git("rev-parse", "HEAD"), git("status", "--porcelain"), git("diff")];
      const before = state();
      const { stderr } = await run(status, words, ...more);
      expect(state()).toEqual(before);
      return stderr;
    },
  };
}

export const helmRelease = (name, chart, version, rest = "") => `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: ${name}
  namespace: tools
spec:
  chart:
    spec:
      chart: ${chart}
      version: ${version}
      sourceRef: {kind: HelmRepository, name: mirror}
${rest}`;

export const ociRelease = (name, url, ref) => `apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata: {name: ${name}-source}
spec:
  url: ${url}
  ref:
    ${ref}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: ${name}}
spec:
  chartRef: {kind: OCIRepository, name: ${name}-source}
`;

export const fluxKustomization = (name, path, rest = "") => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: ${name}, namespace: flux-system}
spec:
  path: ${path}
  sourceRef: {kind: GitRepository, name: flux-system}
${rest}`;
