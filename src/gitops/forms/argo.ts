import { posix } from "node:path";
import { at, type Data, fieldsAt, listAt, merged, stringAt, textAt, textsAt, withField } from "../files/data.ts";
import { Text } from "../files/text.ts";
import { globPattern } from "../files/tree.ts";
import { readYaml } from "../files/yaml.ts";
import { chartFileIn, readChart } from "./chart.ts";
import { buildDirectory, kustomizationIn, transformed, valuesIn } from "./kustomize.ts";
import { anchorOf, type Build, MANIFEST, NOTHING, nameOf, type Resource, readManifest, together } from "./objects.ts";
import { chartAt, type Declaration, imageTagIn, type Reading } from "./reading.ts";
import { isThisRepository, pinnedTo, plainAddress } from "./remote.ts";

/** The cluster that an Application goes to. Absent where a template or a generator decides that. */
export function destinationOf({ data }: Resource): string | undefined {
  const destination = textAt(data, "spec", "destination", "name") ?? textAt(data, "spec", "destination", "server");
  const cluster = destination ? destination.certain : "in-cluster";
  return cluster?.includes("kubernetes.default.svc") ? "in-cluster" : cluster && plainAddress(cluster);
}

/** What each of an Application's sources comes to. With `doubt`, it is applied from other files than those at hand. */
export function readApplication(reading: Reading, application: Resource): (Build & { doubt?: string })[] {
  const spec = fieldsAt(application.data, "spec");
  const sources = listAt(spec, "sources").length > 0 ? listAt(spec, "sources") : [spec.source];
  return sources.flatMap((source) => {
    const [url, revision, chart, path] = ["repoURL", "targetRevision", "chart", "path"].map((it) => textAt(source, it));
    const own = {
      name: stringAt(source, "helm", "releaseName") ?? nameOf(application),
      namespace: textAt(spec, "destination", "namespace")?.certain,
    };
    const declared = (fields: Pick<Declaration, "source"> & Partial<Declaration>): Build => ({
      resources: [],
      declarations: [{ form: "Application", ...own, anchor: anchorOf(application), ...fields }],
    });
    if (chart || url?.value.startsWith("oci://")) {
      // A repository with no scheme is a registry.
      const repository = url && (url.value.includes("://") ? url.value : `oci://${url.value}`);
      const imageTag = imageTagIn(valuesOf(reading, source));
      return declared({ ...(chart ? chartAt(chart, revision, repository) : chartAt(url, revision)), imageTag });
    }
    if (!path) return [];
    if (!isThisRepository(reading.tree, url, path.value)) {
      const address = plainAddress(url?.value ?? "");
      return declared({ source: { kind: "remote", address, path: path.value }, version: revision });
    }
    const directory = reading.follow(".", path);
    if (!directory) return [];
    reading.applied.add(directory);
    return { ...buildSource(reading, directory, source, own), doubt: pinnedTo(revision) };
  });
}

function buildSource(
  reading: Reading,
  directory: string,
  source: Data,
  own: { name: string; namespace?: string },
): Build {
  if (kustomizationIn(reading, directory)) {
    const { images: _, ...overlay } = fieldsAt(source, "kustomize");
    return transformed(reading, directory, overlay, buildDirectory(reading, directory));
  }
  if (chartFileIn(reading, directory))
    return readChart(reading, directory, { ...own, values: valuesOf(reading, source, directory) });
  const plugin = at(source, "plugin") && textAt(source, "path");
  if (plugin) reading.problem(plugin, `a plugin renders ${directory}, and no plugin is run`);
  const { tree } = reading;
  const matches = (field: string, file: string): boolean | undefined => {
    const pattern = stringAt(source, "directory", field);
    return pattern ? globPattern(pattern).test(posix.relative(directory, file)) : undefined;
  };
  const files = (
    stringAt(source, "directory", "recurse") === "true" ? tree.filesUnder(directory) : tree.list(directory)
  )
    .filter((file) => matches("include", file) !== false && !matches("exclude", file))
    .flatMap((file) => tree.resolve(".", file) ?? []);
  for (const file of files) if (file.endsWith(".jsonnet")) reading.problem({ file }, "is Jsonnet, which is not run");
  const manifests = files.filter((file) => MANIFEST.test(file) && !tree.isDirectory(file));
  return plugin ? NOTHING : together(manifests.map((file) => readManifest(reading, file)));
}

function valuesOf(reading: Reading, source: Data, directory?: string): Data {
  const helm = at(source, "helm");
  const files = textsAt(helm, "valueFiles").flatMap((path) => {
    const fromTop = /^(\$[\w-]+)?\//.exec(path.value)?.[0];
    if (fromTop) return valuesIn(reading, ".", [path.slice(fromTop.length)]);
    return directory ? valuesIn(reading, directory, [path]) : [];
  });
  const inline = textAt(helm, "values");
  const parsed = inline?.certain && reading.attempt(inline, () => readYaml(inline, "the values"), false);
  const parameters = listAt(helm, "parameters").map((parameter) =>
    withField({}, (stringAt(parameter, "name") ?? "").split("."), textAt(parameter, "value") ?? Text.of("")),
  );
  return merged(...files, at(helm, "valuesObject") ?? (parsed ? parsed[0] : undefined), ...parameters);
}
