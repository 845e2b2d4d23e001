import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { toYaml } from "../../input/yaml.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { ManifestSource, Package } from "../../model/package.ts";
import { listed } from "../../model/words.ts";
import { openSource } from "../../render/sources/open.ts";
import type { ReleaseLocation } from "../../render/sources/source.ts";
import { insideRoot } from "../../source/confine.ts";

/** The files of a new catalog. Nothing is written until all are known, so that a failure leaves no half of one. */
export class CatalogOutput {
  /** Read again when they are written, as a tree of bundles can be larger than memory. */
  private readonly parts: (() => Promise<{ name: string; bytes: Buffer }[]>)[] = [];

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
    const copied = (await openSource(source, from)).at(version);
    this.parts.push(async () =>
      (await openSource(source, from)).files.map(({ name, bytes }) => ({ name: `${addon}/${version}/${name}`, bytes })),
    );
    return copied;
  }

  /** Never changes a file that is there already. */
  async write(directory: string): Promise<void> {
    const differing: string[] = [];
    await this.forEachFile(directory, (path, bytes, name) => {
      if (existsSync(path) && !(statSync(path).isFile() && readFileSync(path).equals(bytes))) differing.push(name);
    });
    if (differing.length > 0) {
      throw new AddonctlError("invalid-input", `importing would overwrite ${listed(differing, 4)} in ${directory}`, {
        remedies: ["Import into a new directory and compare the two, or remove those files first."],
      });
    }
    await this.forEachFile(directory, (path, bytes) => {
      mkdirSync(dirname(path), { recursive: true });
      if (!existsSync(path)) writeFileSync(path, bytes);
    });
  }

  private async forEachFile(directory: string, visit: (path: string, bytes: Buffer, name: string) => void) {
    if (statSync(directory, { throwIfNoEntry: false })?.isFile()) {
      throw new AddonctlError("invalid-input", `${directory} is a file`, { remedies: ["Name a directory to write."] });
    }
    for (const part of this.parts) {
      for (const { name, bytes } of await part()) visit(insideRoot(directory, join(".", name)), bytes, name);
    }
  }
}
