import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { toYaml } from "../../input/yaml.ts";
import { AddonctlError } from "../../model/errors.ts";
import { type Packing, packPackage } from "../publish/pack.ts";
import type { SourcePackage } from "../sources/source.ts";
import { refuseUnlessDirectory, writeFiles } from "../write-files.ts";

const MARKER = ".addonctl-mirror";

/** A mirror replaces whole packages, so it goes only where nobody's own work can lie. */
export function refuseUnlessMirror(directory: string): void {
  refuseUnlessDirectory(directory);
  const names = existsSync(directory) ? readdirSync(directory) : [];
  if (names.includes(MARKER) || names.every((name) => name.startsWith("."))) return;
  throw new AddonctlError("refused", `${directory} is neither empty nor an earlier mirror`, {
    remedies: ["Name a new directory."],
  });
}

/** Changes the directory's packages only once all of them have been fetched. */
export async function writeMirror(
  packages: SourcePackage[],
  directory: string,
  packing: Omit<Packing, "keep">,
): Promise<void> {
  mkdirSync(directory, { recursive: true });
  const staging = mkdtempSync(join(directory, ".partial-"));
  try {
    for (const entry of packages) {
      const home = join(staging, entry.pkg.name);
      const pkg = await packPackage(entry, { ...packing, keep: async (_, files) => writeFiles(home, files) });
      writeFiles(home, [{ name: "package.yaml", bytes: toYaml(pkg) }]);
    }
    writeFiles(directory, [{ name: MARKER, bytes: "`addonctl catalog mirror` replaces the packages here.\n" }]);
    for (const name of readdirSync(staging)) {
      rmSync(join(directory, name), { recursive: true, force: true });
      renameSync(join(staging, name), join(directory, name));
    }
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
