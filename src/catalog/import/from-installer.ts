import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import * as z from "zod";
import { hexOf } from "../../fetch/cache/blobs.ts";
import { download } from "../../fetch/download.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { checkout } from "../../fetch/git.ts";
import { checked, type InputDocument, parseDocuments } from "../../input/documents.ts";
import { readText } from "../../input/text.ts";
import { AddonctlError } from "../../model/errors.ts";
import * as field from "../../model/fields.ts";
import { API_VERSION } from "../../model/object.ts";
import type { ManifestSource, Package, Release } from "../../model/package.ts";
import { parseVersion } from "../../model/version.ts";
import type { ReleaseLocation } from "../../render/sources/source.ts";
import { anywhere } from "../add/detect.ts";
import { minorsToTry } from "../minors.ts";
import { definedApis, isKubernetesApi, usedApis } from "../requirements.ts";
import { trialRender } from "../trial-render.ts";
import type { CatalogOutput } from "./output.ts";

const KIND = "AddonInstallerConfiguration";
/** The installer knows no versions. Any real one is an upgrade from this. */
const NO_VERSION = "0.0.0";

const entrySchema = z
  .strictObject({ name: z.string(), kustomizeRef: z.string().nullish(), manifestRef: z.string().nullish() })
  .refine(
    ({ kustomizeRef, manifestRef }) => !kustomizeRef !== !manifestRef,
    "names no single source; give either kustomizeRef or manifestRef",
  );

const configurationSchema = z.strictObject({
  apiVersion: z.literal("addons.config.x-k8s.io/v1alpha1"),
  kind: z.literal(KIND),
  metadata: z.unknown().optional(),
  dryRun: z.boolean().nullish(),
  addons: z.array(entrySchema).min(1, "is empty; list the add-ons to import"),
});

type Entry = z.infer<typeof entrySchema>;
type Fault = (problem: string, remedy: string) => Promise<AddonctlError>;

/** Each add-on of the kubeadm add-on installer becomes a package with one release. What is remote is pinned. */
export async function importInstaller(
  file: string,
  output: CatalogOutput,
  fetch: FetchOptions,
): Promise<{ packages: Package[]; warnings: string[] }> {
  const document = configurationIn(file);
  const { addons, dryRun } = await checked(configurationSchema, document);
  const warnings = dryRun ? ["dryRun is not carried over. Use `addonctl plan`, or `addonctl apply --dry-run`."] : [];
  const location = { root: anywhere(), directory: process.cwd(), isLocal: true, fetch };
  const packages: Package[] = [];
  for (const [index, entry] of addons.entries()) {
    const fault: Fault = async (problem, remedy) =>
      new AddonctlError("invalid-input", problem, {
        place: await document.placeOf(["addons", index]),
        remedies: [remedy],
      });
    const name = await addonName(entry.name, packages, fault);
    if (name !== entry.name) warnings.push(`${entry.name} is named ${name}, as an add-on's name is in lower case.`);
    const { manifests, version, isLocal } = await sourceOf(entry, file, fetch, fault);
    // kubectl put objects that name no namespace into its context's.
    const pkg: Package = { apiVersion: API_VERSION, kind: "Package", name, namespace: "default", releases: [] };
    const facts = await factsOf(pkg, { version, manifests }, packages.at(-1), location);
    const kept = isLocal ? await output.addCopy(name, version, manifests, location) : manifests;
    packages.push({ ...pkg, releases: [{ version, ...facts, manifests: kept }] });
  }
  return { packages, warnings };
}

/** It may stand among kubeadm's other documents. */
function configurationIn(file: string): InputDocument {
  const [document, second] = parseDocuments(readText(file), file).filter(({ data }) => data.kind === KIND);
  if (document && !second) return document;
  throw new AddonctlError("invalid-input", `holds ${second ? "more than one" : "no"} ${KIND}`, {
    place: { file },
    remedies: [`Name a file with one ${KIND}, or the directory or image of an OLM catalog.`],
  });
}

async function addonName(written: string, earlier: Package[], fault: Fault): Promise<string> {
  const words = written.replace(/([a-z0-9])([A-Z])/g, "$1-$2").toLowerCase();
  const name = words.replace(/[^a-z0-9.]+/g, "-").replace(/^[-.]+|[-.]+$/g, "");
  if (!field.addonName.safeParse(name).success) {
    throw await fault(
      `${JSON.stringify(written)} cannot be an add-on's name`,
      "Use up to 63 letters, digits and dashes.",
    );
  }
  if (earlier.some((pkg) => pkg.name === name)) throw await fault(`two add-ons are named ${name}`, "Rename one.");
  return name;
}

