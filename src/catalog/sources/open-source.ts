import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { BUNDLED } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { openBundled } from "./bundled.ts";
import { openDirectory, SOURCE_FORMS } from "./local.ts";
import type { CatalogSource, SourceContents } from "./source.ts";

/** Reads one catalog. The code that fetches is loaded only for a source that needs it. */
export async function openCatalogSource(spec: CatalogSource, options: FetchOptions): Promise<SourceContents> {
  const { source, publicKey, fromCluster } = spec;
  if (source.startsWith("oci://")) return (await import("./oci.ts")).openOci(spec, options);
  if (publicKey !== undefined) {
    throw new AddonctlError("untrusted", "only a catalog in a registry has a signature to check against publicKey", {
      remedies: ["Publish it with `addonctl catalog publish --key`, and name it as oci://…, or remove publicKey."],
    });
  }
  if (source.startsWith("git+")) return (await import("./git.ts")).openGit(spec, options);
  if (/^https?:\/\//i.test(source)) return (await import("./tarball.ts")).openTarball(spec, options);
  if (source === BUNDLED) return openBundled();
  const scheme = /^[a-z][a-z0-9+]*:\/\//i.exec(source)?.[0];
  if (fromCluster) {
    throw new AddonctlError(
      "untrusted",
      `a Catalog in the cluster cannot name ${scheme ?? `the local path ${source}`}`,
      {
        remedies: ["Publish the catalog, and name it as oci://…, git+https://… or https://….tgz."],
      },
    );
  }
  if (scheme)
    throw new AddonctlError("invalid-input", `a catalog cannot come from ${scheme}`, { remedies: [SOURCE_FORMS] });
  return openDirectory(source, spec.forPackages);
}
