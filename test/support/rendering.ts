import { join } from "node:path";
import { loadRelease } from "../../src/render/release.ts";
import { writeTree } from "./files.ts";

/** Loads a release of the package "app", whose directory holds `files`. By default its manifests are `app.yaml`. */
export function load(files, { pkg = {}, release = {}, location = {}, root = writeTree(), ...context } = {}) {
  const directory = writeTree(files, join(root, "app"));
  return loadRelease(
    { apiVersion: "addonctl.dev/v1", kind: "Package", name: "app", releases: [], ...pkg },
    { version: "1.0.0", manifests: { path: "app.yaml" }, ...release },
    { root, directory, isLocal: true, fetch: {}, ...location },
    {
      wish: {},
      kubernetes: "v1.30.4",
      clusterFact: async () => undefined,
      apis: [],
      isUpgrade: false,
      now: new Date(),
      ...context,
    },
  );
}

export const render = async (files, options = {}) => (await load(files, options)).render();

/** The error that rendering ends in, with the scratch directory cut from its message. */
export async function failureOf(files, options = {}) {
  const { code, message, remedies } = await render(files, options).then(
    () => Promise.reject(new Error("it rendered")),
    (error) => error,
  );
  return { code, message: message.replace(/\/\S*\/tree-\w+\//g, ""), remedies };
}

export const namesOf = (objects) => objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`);

/** A chart's files below `directory`. `files` are named from the top of the chart. */
export function chart(files, { directory = "chart", ...metadata } = {}) {
  const all = { "Chart.yaml": { apiVersion: "v2", name: "app", version: "1.0.0", ...metadata }, ...files };
  return Object.fromEntries(Object.entries(all).map(([name, content]) => [`${directory}/${name}`, content]));
}

/** A template of a ConfigMap or Secret whose entries are template expressions. */
export function template(kind, name, entries, prelude = "") {
  const lines = Object.entries(entries).map(
    ([key, expression]) => `  ${key}: {{ ${expression} | toString | toJson }}\n`,
  );
  const field = kind === "Secret" ? "stringData" : "data";
  return `${prelude}\napiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${field}:\n${lines.join("")}`;
}
