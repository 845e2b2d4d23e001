import { BlockList, isIP } from "node:net";

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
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
