import { createPrivateKey, type KeyObject, scryptSync } from "node:crypto";
import nacl from "tweetnacl";
import * as z from "zod";
import { readText } from "../../input/text.ts";
import { AddonctlError } from "../../model/errors.ts";
import { parseJson } from "../json.ts";

const COSIGN_KEY = /-----BEGIN ENCRYPTED (?:SIGSTORE|COSIGN) PRIVATE KEY-----([^-]*)/;
/** Twice what cosign's strongest setting takes. */
const SCRYPT_MEMORY = 256 * 2 ** 20;

const base64 = z.string().transform((text) => Buffer.from(text, "base64"));
const sealedSchema = z.object({
  kdf: z.object({ name: z.literal("scrypt"), params: z.object({ N: z.int(), r: z.int(), p: z.int() }), salt: base64 }),
  cipher: z.object({ name: z.literal("nacl/secretbox"), nonce: base64 }),
  ciphertext: base64,
});

/** Reads a key as `cosign generate-key-pair` or OpenSSL writes it. */
export function readPrivateKey(file: string, password: string): KeyObject {
  const pem = readText(file);
  const sealed = parseJson(sealedSchema, Buffer.from(COSIGN_KEY.exec(pem)?.[1] ?? "", "base64"));
  try {
    if (!sealed) return createPrivateKey({ key: pem, passphrase: password });
    const { kdf, cipher, ciphertext } = sealed;
    const secret = scryptSync(password, kdf.salt, nacl.secretbox.keyLength, { ...kdf.params, maxmem: SCRYPT_MEMORY });
    const key = Buffer.from(nacl.secretbox.open(ciphertext, cipher.nonce, secret) ?? []);
    return createPrivateKey({ key, format: "der", type: "pkcs8" });
  } catch (cause) {
    const [problem, remedy] = pem.includes("ENCRYPTED")
      ? ["cannot be decrypted", "Set COSIGN_PASSWORD to the key's password."]
      : ["is not a private key", "Give the cosign.key that `cosign generate-key-pair` writes, or a PEM private key."];
    throw new AddonctlError("invalid-input", problem, { place: { file }, remedies: [remedy], cause });
  }
}
