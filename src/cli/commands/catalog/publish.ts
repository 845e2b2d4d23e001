import type { KeyObject } from "node:crypto";
import { publishCatalog } from "../../../catalog/publish/publish.ts";
import { readPrivateKey } from "../../../source/oci/private-key.ts";
import type { PublishOptions } from "../../grammar/catalog.ts";
import { printResult } from "../../output.ts";
import { readInputs } from "./inputs.ts";

export async function publish(directory: string, destination: string, options: PublishOptions): Promise<void> {
  const { fetch } = await readInputs(options);
  const published = await publishCatalog(directory, destination, { key: signingKey(options), fetch });
  const { reference, digest, signed } = published;
  printResult(
    options.output,
    published,
    () => `Published${signed ? " and signed" : ""} ${reference}\nDigest: ${digest}`,
  );
}

export function signingKey({ key }: PublishOptions): KeyObject | undefined {
  return key === undefined ? undefined : readPrivateKey(key, process.env.COSIGN_PASSWORD ?? "");
}
