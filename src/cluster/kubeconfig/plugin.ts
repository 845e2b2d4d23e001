import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { isatty } from "node:tty";
import * as z from "zod";
import type { Plugin, Profile } from "./profile.ts";

/** Only for a plugin that has nobody to ask. */
const TIMEOUT_MS = 120_000;

const credentialSchema = z
  .object({
    token: z.string().nullish(),
    clientCertificateData: z.string().nullish(),
    clientKeyData: z.string().nullish(),
    expirationTimestamp: z.string().nullish(),
  })
  .refine(({ token, clientCertificateData, clientKeyData }) => token || (clientCertificateData && clientKeyData));
export type PluginCredential = z.infer<typeof credentialSchema>;

/** Runs a credential plugin as kubectl does. client-node would hide its prompts, and tell it nothing of the cluster. */
export async function runPlugin(plugin: Plugin, cluster: Profile["cluster"]): Promise<PluginCredential> {
  const { apiVersion, command, interactiveMode } = plugin;
  const interactive = interactiveMode !== "Never" && isatty(0);
  if (interactiveMode === "Always" && !interactive) throw new Error(`its plugin ${command} needs a terminal`);
  const spec = { interactive, cluster: plugin.provideClusterInfo ? clusterInfo(cluster) : undefined };
  const child = spawn(command, plugin.args ?? [], {
    stdio: [interactive ? "inherit" : "ignore", "pipe", "inherit"],
    env: {
      ...process.env,
      ...Object.fromEntries((plugin.env ?? []).map(({ name, value }) => [name, value ?? ""])),
      KUBERNETES_EXEC_INFO: JSON.stringify({ apiVersion, kind: "ExecCredential", spec }),
    },
    signal: interactive ? undefined : AbortSignal.timeout(TIMEOUT_MS),
  });
  const [output, [status, killedBy]] = await Promise.all([text(child.stdout), once(child, "exit")]).catch((error) => {
    const why = error.name === "AbortError" ? "gave no answer" : `could not be run (${error.code})`;
    throw new Error(
      [`its plugin ${command} ${why}`, error.code === "ENOENT" && plugin.installHint].filter(Boolean).join(". "),
    );
  });
  if (status !== 0) throw new Error(`its plugin ${command} ended with ${killedBy ?? `status ${status}`}`);
  try {
    return credentialSchema.parse(JSON.parse(output).status);
  } catch {
    // The parser's message would quote the output, which may be the credential.
    throw new Error(`its plugin ${command} printed no ExecCredential`);
  }
}

function clusterInfo({ extensions, "certificate-authority": file, ...cluster }: Profile["cluster"]): unknown {
  return {
    ...cluster,
    ...(file && { "certificate-authority-data": readFileSync(file, "base64") }),
    config: extensions?.find(({ name }) => name === "client.authentication.k8s.io/exec")?.extension,
  };
}
