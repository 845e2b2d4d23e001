import { createPrivateKey, X509Certificate } from "node:crypto";

function parsed<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

const certificateIn = (text: string): X509Certificate | undefined =>
  text.includes("BEGIN CERTIFICATE") ? parsed(() => new X509Certificate(text)) : undefined;

/**
 * The new certificates and their keys, if the earlier ones cannot stay: one has expired, is for other names, or has no
 * predecessor, which the earlier authority then has not signed. They sign each other, so they change together.
 */
export function certificatesToRenew(earlier: Map<string, string | undefined>, now: Date): string[] {
  const certificates = [...earlier].flatMap(([text, old]) => {
    const fresh = certificateIn(text);
    return fresh ? { text, fresh, old: certificateIn(old ?? "") } : [];
  });
  const canStay = ({ fresh, old }: (typeof certificates)[number]): boolean =>
    old !== undefined &&
    new Date(old.validTo) > now &&
    old.subject === fresh.subject &&
    old.subjectAltName === fresh.subjectAltName;
  if (certificates.every(canStay)) return [];
  const isTheirKey = (text: string): boolean => {
    const key = text.includes("PRIVATE KEY") ? parsed(() => createPrivateKey(text)) : undefined;
    return key !== undefined && certificates.some(({ fresh }) => fresh.checkPrivateKey(key));
  };
  return [...certificates.map(({ text }) => text), ...[...earlier.keys()].filter(isTheirKey)];
}
