/** For a program that a test or benchmark starts. These stay on loopback, and reading the machine's CAs slows each start. */
export function environmentWith(overrides) {
  const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
  return { ...inherited, ...overrides };
}
