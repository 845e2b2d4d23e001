import { isSecret } from "../change/kinds.ts";
import type { Wish } from "../model/addon.ts";
import { type Catalog, findRelease } from "../model/catalog.ts";
import type { Values } from "../model/fields.ts";
import { API_VERSION, isMap, type KubeObject, SYSTEM_NAMESPACE } from "../model/object.ts";
import { secretData } from "../report/diff/mask.ts";
import { type HelmRelease, objectsOf } from "./helm.ts";
import type { ScannedAddon } from "./scan.ts";

export interface WantedState {
  addons: KubeObject[];
  /** The Secrets that the wishes' `valuesFrom` name. */
  secrets: KubeObject[];
  warnings: string[];
}

const SECRET_KEY =
  /passw|passphrase|secret|token|credential|(api|access|private|license|auth|encryption)[-_.]?key|^key$/i;
const SECRET_TEXT = /PRIVATE KEY-----|:\/\/[^/\s:]*:[^/\s]+@|(passw(or)?d|token|secret)\w*["']?\s*[=:]/i;
// These name a Secret, and are none.
const REFERENCE_KEY = /^existing|(Name|Ref|PullSecrets)$/;

/** The wishes under which adopting the add-ons changes none of them. */
export function wantedState(scanned: ScannedAddon[], catalog: Catalog): WantedState {
  const wanted: WantedState = { addons: [], secrets: [], warnings: [] };
  for (const addon of scanned) {
    const { name } = addon;
    const { values = {}, ...wish } = wishOf(addon, catalog, wanted.warnings);
    const [open, secret] = splitValues(values, addon.helm ? secretsOf(addon.helm) : []);
    const spec: Wish = { ...wish, values: open, valuesFrom: secret && [{ secret: `${name}-values` }] };
    wanted.addons.push({ apiVersion: API_VERSION, kind: "Addon", metadata: { name }, spec });
    if (!secret) continue;
    wanted.secrets.push({
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name: `${name}-values`, namespace: SYSTEM_NAMESPACE },
      stringData: { "values.yaml": JSON.stringify(secret, null, 2) },
    });
  }
  return wanted;
}

function wishOf({ name, version, wish, helm }: ScannedAddon, catalog: Catalog, warnings: string[]): Wish {
  const pkg = catalog.packages.get(name);
  const release = pkg && version ? findRelease(pkg, version) : undefined;
  if (version && !release) {
    warnings.push(`${name} is written with managed: false, because the catalog has no ${version} to adopt it with.`);
    return { managed: false };
  }
  const { version: range, ...rest } = wish;
  const pinned = { version: version ?? range, ...rest };
  if (!helm) return pinned;
  if ([release?.manifests ?? []].flat().some((source) => "helm" in source)) {
    return { ...pinned, namespace: helm.namespace, releaseName: helm.name, values: helm.values };
  }
  warnings.push(`${name} came from a chart and its package is none, so the Helm release's values do not carry over.`);
  return pinned;
}

export function secretValuesOf(release: HelmRelease): Values | undefined {
  return splitValues(release.values, secretsOf(release))[1];
}

function secretsOf(release: HelmRelease): string[] {
  return objectsOf(release)
    .filter(isSecret)
    .flatMap((secret) => Object.values(secretData(secret)))
    .map((value) => Buffer.from(String(value), "base64").toString());
}

/** The open part and the secret part, which merge back into the whole. A list cannot be merged, so it is not split. */
function splitValues(values: Values, contents: string[]): [Values | undefined, Values | undefined] {
  const parts = Object.entries(values).map(([key, value]) => {
    const isNamedSecret = isSecretKey(key);
    if (isMap(value) && Object.keys(value).length > 0 && !isNamedSecret) {
      const [open, secret] = splitValues(value, contents);
      return { key, open, secret };
    }
    return holdsSecret(value, isNamedSecret, contents) ? { key, secret: value } : { key, open: value };
  });
  const gather = (side: "open" | "secret"): Values | undefined => {
    const entries = parts.filter((part) => part[side] !== undefined).map((part) => [part.key, part[side]]);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return [gather("open"), gather("secret")];
}

const isSecretKey = (key: unknown): boolean => SECRET_KEY.test(String(key)) && !REFERENCE_KEY.test(String(key));

function holdsSecret(value: unknown, isNamedSecret: boolean, contents: string[]): boolean {
  if (Array.isArray(value)) return value.some((item) => holdsSecret(item, isNamedSecret, contents));
  if (isMap(value)) {
    // The name of an environment variable says what its value is. A toleration's or a selector's `key` is no secret.
    const isNamed = (key: string): boolean =>
      isNamedSecret || (key === "value" ? isSecretKey(value.name) : key !== "key" && isSecretKey(key));
    return Object.entries(value).some(([key, each]) => holdsSecret(each, isNamed(key), contents));
  }
  if (value === null || value === "" || typeof value === "boolean") return false;
  const text = String(value);
  const spellings = [text.trim(), Buffer.from(text, "base64").toString()].filter(({ length }) => length >= 4);
  const isInSecret = contents.some((content) => content === text || spellings.some((each) => content.includes(each)));
  return isNamedSecret || isInSecret || SECRET_TEXT.test(text);
}
