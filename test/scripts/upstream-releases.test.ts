import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { writeCatalog } from "../support/files.ts";
import { repository } from "../support/rendering.ts";

const { directory, git, commit } = repository();
const commits = {};
for (const tag of [
  "v0.9.0",
  "v1.0.0",
  "v1.0.1",
  "v1.1.0",
  "v1.2.0",
  "v1.2.10",
  "v1.2.9",
  "v1.3.0-rc.1",
  "chart-9.0.0",
]) {
  commits[tag] = commit();
  git("tag", "--annotate", "--message=Release", tag);
}

function run(tags, repositoryPath = directory) {
  const releases = tags.map((tag) => ({
    version: tag.slice(1),
    manifests: { git: repositoryPath, commit: commits[tag], path: "." },
  }));
  return spawnSync(process.execPath, ["scripts/upstream-releases.mjs", writeCatalog({ app: { releases } })], {
    encoding: "utf8",
  });
}

test("lists the newest patch of each minor that the catalog lacks", () => {
  expect(run(["v1.0.0", "v1.1.0"])).toMatchObject({
    status: 1,
    stdout: `app v1.0.1 ${commits["v1.0.1"]}\napp v1.2.10 ${commits["v1.2.10"]}\n`,
  });
});

test("is silent when it lacks none, but not when it cannot tell", () => {
  expect(run(["v1.2.10"])).toMatchObject({ status: 0, stdout: "" });
  expect(run(["v1.2.10"], `${directory}/absent`)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^app: /) });
});
