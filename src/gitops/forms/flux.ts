// Flux's Kustomizations, which apply further directories, and its HelmReleases.
import { posix } from "node:path";
import { at, type Data, fieldsAt, listAt, mapTexts, stringAt, textAt } from "../files/data.ts";
import { Text } from "../files/text.ts";
import { readChart } from "./chart.ts";
import { buildDirectory, transformed } from "./kustomize.ts";
import { anchorOf, type Build, NOTHING, nameOf, namespaceOf, type Resource, type Resources } from "./objects.ts";
import { chartAt, type Declaration, imageTagIn, type Reading } from "./reading.ts";
import { isThisRepository, pinnedTo, plainAddress } from "./remote.ts";

/** Finds the objects that a reference may mean. */
export type Find = (kind: string, name?: string, namespace?: string) => Resource[];

/** The Flux Operator's chart for a FluxInstance. Its values give Flux's version, and its own version does not. */
export const FLUX_INSTANCE = "flux-instance";

// Without its source, either of these is a patch that nothing uses.
export const isKustomization = ({ group, kind, data }: Resource): boolean =>
  kind === "Kustomization" && group === "kustomize.toolkit.fluxcd.io" && at(data, "spec", "sourceRef") !== undefined;
export const isHelmRelease = ({ kind, data }: Resource): boolean =>
  kind === "HelmRelease" && (at(data, "spec", "chartRef") ?? at(data, "spec", "chart", "spec", "chart")) !== undefined;

const VARIABLE = /\$\$\{|\$\{([A-Za-z_]\w*)(?::?[-=]([^}]*)|([^}]+))?\}/g;

/** Whether the objects that hold its variables are all there. They may come from another Kustomization. */
export function hasItsVariables(kustomization: Resource, cluster: Resources): boolean {
  return listAt(kustomization.data, "spec", "postBuild", "substituteFrom").every(
    (from) =>
      cluster.find(stringAt(from, "kind") ?? "", stringAt(from, "name") ?? "", namespaceOf(kustomization)).length,
  );
}

/** The directory of this repository that a Kustomization or a HelmRelease means, if it means one. */
export function localPath(reading: Reading, user: Resource, reference: Data, path: Text, find: Find): Text | undefined {
  const source = sourceOf(user, reference, find);
  const [kind, name] = [stringAt(reference, "kind"), stringAt(reference, "name")];
  if (kind === "ExternalArtifact") {
    const artifacts = find("ArtifactGenerator").flatMap(({ data }) => listAt(data, "spec", "artifacts"));
    const copies = artifacts.filter((each) => stringAt(each, "name") === name).flatMap((each) => listAt(each, "copy"));
    const inside = (copy: Data, field: string): string =>
      posix.join(".", stringAt(copy, field)?.replace(/^@[^/]*|\*.*$/g, "") ?? "");
    const candidates = copies.flatMap((copy) => {
      const rest = posix.relative(inside(copy, "to"), posix.join(".", path.value));
      return rest.startsWith("..") ? [] : (reading.tree.resolve(inside(copy, "from"), rest) ?? []);
    });
    return candidates[0] === undefined ? undefined : Text.of(candidates[0]);
  }
  const isLocal =
    name === "flux-system" || isThisRepository(reading.tree, textAt(source?.data, "spec", "url"), path.value);
  return isLocal && (source || name === "flux-system" || reading.tree.resolve(".", path.value)) ? path : undefined;
}

function sourceOf(user: Resource, reference: Data, find: Find): Resource | undefined {
  const namespace = stringAt(reference, "namespace") ?? namespaceOf(user);
  const found = find(stringAt(reference, "kind") ?? "", stringAt(reference, "name") ?? "", namespace);
  // The same object may come by two ways. Two that differ leave open which one is meant.
  const spellings = new Set(found.map(({ data }) => `${stringAt(data, "spec", "url")} ${revisionOf(data)?.value}`));
  return spellings.size === 1 ? found[0] : undefined;
}

/** In Flux's order of precedence. A digest or a commit goes before all of them. */
const revisionOf = (source: Data): Text | undefined =>
  ["name", "semver", "tag", "branch"].map((field) => textAt(source, "spec", "ref", field)).find(Boolean);

function fromElsewhere(user: Resource, reference: Data, path: Text | undefined, find: Find): Declaration {
  const { data } = sourceOf(user, reference, find) ?? {};
  const address = plainAddress(stringAt(data, "spec", "url") ?? stringAt(reference, "name") ?? "");
  const pin = textAt(data, "spec", "ref", "commit") ?? textAt(data, "spec", "ref", "digest");
  return {
    form: user.kind,
    name: nameOf(user),
    namespace: stringAt(user.data, "spec", "targetNamespace"),
    source: { kind: "remote", address, path: path?.value },
    anchor: anchorOf(user),
    version: revisionOf(data),
    ...(pin && { fixed: "its source is also pinned to a commit or a digest, which addonctl cannot work out" }),
  };
}

