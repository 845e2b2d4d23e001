import * as z from "zod";
import { digestOf } from "../../model/digest.ts";
import { AddonctlError } from "../../model/errors.ts";
import { DIGEST } from "../cache/blobs.ts";
import { parseJson } from "../json.ts";

const IMAGE_MANIFEST = "application/vnd.oci.image.manifest.v1+json";
const IMAGE_INDEX = "application/vnd.oci.image.index.v1+json";
export const MANIFEST_TYPES = [
  IMAGE_MANIFEST,
  IMAGE_INDEX,
  "application/vnd.docker.distribution.manifest.v2+json",
  "application/vnd.docker.distribution.manifest.list.v2+json",
];

const descriptorSchema = z.object({
  mediaType: z.string(),
  digest: z.string().regex(DIGEST),
  size: z.int().nonnegative(),
  urls: z.array(z.string()).optional(),
  annotations: z.record(z.string(), z.string()).optional(),
  platform: z.object({ os: z.string(), architecture: z.string() }).optional(),
});

/** An image's manifest, which has `config` and `layers`, or an index of them, which has `manifests`. */
const manifestSchema = z.object({
  schemaVersion: z.literal(2),
  mediaType: z.string().optional(),
  artifactType: z.string().optional(),
  config: descriptorSchema.optional(),
  layers: z.array(descriptorSchema).nullish(),
  manifests: z.array(descriptorSchema).nullish(),
});

export type Descriptor = z.infer<typeof descriptorSchema>;

export interface Manifest extends z.infer<typeof manifestSchema> {
  mediaType: string;
  layers: Descriptor[];
  digest: string;
  bytes: Buffer;
}

export function parseManifest(bytes: Buffer, name: string, contentType = ""): Manifest {
  const data = parseJson(manifestSchema, bytes);
  if (!data) {
    throw new AddonctlError("unsupported-format", `${name} has no OCI or Docker schema 2 manifest`, {
      remedies: ["Check the reference. An image in an older format has to be pushed again."],
    });
  }
  const mediaType = data.mediaType ?? (data.manifests ? IMAGE_INDEX : IMAGE_MANIFEST);
  // Other clients go by the header, and would read another image under the same digest.
  const served = MANIFEST_TYPES.find((type) => type === contentType.split(";")[0]?.trim());
  if (served && served !== mediaType && data.mediaType) {
    throw new AddonctlError("untrusted", `${name} is served as ${served}, but says that it is ${mediaType}`, {
      remedies: ["Ask its publisher to push it again."],
    });
  }
  return { ...data, mediaType, layers: data.layers ?? [], digest: digestOf(bytes), bytes };
}

export function buildManifest(fields: { artifactType?: string; config: Descriptor; layers: Descriptor[] }): Manifest {
  const bytes = Buffer.from(JSON.stringify({ schemaVersion: 2, mediaType: IMAGE_MANIFEST, ...fields }));
  return parseManifest(bytes, "the new manifest");
}

export function descriptorOf(mediaType: string, bytes: Uint8Array, annotations?: Record<string, string>): Descriptor {
  return { mediaType, digest: digestOf(bytes), size: bytes.length, ...(annotations ? { annotations } : {}) };
}
