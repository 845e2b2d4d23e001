import { readdirSync } from "node:fs";
import { join } from "node:path";

export const SUBMODULE_REMEDY = "Name the submodule's own repository and commit.";

/** The submodules of a checkout, as paths from its top. Git leaves each as an empty directory, and has no others. */
export function submodulesIn(checkout: string, below = ""): string[] {
  const entries = readdirSync(join(checkout, below), { withFileTypes: true });
  if (entries.length === 0) return below ? [below] : [];
  return entries
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => submodulesIn(checkout, below ? `${below}/${name}` : name));
}

export const notFetched = (submodule: string, repository: string): string =>
  `${submodule} in ${repository} is a submodule, and submodules are not fetched`;
