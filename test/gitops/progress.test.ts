import { expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { readRepository } from "../../src/gitops/addons.ts";
import { Tree } from "../../src/gitops/files/tree.ts";
import { activities, watchers } from "../../src/input/activity.ts";
import { factsCatalog, helmRelease, newRepository } from "../support/repository.ts";

test("reading a repository names each file to whoever shows progress, though it never waits", async () => {
  const { root } = newRepository({
    "a.yaml": helmRelease("a", "a", "1.0.0"),
    "b.yaml": helmRelease("b", "b", "1.0.0"),
  });
  const shown = new Set();
  watchers.add(() => {
    for (const { label, detail } of activities) shown.add(`${label}: ${detail}`);
  });
  await readRepository({ ...(await Tree.around(root)), catalog: await openCatalogs([{ source: factsCatalog() }]) });
  expect([...shown]).toEqual(["Reading the repository: a.yaml", "Reading the repository: b.yaml"]);
  expect(activities.size).toBe(0);
});
