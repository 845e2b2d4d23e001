// How often git asks the server while a release of 60 files is rendered with an empty cache.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addonctl, newCache, succeeded } from "../support/command.ts";
import { writeCatalog, writeTree } from "../support/files.ts";
import { repository } from "../support/git.ts";
import { configMap } from "../support/objects.ts";

const FILES = 60;
const MOST_FETCHES = 4;

const { directory, git, commit } = repository();
// As the public hosts do, so that the files can be fetched one by one.
git("config", "uploadpack.allowFilter", "true");
git("config", "uploadpack.allowAnySHA1InWant", "true");
const files = Array.from({ length: FILES }, (_, index) => [`deploy/${index}.yaml`, configMap(`part-${index}`)]);
const manifests = { git: directory, commit: commit(Object.fromEntries(files)), path: "deploy" };
const catalog = writeCatalog({ app: { releases: [{ version: "1.0.0", manifests }] } });

const env = { ...newCache(), GIT_TRACE: join(writeTree(), "trace") };
const rendered = succeeded(await addonctl(["render", "app", "--catalog", catalog, "-o", "json"], { env }));
assert.equal(rendered.json().items.length, FILES);
const fetches = readFileSync(env.GIT_TRACE, "utf8").match(/built-in: git upload-pack/g).length;
console.log(`A release of ${FILES} files takes ${fetches} fetches.`);
assert(fetches <= MOST_FETCHES, `it may take at most ${MOST_FETCHES}`);
