import type { KeyObject } from "node:crypto";
import { join } from "node:path";
import pLimit from "p-limit";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { parseReference } from "../../fetch/oci/reference.ts";
import { Repository } from "../../fetch/oci/repository.ts";
import { addSignature, hasSignature } from "../../fetch/oci/signature.ts";
import { AddonctlError } from "../../model/errors.ts";
import { skippedReleases } from "../lint/format.ts";
import { readPackageDocument } from "../package-file.ts";
import { openDirectory } from "../sources/local.ts";
import { type Artifact, buildArtifact } from "./artifact.ts";
import { refuseChanges } from "./unchanged.ts";

export interface Published {
  /** With its tag. */
  reference: string;
  digest: string;
  signed: boolean;
}

export async function publishCatalog(
  directory: string,
  destination: string,
  options: { key?: KeyObject; fetch: FetchOptions },
): Promise<Published> {
  const repository = repositoryToPush(destination, options.fetch);
  const { origin, packages, broken, warnings } = await openDirectory(directory);
  const [fault] = broken.values();
  if (fault) throw fault;
  for (const name of packages.keys()) {
    const document = await readPackageDocument(join(origin, name));
    const [skipped] = document ? await skippedReleases(document) : [];
    if (skipped)
      throw new AddonctlError("invalid-package", skipped.message, { place: skipped, remedies: [skipped.remedy] });
  }
  for (const warning of warnings) options.fetch.warn?.(warning);
  const packing = { selfContained: false, isLocal: true, fetch: options.fetch };
  return pushArtifact(await buildArtifact([...packages.values()], packing), repository, options.key);
}

export function repositoryToPush(destination: string, options: FetchOptions): Repository {
  const reference = destination.startsWith("oci://") ? parseReference(destination) : undefined;
  if (!reference || reference.digest || options.offline) {
    const problem = options.offline ? "--offline forbids pushing" : "a catalog is pushed to a tag in a registry";
    throw new AddonctlError("usage", problem, { remedies: ["Give oci://HOST/REPO:TAG, and no --offline."] });
  }
  return new Repository(reference, options, "pull,push");
}

/** The tag moves last, so that no reader ever finds it without its blobs or its signature. */
export async function pushArtifact(artifact: Artifact, repository: Repository, key?: KeyObject): Promise<Published> {
  const { index, manifest, blobs } = artifact;
  const tag = repository.reference.tag ?? "latest";
  await refuseChanges(index, repository, tag);
  const limit = pLimit(4);
  await Promise.all([...blobs].map(([blob, file]) => limit(() => repository.putBlob(blob, async () => ({ file })))));
  if (key) {
    await repository.putManifest(manifest.digest, manifest);
    await addSignature(repository, manifest.digest, key);
  }
  const former = (await repository.findManifest(tag))?.digest;
  // Some registries refuse any second write to a tag.
  if (former !== manifest.digest) {
    if (!key && former && (await hasSignature(repository, former)))
      repository.options.warn?.(
        `The tag ${tag} was signed. Users who check that refuse it until you publish with --key.`,
      );
    await repository.putManifest(tag, manifest);
  }
  return { reference: `oci://${repository.name}:${tag}`, digest: manifest.digest, signed: key !== undefined };
}
