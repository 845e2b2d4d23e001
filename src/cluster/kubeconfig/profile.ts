import * as z from "zod";

const text = z.string().nullish();
const texts = z.array(z.string()).nullish();

export const clusterSchema = z.object({
  server: z.string().min(1),
  "tls-server-name": text,
  "insecure-skip-tls-verify": z.boolean().nullish(),
  "certificate-authority": text,
  "certificate-authority-data": text,
  "proxy-url": text,
  extensions: z.array(z.object({ name: z.string(), extension: z.unknown() })).nullish(),
});

const pluginSchema = z.object({
  apiVersion: text,
  command: z.string().min(1),
  args: texts,
  env: z.array(z.object({ name: z.string(), value: text })).nullish(),
  installHint: text,
  provideClusterInfo: z.boolean().nullish(),
  interactiveMode: z.enum(["Never", "IfAvailable", "Always", ""]).nullish(),
});

export const userSchema = z.object({
  "client-certificate": text,
  "client-certificate-data": text,
  "client-key": text,
  "client-key-data": text,
  token: text,
  tokenFile: text,
  username: text,
  password: text,
  "auth-provider": z.unknown().optional(),
  exec: pluginSchema.nullish(),
  as: text,
  "as-uid": text,
  "as-groups": texts,
  "as-user-extra": z.record(z.string(), z.array(z.string())).nullish(),
});

export type Plugin = z.infer<typeof pluginSchema>;

/** One context's cluster and user, spelled as in a kubeconfig, with every path absolute. */
export interface Profile {
  context: string;
  cluster: z.infer<typeof clusterSchema>;
  user: z.infer<typeof userSchema>;
}
