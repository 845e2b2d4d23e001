import { generateKeyPairSync, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { toYaml } from "../input/yaml.ts";
import { kubeconfigIn, runtimeIn } from "./directory.ts";

/** In the runtime directory. The API server makes the certificate itself, when it first starts. */
export const CERTIFICATE = "apiserver.crt";
export const SIGNING_KEY = "service-accounts.key";
export const TOKENS = "tokens.csv";

const NAME = "addonctl-sandbox";
const PRIVATE = { mode: 0o600 };

export function ensureCredentials(directory: string, port: number): void {
  if (existsSync(kubeconfigIn(directory))) return;
  mkdirSync(runtimeIn(directory), { recursive: true, mode: 0o700 });
  const token = randomBytes(24).toString("hex");
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const cluster = { server: `https://127.0.0.1:${port}`, "certificate-authority": runtimeIn(directory, CERTIFICATE) };
  const kubeconfig = {
    apiVersion: "v1",
    kind: "Config",
    "current-context": NAME,
    clusters: [{ name: NAME, cluster }],
    users: [{ name: NAME, user: { token } }],
    contexts: [{ name: NAME, context: { cluster: NAME, user: NAME } }],
  };
  writeFileSync(runtimeIn(directory, SIGNING_KEY), privateKey.export({ type: "sec1", format: "pem" }), PRIVATE);
  writeFileSync(runtimeIn(directory, TOKENS), `${token},admin,admin,system:masters\n`, PRIVATE);
  writeFileSync(kubeconfigIn(directory), toYaml(kubeconfig), PRIVATE);
}
