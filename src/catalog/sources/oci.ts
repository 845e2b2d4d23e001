import { existsSync } from "node:fs";
import { cachedTree } from "../../fetch/cache/trees.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import type { Descriptor, Manifest } from "../../fetch/oci/manifest.ts";
import { formatReference, parseReference } from "../../fetch/oci/reference.ts";
import { type Repository, withManifest } from "../../fetch/oci/repository.ts";
import { verifySignature } from "../../fetch/oci/signature.ts";
import { inPackage, unusablePackage } from "../../model/catalog-warnings.ts";
import { AddonctlError } from "../../model/errors.ts";
import { packageSchema } from "../../model/package.ts";
import { parsePackage } from "../package-file.ts";
import { readCatalogAt } from "./local.ts";
import { fetchIndex, isCatalog } from "./published-format.ts";
import type { CatalogSource, SourceContents } from "./source.ts";

const OLM_CONFIGS_LABEL = "operators.operatorframework.io.index.configs.v1";

export async function openOci(
  { source, digest, publicKey }: CatalogSource,
  options: FetchOptions,
): Promise<SourceContents> {
  const reference = parseReference(source);
  const origin = `oci://${formatReference(reference)}`;
  return withManifest({ ...reference, digest: digest ?? reference.digest }, options, async (manifest, repository) => {
    if (publicKey !== undefined) await verifySignature(repository, manifest.digest, publicKey);
    const read = isCatalog(manifest) ? readPublished : readOlmImage;
    return { ...(await read(manifest, repository, origin)), digest: manifest.digest };
  });
}

/** Fetches the index alone. A release's files come when they are asked for. */
async function readPublished(manifest: Manifest, repository: Repository, origin: string): Promise<SourceContents> {
  const index = await fetchIndex(manifest, repository, origin);
  const layers = new Map(manifest.layers.map((layer) => [layer.digest, layer]));
  const contents: SourceContents = { origin, isLocal: false, packages: new Map(), broken: new Map(), warnings: [] };
  for (const { package: data, files } of index.packages) {
    try {
      const whole = packageSchema.safeParse(data).data;
      const { pkg, warnings } = whole
        ? { pkg: whole, warnings: [] }
        : await parsePackage(JSON.stringify(data), `${origin}/${data.name}`);
      contents.warnings.push(...warnings.map((warning) => inPackage(pkg.name, warning)));
      contents.packages.set(pkg.name, {
        pkg,
        async filesOf({ version }) {
          const root = await unpackFiles(repository, layers.get(files[version] ?? ""), `${pkg.name} ${version}`);
          return { root, directory: root };
        },
      });
    } catch (error) {
      if (!(error instanceof AddonctlError)) throw error;
      contents.broken.set(data.name, error);
      contents.warnings.push(unusablePackage(data.name, error.message));
    }
  }
  return contents;
}

/** A release whose manifests all lie elsewhere has no layer, and gets an empty directory. */
function unpackFiles(repository: Repository, layer: Descriptor | undefined, release: string): Promise<string> {
  return cachedTree(`archive ${layer?.digest}`, async (directory) => {
    if (!layer) return;
    const { unpackArchive } = await import("../../fetch/archive.ts");
    await unpackArchive(await repository.blob(layer), directory, `the archive of ${release}`);
  });
}

async function readOlmImage(manifest: Manifest, repository: Repository, origin: string): Promise<SourceContents> {
  const notACatalog = new AddonctlError("invalid-input", `${origin} is not a catalog`, {
    remedies: ["Name what `addonctl catalog publish` pushed, or the image of a file-based OLM catalog."],
  });
  if (!manifest.layers.every(({ mediaType }) => /\.image\.(layer|rootfs)\./.test(mediaType))) throw notACatalog;
  const { unpackManifest } = await import("../../fetch/oci/image.ts");
  const { directory } = await unpackManifest(manifest, repository, (labels) => labels[OLM_CONFIGS_LABEL] ?? "/configs");
  if (!existsSync(directory)) throw notACatalog;
  return readCatalogAt(directory, origin);
}
