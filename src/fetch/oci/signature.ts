import { createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import * as z from "zod";
import { AddonctlError } from "../../model/errors.ts";
import { freshOrCached, hexOf } from "../cache/blobs.ts";
import { parseJson } from "../json.ts";
import { FETCH_LIMITS } from "../limits.ts";
import { buildManifest, type Descriptor, descriptorOf, type Manifest } from "./manifest.ts";
import type { Repository } from "./repository.ts";

// cosign's signatures are layers of an image tagged sha256-<digest>.sig. `cosign sign` of version 3 writes a Sigstore
// bundle instead, as a referrer of what it signs.
const PAYLOAD_TYPE = "application/vnd.dev.cosign.simplesigning.v1+json";
const SIGNATURE = "dev.cosignproject.cosign/signature";
const CLAIM = "cosign container image signature";
const BUNDLE_TYPE = "application/vnd.dev.sigstore.bundle.v0.3+json";
const BUNDLE_CLAIM = "https://sigstore.dev/cosign/sign/v1";

/** What `cosign sign` hashes with on the larger curves. `cosign verify` expects SHA-256 there too, so we sign with that. */
const CURVE_HASHES = new Map([
  ["secp384r1", "sha384"],
  ["secp521r1", "sha512"],
]);

const payloadSchema = z.object({
  critical: z.object({ type: z.literal(CLAIM), image: z.object({ "docker-manifest-digest": z.string() }) }),
});
const bundleSchema = z.object({
  dsseEnvelope: z.object({
    payload: z.string(),
    payloadType: z.string(),
    signatures: z.array(z.object({ sig: z.string() })),
  }),
});
const statementSchema = z.object({
  predicateType: z.literal(BUNDLE_CLAIM),
  subject: z.array(z.object({ digest: z.object({ sha256: z.string() }) })),
});

const signatureTag = (digest: string): string => `sha256-${hexOf(digest)}.sig`;
const hashFor = (key: KeyObject): string | null => (key.asymmetricKeyType === "ed25519" ? null : "sha256");

/** Whether a manifest has a signature of the sort that `addSignature` makes, by any key. */
export async function hasSignature(repository: Repository, digest: string): Promise<boolean> {
  return (await repository.findManifest(signatureTag(digest))) !== undefined;
}

/** Adds this key's signature of a manifest to those that are there. */
export async function addSignature(repository: Repository, digest: string, privateKey: KeyObject): Promise<void> {
  const earlier = await repository.findManifest(signatureTag(digest));
  if (earlier && (await holdsSignature(repository, earlier, digest, createPublicKey(privateKey)))) return;
  const identity = { "docker-reference": repository.name };
  const critical = { identity, image: { "docker-manifest-digest": digest }, type: CLAIM };
  const payload = Buffer.from(JSON.stringify({ critical, optional: null }));
  const signature = sign(hashFor(privateKey), payload, privateKey).toString("base64");
  const layer = descriptorOf(PAYLOAD_TYPE, payload, { [SIGNATURE]: signature });
  const layers = [...(earlier?.layers ?? []), layer];
  const rootfs = { type: "layers", diff_ids: layers.map((each) => each.digest) };
  const settings = Buffer.from(JSON.stringify({ architecture: "", os: "", config: {}, rootfs }));
  const config = descriptorOf("application/vnd.oci.image.config.v1+json", settings);
  await repository.putBlob(layer, async () => payload);
  await repository.putBlob(config, async () => settings);
  await repository.putManifest(signatureTag(digest), buildManifest({ config, layers }));
}

/** Throws unless the key has signed this manifest. A signature that was found once is checked again offline. */
export async function verifySignature(repository: Repository, digest: string, publicKey: string): Promise<void> {
  const key = parsePublicKey(publicKey);
  const signed = `${repository.name}@${digest}`;
  const name = {
    key: `signature ${signed} ${key.export({ type: "spki", format: "pem" })}`,
    shown: `the signature of ${signed}`,
  };
  await freshOrCached(name, repository.options, async (_options, known) => {
    for await (const manifest of known ? [await repository.manifest(known)] : signatureManifests(repository, digest)) {
      if (await holdsSignature(repository, manifest, digest, key)) return manifest;
    }
    throw new AddonctlError("untrusted", `${signed} is not signed with the Catalog's publicKey`, {
      remedies: [
        "Check the key. If it is right, the catalog was changed, or published without --key: tell its publisher.",
      ],
    });
  });
}

async function* signatureManifests(repository: Repository, digest: string): AsyncIterable<Manifest> {
  const tagged = await repository.findManifest(signatureTag(digest));
  if (tagged) yield tagged;
  for (const referrer of await repository.referrers(digest)) {
    // A list that clients keep under a tag outlives what it names.
    const manifest = await repository.findManifest(referrer.digest);
    if (manifest) yield manifest;
  }
}

async function holdsSignature(
  repository: Repository,
  { layers }: Manifest,
  digest: string,
  key: KeyObject,
): Promise<boolean> {
  for (const layer of layers.filter(({ mediaType }) => [PAYLOAD_TYPE, BUNDLE_TYPE].includes(mediaType))) {
    const content = readFileSync(await repository.blob(layer, FETCH_LIMITS.replyBytes));
    if (layer.mediaType === BUNDLE_TYPE ? bundleSigns(content, digest, key) : payloadSigns(content, layer, digest, key))
      return true;
  }
  return false;
}

function payloadSigns(payload: Buffer, { annotations }: Descriptor, digest: string, key: KeyObject): boolean {
  const claimed = parseJson(payloadSchema, payload)?.critical.image["docker-manifest-digest"];
  return claimed === digest && isSigned(payload, annotations?.[SIGNATURE] ?? "", key);
}

function bundleSigns(bundle: Buffer, digest: string, key: KeyObject): boolean {
  const envelope = parseJson(bundleSchema, bundle)?.dsseEnvelope;
  if (!envelope) return false;
  const { payloadType, signatures } = envelope;
  const payload = Buffer.from(envelope.payload, "base64");
  const header = `DSSEv1 ${Buffer.byteLength(payloadType)} ${payloadType} ${payload.length} `;
  const subjects = parseJson(statementSchema, payload)?.subject ?? [];
  return (
    subjects.some((subject) => subject.digest.sha256 === hexOf(digest)) &&
    signatures.some(({ sig }) => isSigned(Buffer.concat([Buffer.from(header), payload]), sig, key))
  );
}

function isSigned(content: Buffer, signature: string, key: KeyObject): boolean {
  const hashes = [hashFor(key), CURVE_HASHES.get(key.asymmetricKeyDetails?.namedCurve ?? "") ?? []].flat();
  return hashes.some((hash) => verify(hash, content, key, Buffer.from(signature, "base64")));
}

function parsePublicKey(pem: string): KeyObject {
  const remedies = ["Give the text of cosign.pub, from -----BEGIN PUBLIC KEY----- on, as `publicKey: |`."];
  // Node would take a private key too, which would then be copied into saved plans.
  if (pem.includes("PRIVATE KEY"))
    throw new AddonctlError("invalid-input", "publicKey holds a private key", { remedies });
  try {
    return createPublicKey(pem);
  } catch (cause) {
    throw new AddonctlError("invalid-input", "publicKey is not a PEM public key", { remedies, cause });
  }
}
