import { isMap, type Untyped } from "../../../model/object.ts";

/** Kustomize reads its files with Go's JSON decoder, which ignores the case of keys. */
export function fieldOf(data: unknown, name: string): Untyped[] {
  const folded = (key: string): string => key.toUpperCase().toLowerCase();
  return [data]
    .flat()
    .filter(isMap)
    .flatMap((map) =>
      Object.entries(map).flatMap(([key, value]) => (folded(key) === folded(name) ? (value ?? []) : [])),
    );
}

function textsAt(data: unknown, ...paths: string[]): string[] {
  return paths.flatMap((path) => path.split(".").reduce(fieldOf, [data].flat()).map(String)).filter(Boolean);
}

/** Where a path is due, kustomize also takes the YAML itself. */
const isInline = (text: string): boolean => /\n|: |^\s*\{/.test(text);

function generatorFiles(generators: unknown): string[] {
  const files = textsAt(generators, "files").map((file) => file.slice(file.indexOf("=") + 1));
  return [...files, ...textsAt(generators, "envs", "env")];
}

/** The files and directories that a kustomization reads, bar its plugins' configurations. */
export function pathsOfKustomization(data: unknown): string[] {
  return [
    ...textsAt(data, "resources", "bases", "components", "crds", "configurations", "openapi.path"),
    ...textsAt(data, "patches.path", "patchesJson6902.path", "replacements.path"),
    ...textsAt(data, "patchesStrategicMerge").filter(mayBePath),
    ...generatorFiles([...fieldOf(data, "configMapGenerator"), ...fieldOf(data, "secretGenerator")]),
  ];
}

/** Each is a path, or inline YAML. */
export function pluginsOf(data: unknown): string[] {
  return textsAt(data, "generators", "transformers", "validators");
}

/** The files that one of kustomize's built-in generators or transformers reads. */
export function pathsOfBuiltin(data: unknown): string[] {
  return [
    ...textsAt(data, "path", "replacements.path", "targetFilePath"),
    ...textsAt(data, "paths").filter(mayBePath),
    ...generatorFiles(data),
  ];
}

const REMOTE = /^\s*(git::|gh:|[a-z][a-z0-9+.-]*:\/\/|[\w.-]+@|(github|gitlab)\.com[:/]|bitbucket\.org[:/])/i;

export const isRemote = (text: string): boolean => REMOTE.test(text);
export const mayBePath = (text: string): boolean => isRemote(text) || !isInline(text);
