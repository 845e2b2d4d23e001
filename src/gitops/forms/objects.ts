// The Kubernetes objects that bear on an add-on's version, cut down to the fields that do.
import { posix } from "node:path";
import { groupOf, isMap, listOf, splitImage, type Untyped } from "../../model/object.ts";
import { at, type Data, listAt, stringAt, textAt } from "../files/data.ts";
import { Text } from "../files/text.ts";
import { readYaml } from "../files/yaml.ts";
import { chartAt, type Declaration, type Reading } from "./reading.ts";

export interface Resource {
  data: Data;
  group: string;
  kind: string;
  /** Every name and namespace that it has had on its way through overlays, the present one last. */
  names: string[];
  namespaces: (string | undefined)[];
}

/** What a directory or a file comes to. */
export interface Build {
  resources: Resource[];
  declarations: Declaration[];
}

export const NOTHING: Build = { resources: [], declarations: [] };
export const MANIFEST = /\.(ya?ml|json)$/i;
export const WORKLOAD = /^(Deployment|DaemonSet|StatefulSet)$/;
const GROUPS = /(\.fluxcd\.io|^fluxcd\.controlplane\.io|^helm\.cattle\.io)$/;
const KINDS = /^(ConfigMap|Secret|Application|ApplicationSet)$/;
const FLUX_VERSION = /^# Flux Version: (\S+)/m;

export const together = (builds: Build[]): Build => ({
  resources: builds.flatMap(({ resources }) => resources),
  declarations: builds.flatMap(({ declarations }) => declarations),
});

export const nameOf = ({ names }: Resource): string => names.at(-1) ?? "";
export const namespaceOf = ({ namespaces }: Resource): string | undefined => namespaces.at(-1);
export const anchorOf = ({ data }: Resource): Text => textAt(data, "kind") ?? Text.of("");

export function resourceOf(data: Data): Resource {
  return {
    data,
    group: groupOf(stringAt(data, "apiVersion") ?? ""),
    kind: stringAt(data, "kind") ?? "",
    names: [stringAt(data, "metadata", "name") ?? ""],
    namespaces: [stringAt(data, "metadata", "namespace")],
  };
}

/** Objects by kind and name. */
export class Resources {
  readonly all: Resource[] = [];
  private readonly index = new Map<string, Resource[]>();

  constructor(resources: Resource[] = []) {
    for (const resource of resources) this.add(resource);
  }

  add(resource: Resource): void {
    this.all.push(resource);
    for (const key of new Set([resource.kind, ...resource.names.map((name) => `${resource.kind} ${name}`)])) {
      if (!this.index.get(key)?.push(resource)) this.index.set(key, [resource]);
    }
  }

  /** Those that a reference may mean. One with no namespace gets it from whatever applies it. */
  find(kind: string, name?: string, namespace?: string): Resource[] {
    if (name === undefined) return this.index.get(kind) ?? [];
    const ofName = this.index.get(`${kind} ${name}`) ?? [];
    const exact = ofName.filter((each) => namespaceOf(each) === namespace);
    return exact.length > 0 ? exact : ofName.filter((each) => !namespace || !namespaceOf(each));
  }
}

export function readManifest(reading: Reading, file: string, hides = true): Build {
  const read = reading.parsed(file, "objects", (text) => objectsIn(text, file), hides);
  if (read?.hasObjects) reading.manifests.add(file);
  return read ?? NOTHING;
}

function objectsIn(text: Text, file: string): Build & { hasObjects: boolean } {
  let hasObjects = false;
  const documents = readYaml(text, file, (document: Untyped) => {
    hasObjects ||= Boolean(document?.apiVersion && document.kind);
    return document?.kind === "List" ? { items: listOf(document.items).map(needed) } : needed(document);
  });
  const resources = documents
    .flatMap((data) => (at(data, "kind") ? [data] : listAt(data, "items")))
    .flatMap((data) => (data ? resourceOf(data) : []));
  const [version] = text.groups(FLUX_VERSION);
  if (!version) return { resources, declarations: [], hasObjects };
  const fixed = `flux writes ${posix.basename(file)} whole: use flux install --export, or flux bootstrap`;
  const source = { kind: "named", addon: "flux" } as const;
  const flux = {
    form: "bootstrap manifest",
    name: "flux",
    namespace: "flux-system",
    source,
    anchor: version,
    version,
    fixed,
  };
  return { resources: [], declarations: [flux], hasObjects };
}

function needed(object: Untyped): unknown {
  if (!isMap(object) || typeof object.kind !== "string") return undefined;
  const { apiVersion, kind, metadata, spec } = object;
  if (WORKLOAD.test(kind)) {
    const containers = listOf(spec?.template?.spec?.containers).map((each) => ({
      name: each?.name,
      image: each?.image,
    }));
    return { apiVersion, kind, metadata, spec: { template: { spec: { containers } } } };
  }
  if (kind === "Secret") {
    // Only its keys are kept, so that no secret can reach the output.
    const keys = Object.keys({ ...object.data, ...object.stringData });
    return { apiVersion, kind, metadata, data: Object.fromEntries(keys.map((key) => [key, ""])) };
  }
  if (kind === "HelmRelease" && isMap(spec?.values)) {
    const { image, controller, global, instance } = spec.values;
    const images = { image, controller: { image: controller?.image }, global: { image: global?.image } };
    const values = { ...images, instance: { distribution: { version: instance?.distribution?.version } } };
    return { apiVersion, kind, metadata, spec: { ...spec, values } };
  }
  return KINDS.test(kind) || GROUPS.test(groupOf(String(apiVersion))) ? object : undefined;
}

/** What an object declares with no help from any other. */
export function declaredAlone(resource: Resource): Declaration[] {
  const { data, group, kind } = resource;
  const own = { form: kind, name: nameOf(resource), namespace: namespaceOf(resource), anchor: anchorOf(resource) };
  const spec = (...path: string[]): Text | undefined => textAt(data, "spec", ...path);
  if (group === "helm.cattle.io" && kind === "HelmChart") {
    const namespace = spec("targetNamespace")?.value ?? "default";
    return [{ ...own, namespace, ...chartAt(spec("chart"), spec("version"), spec("repo")?.value) }];
  }
  if (kind === "FluxInstance")
    return [{ ...own, source: { kind: "named", addon: "flux" }, version: spec("distribution", "version") }];
  // Sidecars are shared between makers, so only the first image speaks for a workload.
  const image = WORKLOAD.test(kind) ? spec("template", "spec", "containers", "0", "image") : undefined;
  if (!image) return [];
  const source = { kind: "image", repository: splitImage(image.value).repository } as const;
  const fixed = "it is installed from a copy of its manifests, which have to be replaced whole";
  return [{ ...own, source, version: image.groups(/:([^:/@]+)(?:@[^@]*)?$/)[0], fixed }];
}
