import * as field from "../../../model/fields.ts";
import { API_VERSION } from "../../../model/object.ts";
import type { Package, Release } from "../../../model/package.ts";
import { compareVersions, parseKubernetesVersion, parseVersion, sameVersion } from "../../../model/version.ts";
import { compareText, truncated } from "../../../model/words.ts";
import { type OlmBundle, type OlmPackage, packageFault } from "../source.ts";
import { mapChannel } from "./channel.ts";
import { apiOf } from "./constraint.ts";
import type { RequirementMapper } from "./requirements.ts";

const LONGEST_DESCRIPTION = 200;
/** Unlike an `olm.deprecations` document, this older property makes OLM's resolver refuse a bundle. */
const PROHIBITED = "its bundle has the property olm.deprecated";

type Warn = (message: string) => void;

/** Throws if OLM's package contradicts itself. What is merely beyond the model goes to `warn`. */
export async function mapPackage(pkg: OlmPackage, requirementsOf: RequirementMapper, warn: Warn): Promise<Package> {
  const bundles = pkg.bundles.toSorted((a, b) => compareVersions(a.version, b.version));
  checkConsistent(pkg, bundles);
  const deprecated = (schema: string, name?: string): string | undefined =>
    pkg.deprecations.find((each) => each.schema === schema && (!name || each.name === name))?.message.trim();

  const channels = pkg.channels
    .toSorted((a, b) => compareText(a.name, b.name))
    .map((channel) => ({ ...mapChannel(pkg, channel, warn), deprecated: deprecated("olm.channel", channel.name) }));
  const defaultChannel = (channels.find(({ name }) => name === pkg.defaultChannel) ?? channels[0])?.name;
  if (defaultChannel !== pkg.defaultChannel) {
    const problem = pkg.defaultChannel
      ? `its default channel ${pkg.defaultChannel} is missing`
      : "it names no default channel";
    warn(`${problem}, so ${defaultChannel} is used`);
  }

  const releases: Release[] = [];
  for (const bundle of bundles) {
    const requires = await requirementsOf({ packageName: pkg.name, bundle }, warn);
    releases.push({
      version: bundle.version,
      ...kubernetesRange(bundle, warn),
      provides: unlessEmpty(providedApis(bundle, warn)),
      requires: unlessEmpty(requires),
      namespace: suggestedNamespace(bundle, warn),
      deprecated: deprecated("olm.bundle", bundle.name),
      withdrawn: bundle.properties.some(({ type }) => type === "olm.deprecated") ? PROHIBITED : undefined,
      manifests: { bundle: bundle.location },
      images: unlessEmpty([...new Set(bundle.images.map((image) => image.replace(/^(oci|docker):\/\//, "")))]),
    });
  }
  return {
    apiVersion: API_VERSION,
    kind: "Package",
    name: pkg.name,
    description: oneLine(bundles.at(-1)?.summary ?? pkg.description),
    deprecated: deprecated("olm.package"),
    defaultChannel,
    channels,
    releases,
  };
}

function checkConsistent(pkg: OlmPackage, sorted: OlmBundle[]): void {
  if (!field.addonName.safeParse(pkg.name).success) {
    const remedy = "Use up to 63 lower-case letters, digits, dots and dashes.";
    throw packageFault(pkg, `${JSON.stringify(pkg.name)} cannot be an add-on's name`, remedy);
  }
  if (pkg.channels.length === 0) throw packageFault(pkg, `${pkg.name} has no channel`, "Add an olm.channel for it.");
  for (const [what, items] of [
    ["channel", pkg.channels],
    ["bundle", sorted],
  ] as const) {
    const names = items.map(({ name }) => name).sort();
    const repeated = names.find((name, index) => name === names[index - 1]);
    if (repeated) throw packageFault(pkg, `the ${what} ${repeated} is declared twice`, "Keep one of them.");
  }
  for (const [index, { name, version }] of sorted.entries()) {
    const before = sorted[index - 1];
    if (!parseVersion(version)) {
      throw packageFault(pkg, `${name} has the version ${version}`, "Write its release like a pre-release, as in 2.1.");
    }
    if (before && sameVersion(before.version, version)) {
      const remedy = "Give each its own version, or its own release.";
      throw packageFault(pkg, `${before.name} and ${name} both have the version ${version}`, remedy);
    }
  }
}

function kubernetesRange({ name, minKubeVersion }: OlmBundle, warn: Warn): Partial<Release> {
  if (!minKubeVersion) return {};
  const version = parseKubernetesVersion(minKubeVersion);
  if (!version) {
    warn(`the minKubeVersion ${JSON.stringify(minKubeVersion)} of ${name} cannot be read, and bounds nothing`);
    return {};
  }
  return { kubernetes: `>=${version.major}.${version.minor}.${version.patch ?? 0}`, evidence: { kind: "minimum" } };
}

function providedApis({ name, properties }: OlmBundle, warn: Warn): string[] {
  const apis = new Set(properties.filter(({ type }) => type === "olm.gvk").map(({ value }) => apiOf(value)));
  return [...apis].sort(compareText).filter((api) => {
    const { success } = field.api.safeParse(api);
    if (!success) warn(`${name} provides ${JSON.stringify(api)}, which cannot be an API and is left out`);
    return success;
  });
}

function suggestedNamespace({ name, namespace }: OlmBundle, warn: Warn): string | undefined {
  if (namespace === undefined || field.namespaceName.safeParse(namespace).success) return namespace;
  warn(`${name} suggests ${JSON.stringify(namespace)}, which cannot be a namespace and is passed over`);
  return undefined;
}

function oneLine(text: string | undefined): string | undefined {
  const line = text
    ?.trim()
    .split(/\n\s*\n/)[0]
    ?.replace(/\s+/g, " ");
  return line && truncated(line, LONGEST_DESCRIPTION);
}

const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
