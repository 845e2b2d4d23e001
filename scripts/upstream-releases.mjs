// Lists the upstream releases that a catalog lacks: node scripts/upstream-releases.mjs [CATALOG]
// Exits 1 if there are any, and 2 if a repository could not be read.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import yaml from "js-yaml";
import semver from "semver";

const catalog = process.argv[2] ?? fileURLToPath(new URL("../catalog", import.meta.url));

/** The tags that end in a final version, as in `chart-1.2.3`. */
function versionTags(repository, cwd) {
  const env = { ...process.env, GIT_TERMINAL_PROMPT: "0" };
  const listing = String(execFileSync("git", ["ls-remote", "--tags", "--", repository], { cwd, env, stdio: "pipe" }));
  // An annotated tag is listed twice, the second time with its commit.
  const found = listing.matchAll(/^(\w+)\trefs\/tags\/((.*?)(\d+\.\d+\.\d+))(?:\^\{\})?$/gm);
  const tags = new Map(
    [...found].map(([, commit, name, prefix, version]) => [name, { commit, name, prefix, version }]),
  );
  return [...tags.values()].filter(({ version }) => semver.valid(version));
}

/** The newest patch of each minor since the catalog's oldest, among the tags that are named like the catalog's own. */
function missingTags(tags, commits) {
  const known = tags
    .filter(({ commit }) => commits.includes(commit))
    .sort((a, b) => semver.compare(a.version, b.version));
  // A commit may carry a tag of another series too.
  const countOf = (prefix) => known.filter((tag) => tag.prefix === prefix).length;
  const [oldest] = known.toSorted((a, b) => countOf(b.prefix) - countOf(a.prefix));
  if (!oldest) throw new Error("no tag names one of the catalog's commits");
  const series = tags
    .filter(({ prefix, version }) => prefix === oldest.prefix && semver.gte(version, oldest.version))
    .sort((a, b) => semver.compare(a.version, b.version));
  const newestOfMinor = new Map(series.map((tag) => [tag.version.replace(/\.\d+$/, ""), tag]));
  return [...newestOfMinor.values()].filter((tag) => !known.includes(tag));
}

for (const name of readdirSync(catalog).sort()) {
  const file = join(catalog, name, "package.yaml");
  if (!existsSync(file)) continue;
  const { releases } = yaml.load(readFileSync(file, "utf8"));
  const sources = releases.flatMap(({ manifests }) => manifests).filter(({ git }) => git);
  if (sources.length === 0) continue;
  try {
    const tags = versionTags(sources.at(-1).git, join(catalog, name));
    const commits = sources.map(({ commit }) => commit);
    for (const tag of missingTags(tags, commits)) {
      console.log(`${name} ${tag.name} ${tag.commit}`);
      process.exitCode ??= 1;
    }
  } catch (error) {
    console.error(`${name}: ${error.message.trim()}`);
    process.exitCode = 2;
  }
}
