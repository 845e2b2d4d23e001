import { createPrivateKey, X509Certificate } from "node:crypto";
import type { KubeObject } from "../../model/object.ts";
import type { KeyPair } from "./issue.ts";

const DAY = 86_400_000;
const SERVING_LIFE = 730 * DAY;
const CA_LIFE = 3650 * DAY;
/** Generous, because a cluster with no controller renews only when someone runs `apply`. */
const RENEW_BEFORE = 365 * DAY;

export interface ServingCertificate {
  secret: KubeObject;
  /** Base64, as Kubernetes wants it. */
  caBundle: string;
  fingerprint: string;
  renewAt: Date;
}

interface Material {
  serving: KeyPair;
  /** The CAs to trust, the one that signed `serving` first. */
  trusted: X509Certificate[];
  caKey?: string;
}

/** The certificate of a Service: the one in `previous` until its renewal is due, and then a new one. */
export async function servingCertificate(
  service: { name: string; namespace: string },
  previous: KubeObject[],
  now: Date,
): Promise<ServingCertificate> {
  const metadata = { name: `${service.name}-cert`, namespace: service.namespace };
  const host = `${service.name}.${service.namespace}.svc`;
  const earlier = materialOf(
    previous.find(
      ({ kind, metadata: { name, namespace } }) =>
        kind === "Secret" && name === metadata.name && namespace === metadata.namespace,
    ),
  );
  const { serving, trusted, caKey } =
    earlier && isGood(earlier, host, now) ? earlier : await renewed(earlier, host, now);

  const base64 = (text: string): string => Buffer.from(text).toString("base64");
  const caBundle = base64(trusted.join(""));
  const data = {
    "tls.crt": base64(serving.certificate),
    "tls.key": base64(serving.key),
    "ca.crt": caBundle,
    ...(caKey && { "ca.key": base64(caKey) }),
  };
  const certificate = new X509Certificate(serving.certificate);
  return {
    secret: { apiVersion: "v1", kind: "Secret", metadata, type: "kubernetes.io/tls", data },
    caBundle,
    fingerprint: certificate.fingerprint256.replaceAll(":", "").toLowerCase(),
    renewAt: new Date(expiry(certificate) - RENEW_BEFORE),
  };
}

const expiry = (certificate: X509Certificate): number => Date.parse(certificate.validTo);

function materialOf(secret: KubeObject | undefined): Material | undefined {
  const text = (key: string): string => Buffer.from(secret?.data?.[key] ?? "", "base64").toString();
  // OLM keeps its CA's certificate, despite the name, under olmCAKey.
  const authorities = (text("ca.crt") || text("olmCAKey")).match(/-----BEGIN [^-]+-----[^-]+-----END [^-]+-----/g);
  try {
    const serving = { certificate: text("tls.crt"), key: text("tls.key") };
    const trusted = (authorities ?? []).map((pem) => new X509Certificate(pem));
    if (!new X509Certificate(serving.certificate).checkPrivateKey(createPrivateKey(serving.key))) return undefined;
    const caKey = text("ca.key");
    const canSign = caKey !== "" && trusted[0]?.checkPrivateKey(createPrivateKey(caKey));
    return canSign ? { serving, trusted, caKey } : { serving, trusted };
  } catch {
    // There is no Secret, or it is damaged; a new certificate repairs both.
    return undefined;
  }
}

function isGood({ serving, trusted }: Material, host: string, now: Date): boolean {
  const certificate = new X509Certificate(serving.certificate);
  return (
    now.getTime() < expiry(certificate) - RENEW_BEFORE &&
    certificate.checkHost(host) !== undefined &&
    trusted.some(({ publicKey }) => certificate.verify(publicKey))
  );
}

/**
 * The CA outlives several certificates, so that pods and webhook configurations need not change at one instant.
 * When it is replaced too, the old one stays trusted for the pods that still serve the old certificate.
 */
async function renewed(earlier: Material | undefined, host: string, now: Date): Promise<Material> {
  const { issueCa, issueServing } = await import("./issue.ts");
  const lasting = (life: number) => ({ notBefore: new Date(+now - DAY), notAfter: new Date(+now + life) });
  const [current] = earlier?.trusted ?? [];
  const ca =
    current && earlier?.caKey && expiry(current) > +now + SERVING_LIFE
      ? { certificate: current.toString(), key: earlier.caKey }
      : await issueCa(lasting(CA_LIFE));
  const signer = new X509Certificate(ca.certificate);
  const others = earlier?.trusted.filter((each) => expiry(each) > +now && !each.raw.equals(signer.raw)) ?? [];
  return {
    serving: await issueServing(host, ca, lasting(SERVING_LIFE)),
    trusted: [signer, ...others],
    caKey: ca.key,
  };
}
