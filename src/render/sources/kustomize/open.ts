import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { isInside } from "../../../fetch/confine.ts";
import { parseDocuments } from "../../../input/documents.ts";
import { LIMITS } from "../../../input/limits.ts";
import { decodeText, readBytes } from "../../../input/text.ts";
import { AddonctlError } from "../../../model/errors.ts";
import { isMap, type Untyped } from "../../../model/object.ts";
import { generated } from "../../objects/manifest.ts";
import { runOnCopy } from "../scratch.ts";
import { below, type OpenSource, type ReleaseLocation, type SourceFile } from "../source.ts";
import { locate, MissingFile, tooManyFiles } from "../tree.ts";

export function openKustomization(path: string, location: ReleaseLocation): OpenSource {
  const { files, top } = gatherKustomization(path, location);
  const shown = `the kustomization ${path}`;
  return {
    files,
    at: (prefix) => ({ kustomize: posix.join(prefix, top) }),
    async render() {
      const output = await runOnCopy({
        binary: "kustomize",
        args: ["build", `./source/${top}`],
        files: below("source", files),
        fetch: location.fetch,
        failure: (message) =>
          new AddonctlError("render-failed", `${shown} does not build: ${message}`, {
            remedies: ["Try `kustomize build` on it."],
          }),
      });
      return { manifests: parseDocuments(output, shown).map(({ data }) => generated(data, shown)) };
    },
  };
}

export const KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/**
 * Every file that a kustomization reads, named from the deepest directory that holds them all. `top` is the
 * kustomization's own directory in those terms.
 */
export function gatherKustomization(path: string, location: ReleaseLocation): { files: SourceFile[]; top: string } {
  const found = locate(location, path);
  const top = statSync(found).isDirectory() ? found : dirname(found);
  const gatherer = new Gatherer(location.root);
  gatherer.addDirectory(top);
  let base = top;
  for (const file of gatherer.files.keys()) while (!isInside(base, file)) base = dirname(base);
  const nameOf = (file: string): string => relative(base, file).replaceAll(sep, "/") || ".";
  return { files: [...gatherer.files].map(([file, bytes]) => ({ name: nameOf(file), bytes })), top: nameOf(top) };
}

class Gatherer {
  readonly files = new Map<string, Buffer>();

  constructor(private readonly root: string) {}

  addDirectory(directory: string): void {
    const file = KUSTOMIZATION_FILES.map((name) => join(directory, name)).find(existsSync);
    if (!file) throw new MissingFile(directory, "holds no kustomization.yaml");
    if (this.files.has(file)) return;
    for (const { data } of parseDocuments(decodeText(this.addFile(file), file), file)) {
      if (fieldOf(data, "helmCharts").length + fieldOf(data, "helmChartInflationGenerator").length > 0) {
        throw refused(file, "runs Helm from kustomize", "Give the chart as a `helm` source of its own.");
      }
      for (const path of pathsOfKustomization(data)) this.addPath(this.resolved(path, file));
      for (const plugin of pluginsOf(data)) this.addPlugin(plugin, file);
    }
  }

  private addPath(path: string): void {
    if (statSync(path).isDirectory()) this.addDirectory(path);
    else this.addFile(path);
  }

  private addFile(file: string): Buffer {
    if (this.files.size >= LIMITS.objectsInRelease) throw tooManyFiles(dirname(file));
    const bytes = this.files.get(file) ?? readBytes(locate({ root: this.root, directory: this.root }, file));
    this.files.set(file, bytes);
    return bytes;
  }

  private addPlugin(entry: string, kustomization: string): void {
    const remedy = "Only files that configure kustomize's built-in generators and transformers can stand there.";
    const file = mayBePath(entry) ? this.resolved(entry, kustomization) : undefined;
    // A kustomization could build a configuration that names anything.
    if (file && statSync(file).isDirectory()) throw refused(kustomization, `builds a plugin from ${entry}`, remedy);
    for (const { data } of parseDocuments(file ? decodeText(this.addFile(file), file) : entry, file ?? kustomization)) {
      if (data.apiVersion !== "builtin" || /helm/i.test(data.kind)) {
        throw refused(file ?? kustomization, `uses the plugin ${data.kind}`, remedy);
      }
      for (const path of pathsOfBuiltin(data)) this.addPath(this.resolved(path, kustomization));
    }
  }

  /** The path as it is spelt, since the copy that kustomize reads holds no links. */
  private resolved(path: string, kustomization: string): string {
    if (isRemote(path) || isAbsolute(path)) {
      const remedy = "Copy it beside the kustomization, or give it as a source of its own with `git` or `url`.";
      const where = isRemote(path) ? "remote" : "an absolute path";
      throw refused(kustomization, `names ${path.replace(/\/\/[^/]*@/, "//")}, which is ${where}`, remedy);
    }
    locate({ root: this.root, directory: dirname(kustomization) }, path);
    return resolve(dirname(kustomization), path);
  }
}

function refused(file: string, problem: string, remedy: string): AddonctlError {
  return new AddonctlError("untrusted", problem, { place: { file }, remedies: [remedy] });
}

/** Kustomize reads its files with Go's JSON decoder, which ignores the case of keys. */
function fieldOf(data: unknown, name: string): Untyped[] {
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
function pathsOfKustomization(data: unknown): string[] {
  return [
    ...textsAt(data, "resources", "bases", "components", "crds", "configurations", "openapi.path"),
    ...textsAt(data, "patches.path", "patchesJson6902.path", "replacements.path"),
    ...textsAt(data, "patchesStrategicMerge").filter(mayBePath),
    ...generatorFiles([...fieldOf(data, "configMapGenerator"), ...fieldOf(data, "secretGenerator")]),
  ];
}

/** Each is a path, or inline YAML. */
function pluginsOf(data: unknown): string[] {
  return textsAt(data, "generators", "transformers", "validators");
}

/** The files that one of kustomize's built-in generators or transformers reads. */
function pathsOfBuiltin(data: unknown): string[] {
  return [
    ...textsAt(data, "path", "replacements.path", "targetFilePath"),
    ...textsAt(data, "paths").filter(mayBePath),
    ...generatorFiles(data),
  ];
}

const REMOTE = /^\s*(git::|gh:|[a-z][a-z0-9+.-]*:\/\/|[\w.-]+@|(github|gitlab)\.com[:/]|bitbucket\.org[:/])/i;

const isRemote = (text: string): boolean => REMOTE.test(text);
const mayBePath = (text: string): boolean => isRemote(text) || !isInline(text);
