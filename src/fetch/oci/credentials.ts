import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { readText } from "../../input/text.ts";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import { runBinary } from "../binaries/run.ts";
import type { FetchOptions } from "../fetch-options.ts";
import { parseJson } from "../json.ts";
import { FETCH_LIMITS } from "../limits.ts";
import { canonicalHost, DOCKER_HUB, type Reference } from "./reference.ts";

/** The user name that marks a password as a token to be traded at the registry's token service. */
export const IDENTITY_TOKEN = "<token>";
const DOCKER_HUB_KEY = "https://index.docker.io/v1/";

export interface Credentials {
  username: string;
  password: string;
}

const text = z.string().optional();
const configSchema = z.object({
  auths: z.record(z.string(), z.object({ auth: text, username: text, password: text, identitytoken: text })).nullish(),
  credHelpers: z.record(z.string(), z.string()).nullish(),
  credsStore: text,
});
type DockerConfig = z.infer<typeof configSchema>;

/** From the pull secret if there is one, else as Docker finds them. A pull secret never names a binary to run. */
export async function credentialsFor(reference: Reference, options: FetchOptions): Promise<Credentials | undefined> {
  const given =
    storedIn(parseConfig(options.dockerConfig ?? "", "the pull secret"), reference) ??
    storedIn(parseConfig(process.env.DOCKER_AUTH_CONFIG ?? "", "DOCKER_AUTH_CONFIG"), reference);
  if (given) return given;
  const file = join(process.env.DOCKER_CONFIG || join(homedir(), ".docker"), "config.json");
  const config = parseConfig(existsSync(file) ? readText(file) : "", file);
  const helper = entryFor(config.credHelpers, reference) ?? config.credsStore;
  return (helper && (await askHelper(helper, reference.host, options))) || storedIn(config, reference);
}

function parseConfig(content: string, file: string): DockerConfig {
  const config = parseJson(configSchema, content.trim() || "{}");
  if (config) return config;
  throw new AddonctlError("invalid-input", "is not a Docker credential file", {
    place: { file },
    remedies: ['It must be JSON like {"auths": {"HOST": {"auth": "…"}}}, as `docker login` writes it.'],
  });
}

/** As for the kubelet, a key may name a path, and the longest wins. As for Docker, it may be any URL on the host. */
function entryFor<T>(entries: Record<string, T> | null | undefined, { host, repository }: Reference): T | undefined {
  const hostOf = (key: string): string => canonicalHost(key.replace(/^https?:\/\//, "").replace(/\/.*/, ""));
  const all = Object.entries(entries ?? {});
  const [closest] = all
    .filter(([key]) => `${host}/${repository}/`.startsWith(`${key}/`))
    .sort(([a], [b]) => b.length - a.length);
  return (closest ?? all.find(([key]) => hostOf(key) === host))?.[1];
}

function storedIn(config: DockerConfig, reference: Reference): Credentials | undefined {
  const { auth, username, password = "", identitytoken } = entryFor(config.auths, reference) ?? {};
  if (identitytoken) return { username: IDENTITY_TOKEN, password: identitytoken };
  if (!auth) return username ? { username, password } : undefined;
  const [user = "", ...rest] = Buffer.from(auth, "base64").toString().split(":");
  return { username: user, password: rest.join(":") };
}

async function askHelper(helper: string, host: string, { warn }: FetchOptions): Promise<Credentials | undefined> {
  const binary = `docker-credential-${helper}`;
  const input = host === DOCKER_HUB ? DOCKER_HUB_KEY : host;
  try {
    const { status, stdout } = await runBinary(binary, ["get"], { input, timeoutMs: FETCH_LIMITS.silenceMs });
    const reply = parseJson(z.object({ Username: z.string(), Secret: z.string() }), stdout);
    if (status === 0 && reply?.Secret) return { username: reply.Username, password: reply.Secret };
    if (status !== 0 && !stdout.includes("credentials not found")) warn?.(`${binary} failed with status ${status}.`);
  } catch (error) {
    // What is public can still be read.
    warn?.(`${binary} gave no credentials for ${host}: ${messageOf(error)}`);
  }
  return undefined;
}
