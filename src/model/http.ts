// The rules of HTTP that the clients of clusters and of registries share.

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/i.test(hostname);
}

/** Loopback, or one of the other spellings under which a connection reaches this machine. */
export function isThisMachine(url: URL): boolean {
  return isLoopback(url) || /^(0\.0\.0\.0|\[::\]|\[::ffff:7f[0-9a-f]{2}:[0-9a-f]+\])$/i.test(url.hostname);
}

/** The warnings with code 299 in a response's joined `Warning` headers. Other codes come from caches on the way. */
export function warningsIn(header: string): { agent: string; text: string }[] {
  const warnings = [...header.matchAll(/(?:^|,)\s*299 (\S+) "((?:[^"\\]|\\.)*)"/g)];
  return warnings.map(([, agent = "", quoted = ""]) => ({ agent, text: quoted.replace(/\\(.)/g, "$1") }));
}
