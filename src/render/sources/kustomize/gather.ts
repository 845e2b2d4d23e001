import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { parseDocuments } from "../../../input/documents.ts";
import { LIMITS } from "../../../input/limits.ts";
import { decodeText, readBytes } from "../../../input/text.ts";
import { AddonctlError } from "../../../model/errors.ts";
import { isInside } from "../../../source/confine.ts";
import type { ReleaseLocation, SourceFile } from "../source.ts";
import { locate, MissingFile, tooManyFiles } from "../tree.ts";
import { fieldOf, isRemote, mayBePath, pathsOfBuiltin, pathsOfKustomization, pluginsOf } from "./references.ts";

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