async function sourceOf(
  { kustomizeRef, manifestRef }: Entry,
  file: string,
  fetch: FetchOptions,
  fault: Fault,
): Promise<{ manifests: ManifestSource; version: string; isLocal: boolean }> {
  const ref = kustomizeRef || manifestRef || "";
  // The installer's paths start from where it is run, which is most often beside its file.
  const path = [resolve(ref), resolve(dirname(file), ref)].find(existsSync);
  if (path) return { manifests: kustomizeRef ? { kustomize: path } : { path }, version: NO_VERSION, isLocal: true };

  if (/^\w+:\/\/[^/]*:[^/]*@/.test(ref)) {
    throw await fault("the address holds a password", "Take it out, so that it does not end up in the catalog.");
  }
  if (manifestRef && /^https?:\/\//i.test(ref)) {
    const sha256 = hexOf((await download(ref, fetch)).digest);
    return { manifests: { url: ref, sha256 }, version: versionIn(new URL(ref).pathname), isLocal: false };
  }
  const remote = kustomizeRef ? parseKustomizeRef(ref) : undefined;
  if (!remote) {
    throw await fault(`${ref} does not exist`, "A path starts from the working directory, or else from this file's.");
  }
  const { commit } = await checkout(remote.repository, remote.ref, { ...fetch, allowLocal: true });
  const manifests = { git: remote.repository, commit, kustomize: remote.path };
  return { manifests, version: versionIn(remote.ref), isLocal: false };
}

function versionIn(text: string): string {
  const versions = text
    .split("/")
    .map((part) => /(?:^|[-_v])(\d+\.\d+\.\d+(?:-(?:alpha|beta|rc)\.?\d+)?)/.exec(part)?.[1]);
  return versions.findLast((version) => version && parseVersion(version)) ?? NO_VERSION;
}

async function factsOf(
  pkg: Package,
  release: Release,
  before: Package | undefined,
  location: ReleaseLocation,
): Promise<Pick<Release, "provides" | "requires">> {
  const [trial] = await trialRender({ pkg, release, location }, minorsToTry(undefined).slice(-1));
  const provides = definedApis(trial?.objects ?? []);
  const foreign = usedApis(trial?.objects ?? []).foreign.filter((api) => !isKubernetesApi(api));
  // The installer goes down its list. An optional requirement keeps that order, and binds no later removal.
  const requires = [...(before ? [{ addon: before.name, optional: true }] : []), ...foreign.map((api) => ({ api }))];
  return { ...(provides.length > 0 && { provides }), ...(requires.length > 0 && { requires }) };
}

const HOST = /^(?:(?:https?|ssh):\/\/[^/]+\/|[\w.-]+@[\w.-]+:|(?:[\w-]+\.)+[a-z]+[/:])/i;

export interface RemoteKustomization {
  repository: string;
  path: string;
  /** Empty: the default branch. */
  ref: string;
}

/** Splits one of kustomize's remote targets, such as `github.com/org/repo//overlays/dev?ref=v1.0.6`. */
export function parseKustomizeRef(text: string): RemoteKustomization | undefined {
  const [address = "", query] = text.replace(/^git::/, "").split("?");
  const host = (HOST.exec(address) ?? /^file:\/\/\//.exec(address))?.[0];
  if (!host) return undefined;
  const rest = address.slice(host.length);
  // The repository ends at the first of these marks that is there, or else after its owner and name.
  const [, repository = rest, path = ""] =
    [
      /^(.*?_git\/[^/]+)(.*)$/,
      /^(.+?)\/\/(.*)$/,
      /^(.+?\.git)(\/.*)?$/,
      ...(host.startsWith("file:") ? [] : [/^([^/]+\/[^/]+)(.*)$/]),
    ]
      .map((pattern) => pattern.exec(rest))
      .find(Boolean) ?? [];
  const parameters = new URLSearchParams(query?.replaceAll("+", "%2B"));
  return {
    repository: (/:\/\/|@/.test(host) ? host : `https://${host.slice(0, -1)}/`) + repository,
    path: path.replace(/^\/+|\/+$/g, "") || ".",
    ref: parameters.get("ref") ?? parameters.get("version") ?? "",
  };
}