export function applyKustomization(reading: Reading, kustomization: Resource, find: Find): Build & { doubt?: string } {
  const spec = fieldsAt(kustomization.data, "spec");
  // Flux stays inside the source, however far up a path leads.
  const written = textAt(spec, "path") ?? Text.of(".");
  const given = written.slice(/^(\.\.\/)*/.exec(written.value)?.[0].length ?? 0);
  const path = localPath(reading, kustomization, spec.sourceRef, given, find);
  if (!path) return { resources: [], declarations: [fromElsewhere(kustomization, spec.sourceRef, given, find)] };
  const directory = reading.follow(".", path);
  if (!directory) return NOTHING;
  reading.applied.add(directory);
  const overlay = { ...spec, namespace: spec.targetNamespace };
  const { resources, declarations } = transformed(reading, directory, overlay, buildDirectory(reading, directory));
  const ref = at(sourceOf(kustomization, spec.sourceRef, find)?.data, "spec", "ref");
  const isFromGit = stringAt(spec.sourceRef, "kind") === "GitRepository";
  const doubt = ["commit", "name", "semver", "tag"].map((field) => pinnedTo(textAt(ref, field))).find(Boolean);
  const substitute = spec.postBuild && substitution(kustomization, find);
  const isExempt = ({ data }: Resource): boolean =>
    ["labels", "annotations"].some(
      (marks) => stringAt(data, "metadata", marks, "kustomize.toolkit.fluxcd.io/substitute") === "disabled",
    );
  const filled = (resource: Resource): Resource => {
    if (!substitute || isExempt(resource)) return resource;
    const fill = (name: string): string => substitute(Text.of(name)).value;
    const namespaces = resource.namespaces.map((namespace) => namespace && fill(namespace));
    return { ...resource, data: mapTexts(resource.data, substitute), names: resource.names.map(fill), namespaces };
  };
  return { resources: resources.map(filled), declarations, doubt: isFromGit ? doubt : undefined };
}

/** `postBuild`: `substitute` goes before `substituteFrom`, and there the later before the earlier. */
function substitution(kustomization: Resource, find: Find): (text: Text) => Text {
  const postBuild = at(kustomization.data, "spec", "postBuild");
  const sources = listAt(postBuild, "substituteFrom").map((from) => {
    const [kind = "", name] = [stringAt(from, "kind"), stringAt(from, "name")];
    return { kind, name, found: find(kind, name ?? "", namespaceOf(kustomization)) };
  });
  const lookUp = (variable: string, written: Text): Text | undefined => {
    const own = textAt(postBuild, "substitute", variable);
    if (own) return own;
    for (const { kind, name, found } of sources.toReversed()) {
      const values = found.flatMap(({ data }) => textAt(data, "data", variable) ?? []);
      const why = (problem: string): Text => written.doubted(`${variable} ${problem}`);
      if (found.length === 0) return why(`may be set by the ${kind} ${name}, which is not in the repository`);
      if (kind === "Secret" && values.length > 0) return why(`comes from the Secret ${name}`);
      if (new Set(values.map(({ value }) => value)).size > 1)
        return why(`differs between the ConfigMaps named ${name}`);
      if (values[0]) return values[0];
    }
    return undefined;
  };
  return (text) =>
    text.replace(VARIABLE, (written, [, variable, fallback, other]) => {
      if (!variable) return written.slice(1);
      if (other) return written.doubted("it is worked out by one of Flux's string functions");
      const value = lookUp(variable, written);
      if (value?.value || fallback === undefined) return value ?? written.doubted(`nothing sets ${variable}`);
      return written.slice(written.value.length - 1 - fallback.length, written.value.length - 1);
    });
}

export function readHelmRelease(reading: Reading, release: Resource, find: Find): Build {
  const spec = fieldsAt(release.data, "spec");
  const own = {
    name: stringAt(spec, "releaseName") ?? nameOf(release),
    namespace: stringAt(spec, "targetNamespace") ?? namespaceOf(release),
  };
  const declared = (fields: Pick<Declaration, "source"> & Partial<Declaration>): Build => {
    const isFlux = fields.source.kind === "chart" && fields.source.chart === FLUX_INSTANCE;
    const version = textAt(spec.values, "instance", "distribution", "version");
    const what: typeof fields = isFlux ? { source: { kind: "named", addon: "flux" }, version } : fields;
    const imageTag = imageTagIn(spec.values);
    return {
      resources: [],
      declarations: [{ form: "HelmRelease", anchor: anchorOf(release), imageTag, ...what, ...own }],
    };
  };
  const referred = spec.chartRef && sourceOf(release, spec.chartRef, find);
  if (spec.chartRef && !referred) {
    const name = textAt(spec.chartRef, "name") ?? anchorOf(release);
    const doubt = `the ${stringAt(spec.chartRef, "kind")} ${name.value} is not in the repository, or is there twice`;
    return declared({ source: { kind: "chart", chart: undefined }, version: name.doubted(doubt) });
  }
  if (referred?.kind === "OCIRepository") {
    const chart = chartAt(textAt(referred.data, "spec", "url"), revisionOf(referred.data));
    return declared({ ...chart, digest: textAt(referred.data, "spec", "ref", "digest") ?? chart.digest });
  }
  const template = referred ? at(referred.data, "spec") : at(spec, "chart", "spec");
  const [chart, reference] = [textAt(template, "chart"), at(template, "sourceRef")];
  const user = referred ?? release;
  if (!chart || !/^(GitRepository|Bucket)$/.test(stringAt(reference, "kind") ?? "")) {
    const repository = stringAt(sourceOf(user, reference, find)?.data, "spec", "url") ?? stringAt(reference, "name");
    return declared(chartAt(chart, textAt(template, "version"), repository));
  }
  const path = localPath(reading, user, reference, chart, find);
  if (!path) return declared({ ...fromElsewhere(user, reference, chart, find), form: "HelmRelease" });
  const directory = reading.follow(".", path);
  return directory ? readChart(reading, directory, { ...own, values: spec.values }) : NOTHING;
}
