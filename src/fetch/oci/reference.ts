import { AddonctlError } from "../../model/errors.ts";
import { DIGEST } from "../cache/blobs.ts";

const HOST = /^([a-z0-9]([a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:]+\])(:\d{1,5})?$/;
const PATH_PART = /^[a-z0-9]+((\.|__?|-+)[a-z0-9]+)*$/;
const TAG = /^\w[\w.-]{0,127}$/;
const LONGEST_NAME = 255;

export const DOCKER_HUB = "docker.io";

export interface Reference {
  host: string;
  repository: string;
  tag?: string;
  /** Where there is one, the tag means nothing. */
  digest?: string;
}

/** Reads `oci://HOST/REPO:TAG@DIGEST`, or an image's name as a pod gives it, with Docker's defaults. */
export function parseReference(text: string): Reference {
  const refuse = (problem: string): AddonctlError =>
    new AddonctlError("invalid-input", `"${text.replace(/[^/]*@(?=.*\/)/, "")}" is not an OCI reference: ${problem}`, {
      remedies: [
        "Write it like oci://registry.example.com/team/catalog:stable, or with @sha256:… in place of the tag.",
      ],
    });
  if (text.length > 1024) throw refuse("it is too long");
  const [named = "", ...digests] = text.replace(/^oci:\/\//, "").split("@");
  if (digests.some((part) => part.includes("/"))) throw refuse("credentials belong in Docker's credential file");
  const digest = digests.length > 0 ? digests.join("@") : undefined;
  const [, name = named, tag] = /^(.*):([^:/]*)$/s.exec(named) ?? [];
  const parts = name.split("/");
  const hasHost = text.startsWith("oci://") || (parts.length > 1 && /[.:A-Z]|^localhost$/.test(parts[0] ?? ""));
  const host = canonicalHost(hasHost ? (parts.shift() ?? "") : DOCKER_HUB);
  if (!HOST.test(host) || !URL.canParse(`https://${host}`)) throw refuse("the host is not valid");
  if (parts.length === 0) throw refuse("it names no repository");
  if (!parts.every((part) => PATH_PART.test(part)))
    throw refuse("a repository's name takes lower-case letters and digits, with . _ - or / between them");
  if (tag !== undefined && !TAG.test(tag)) throw refuse("a tag takes up to 128 letters, digits and . _ -");
  if (digest !== undefined && !DIGEST.test(digest)) throw refuse("a digest is sha256: and 64 hexadecimal digits");
  const repository = (host === DOCKER_HUB && parts.length === 1 ? ["library", ...parts] : parts).join("/");
  if (repository.length > LONGEST_NAME) throw refuse("it is too long");
  return { host, repository, ...(tag ? { tag } : {}), ...(digest ? { digest } : {}) };
}

export function formatReference({ host, repository, tag, digest }: Reference): string {
  return `${host}/${repository}${tag ? `:${tag}` : ""}${digest ? `@${digest}` : ""}`;
}

export function canonicalHost(host: string): string {
  return host.toLowerCase().replace(/^(index|registry-1)\.docker\.io$/, DOCKER_HUB);
}
