import { existsSync } from "node:fs";
import { BlockList, isIP, isIPv6 } from "node:net";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import * as z from "zod";
import { readText } from "../../input/text.ts";
import { parseYaml } from "../../input/yaml.ts";
import { AddonctlError } from "../../model/errors.ts";
import { isLoopback } from "../../model/http.ts";
import { didYouMean, listed } from "../../model/words.ts";
import { clusterSchema, type Profile, userSchema } from "./profile.ts";

export interface ConnectOptions {
  kubeconfig?: string;
  context?: string;
  /** What another process has already read from the kubeconfig. */
  profile?: Profile;
}

const SERVICE_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";

/** Only the entries that are used are read further, since kubectl puts up with others that are half filled in. */
const entries = z.array(z.looseObject({ name: z.string().nullish() })).nullish();
const fileSchema = z.object({
  "current-context": z.string().nullish(),
  contexts: entries,
  clusters: entries,
  users: entries,
});
const contextSchema = z.object({ cluster: z.string().nullish(), user: z.string().nullish() });
type Kubeconfig = z.infer<typeof fileSchema> & { file: string };

/** Finds and merges kubeconfig files as kubectl does: missing ones are passed over, and the first to say a thing wins. */
export function loadProfile({ kubeconfig, context }: ConnectOptions): Profile {
  const candidates = process.env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? [];
  if (candidates.length === 0) candidates.push(join(homedir(), ".kube", "config"));
  const files = (kubeconfig ? [kubeconfig] : candidates.filter(existsSync)).map(readKubeconfig);
  if (files.length > 0)
    return profileOf(files, context ?? files.map((file) => file["current-context"]).find(Boolean) ?? "");
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = "443" } = process.env;
  if (!host || context || process.env.KUBECONFIG) throw noKubeconfig(candidates);
  return {
    context: "inClusterContext",
    cluster: {
      server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
      "certificate-authority": `${SERVICE_ACCOUNT}/ca.crt`,
    },
    user: { tokenFile: `${SERVICE_ACCOUNT}/token` },
  };
}

function readKubeconfig(file: string): Kubeconfig {
  return { ...checked(fileSchema, parseYaml(readText(file), file)[0], file, []), file };
}

function profileOf(files: Kubeconfig[], name: string): Profile {
  const context = findEntry(files, "context", name, contextSchema)?.entry;
  const cluster = findEntry(files, "cluster", context?.cluster, clusterSchema);
  if (!cluster) throw noSuchContext(files, name);
  const user = findEntry(files, "user", context?.user, userSchema);
  const server = cluster.entry.server.replace(/^(?!https?:\/\/)/, "https://").replace(/\/$/, "");
  if (!URL.canParse(server)) throw unusable(cluster.file, `the server of context ${name} is no URL`);
  const { exec } = user?.entry ?? {};
  return {
    context: name,
    cluster: {
      ...cluster.entry,
      ...absolutePaths(cluster, ["certificate-authority"]),
      server,
      "proxy-url": cluster.entry["proxy-url"] || proxyFor(new URL(server), process.env),
    },
    user: {
      ...user?.entry,
      ...(user && absolutePaths(user, ["client-certificate", "client-key", "tokenFile"])),
      ...(user &&
        exec?.command.includes("/") && { exec: { ...exec, command: resolve(dirname(user.file), exec.command) } }),
    },
  };
}

function findEntry<T>(
  files: Kubeconfig[],
  kind: "context" | "cluster" | "user",
  name: string | null | undefined,
  schema: z.ZodType<T>,
): { entry: T; file: string } | undefined {
  for (const { file, [`${kind}s` as const]: list } of name ? files : []) {
    const found = list?.find((each) => each.name === name);
    if (found) return { entry: checked(schema, found[kind], file, [`${kind}s[name=${name}]`, kind]), file };
  }
  return undefined;
}

function absolutePaths<T>({ entry, file }: { entry: T; file: string }, fields: (keyof T)[]): Partial<T> {
  const given = fields.filter((field) => entry[field]);
  return Object.fromEntries(given.map((field) => [field, resolve(dirname(file), String(entry[field]))])) as Partial<T>;
}

/** The message names the field and never its value, which may be a credential. */
function checked<T>(schema: z.ZodType<T>, data: unknown, file: string, place: string[]): T {
  const parsed = schema.safeParse(data ?? {});
  if (parsed.success) return parsed.data;
  const field = [...place, ...(parsed.error.issues[0]?.path ?? [])].join(".");
  throw unusable(file, field ? `${field} is missing or wrong` : "it is no map");
}

function unusable(file: string, problem: string): AddonctlError {
  return new AddonctlError("invalid-input", `not a usable kubeconfig: ${problem}`, {
    place: { file },
    remedies: ["Check it with kubectl config view."],
  });
}

function noKubeconfig(candidates: string[]): AddonctlError {
  return new AddonctlError(
    "cluster-unreachable",
    `There is no cluster to talk to: no kubeconfig at ${listed(candidates)}.`,
    {
      remedies: [
        "Give --kubeconfig FILE, or set KUBECONFIG.",
        "To plan with no cluster, give --kube-version or --snapshot. To try addonctl out, run addonctl sandbox up.",
      ],
    },
  );
}

function noSuchContext(files: Kubeconfig[], wanted: string): AddonctlError {
  const names = files.flatMap(({ contexts }) => contexts ?? []).flatMap(({ name }) => name ?? []);
  const problem = !wanted
    ? "sets no current context"
    : `has no ${names.includes(wanted) ? "cluster for the " : ""}context "${wanted}"`;
  return new AddonctlError("usage", `The kubeconfig ${problem}.`, {
    remedies: [...didYouMean(wanted, names), `Give --context NAME. It has ${listed(names) || "none"}.`],
  });
}

/** The proxy that the environment names for a server, by Go's rules. Node's libraries know no ranges in NO_PROXY. */
export function proxyFor(server: URL, environment: NodeJS.ProcessEnv): string | undefined {
  const read = (name: string): string => environment[name.toUpperCase()] || environment[name] || "";
  const proxy = read(server.protocol === "https:" ? "https_proxy" : "http_proxy");
  const exceptions = read("no_proxy").toLowerCase().split(",");
  if (!proxy || isLoopback(server) || exceptions.some((entry) => covers(entry.trim(), server))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

function covers(entry: string, server: URL): boolean {
  if (entry === "*") return true;
  const [, name = entry, port] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
  if (port && port !== (server.port || (server.protocol === "https:" ? "443" : "80"))) return false;
  const [host = "", pattern = ""] = [server.hostname, name].map((each) => each.replace(/[[\]]/g, ""));
  if (isIP(host)) return isInRange(host, pattern);
  // A leading dot stands for the subdomains alone.
  return host === pattern || (pattern !== "" && host.endsWith(pattern.replace(/^(\*?\.)?/, ".")));
}

function isInRange(address: string, range: string): boolean {
  const [family, width] = isIP(address) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  const [network = "", bits = String(width)] = range.split("/");
  if (isIP(network) !== isIP(address) || !/^\d+$/.test(bits) || Number(bits) > width) return false;
  const list = new BlockList();
  list.addSubnet(network, Number(bits), family);
  return list.check(address, family);
}
