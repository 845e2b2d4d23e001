import { existsSync, readFileSync, statSync } from "node:fs";
import { insideRoot } from "../../fetch/confine.ts";
import { toYaml } from "../../input/yaml.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { ManifestSource, Package } from "../../model/package.ts";
import { listed } from "../../model/words.ts";
import { copySource } from "../../render/sources/open.ts";
import { below, type ReleaseLocation, type SourceFile } from "../../render/sources/source.ts";
import { refuseUnlessDirectory, writeFiles } from "../write-files.ts";

/** The files of a new catalog. Nothing is written until all are known, so that a failure leaves no half of one. */
export class CatalogOutput {
  /** Read again when they are written, as a tree of bundles can be larger than memory. */
  private readonly parts: (() => Promise<SourceFile[]>)[] = [];

  addText(name: string, text: string): void {
    this.parts.push(async () => [{ name, bytes: Buffer.from(text) }]);
  }

  addPackage(pkg: Package): void {
    this.addText(`${pkg.name}/package.yaml`, toYaml(pkg));
  }

  /** Copies a source's files into a release's own folder, and gives the source that names them there. */
  async addCopy(
    addon: string,
    version: string,
    source: ManifestSource,
    from: ReleaseLocation,
  ): Promise<ManifestSource> {
    const copy = () => copySource(source, from, version);
    this.parts.push(async () => below(addon, (await copy()).files));
    return (await copy()).source;
  }

  /** Never changes a file that is there already. */
  async write(directory: string): Promise<void> {
    refuseUnlessDirectory(directory);
    const isThere = ({ name }: SourceFile): boolean => existsSync(insideRoot(directory, name));
    const differs = ({ name, bytes }: SourceFile): boolean => {
      const path = insideRoot(directory, name);
      return !(statSync(path).isFile() && readFileSync(path).equals(bytes));
    };
    const differing: string[] = [];
    for (const part of this.parts) {
      for (const file of await part()) if (isThere(file) && differs(file)) differing.push(file.name);
    }
    if (differing.length > 0) {
      throw new AddonctlError("invalid-input", `importing would overwrite ${listed(differing, 4)} in ${directory}`, {
        remedies: ["Import into a new directory and compare the two, or remove those files first."],
      });
    }
    for (const part of this.parts)
      writeFiles(
        directory,
        (await part()).filter((file) => !isThere(file)),
      );
  }
}
