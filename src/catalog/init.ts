import { existsSync } from "node:fs";
import { join } from "node:path";
import { refuseUnlessDirectory, writeFiles } from "./write-files.ts";

const README = `# An addonctl catalog

Each add-on has a directory here. Its \`package.yaml\` lists the releases.

\`\`\`sh
addonctl catalog add . NAME@VERSION --from MANIFESTS
addonctl catalog lint .
addonctl catalog publish . oci://HOST/REPO:TAG
\`\`\`
`;

/** Starts a catalog, and gives the files that it wrote. It changes nothing that is there. */
export function initCatalog(directory: string): string[] {
  refuseUnlessDirectory(directory);
  const readme = join(directory, "README.md");
  if (existsSync(readme)) return [];
  writeFiles(directory, [{ name: "README.md", bytes: README }]);
  return [readme];
}
