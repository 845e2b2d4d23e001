// A repository as the planner sees a cluster, and as `scan` shows it.
import type { Snapshot } from "../model/addon.ts";
import { ALL_BUILTIN } from "../model/builtin-apis.ts";
import { everProvided, findRelease } from "../model/catalog.ts";
import { formatPlace } from "../model/errors.ts";
import { API_VERSION, parseApi } from "../model/object.ts";
import { type ClusterState, stateOfSnapshot } from "../model/state.ts";
import { parseVersion } from "../model/version.ts";
import { counted, listed } from "../model/words.ts";
import { indented, table } from "../report/plain.ts";
import { freeName } from "../scan/installs.ts";
import { clusterOf, describeDeclaration, placeOf, type Repository, type RepositoryAddon } from "./addons.ts";
import { isExact } from "./forms/lock.ts";

export function snapshotOf(repository: Repository, kubernetes: string): Snapshot {
  const addons = repository.addons.map((addon) => {
    const { name, pkg, chartVersion, place, declarations } = addon;
    const written = declarations[0].version?.certain ?? "";
    // Of a chart that is not listed only the series is known, and the planner works that out again.
    const release =
      pkg && addon.version && (isExact(addon.version) || findRelease(pkg, addon.version)?.version === addon.version);
    const version = pkg
      ? release
        ? addon.version
        : undefined
      : parseVersion(written) && isExact(written)
        ? written
        : undefined;
    const found = `${formatPlace(place)}: ${evidenceOf(addon)}`;
    return {
      name,
      package: pkg?.name === name ? undefined : pkg?.name,
      version,
      chartVersion,
      file: place.file,
      line: place.line,
      found,
    };
  });
  const installs = repository.addons.flatMap(({ name, pkg, numbering }) =>
    pkg && numbering === "chart" ? { addon: name, fromChart: true } : [],
  );
  const unreadable = unreadableIn(repository).map(({ name, reason }) => ({ name, reason }));
  const apis = apisFromElsewhere(repository);
  return {
    apiVersion: API_VERSION,
    kind: "ClusterSnapshot",
    kubernetes,
    addons,
    ...(installs.length > 0 && { installs }),
    ...(unreadable.length > 0 && { unreadable }),
    ...(apis.length > 0 && { apis }),
  };
}

/** What an add-on needs and none of them provides is served all the same, if the repository applies objects of it. */
export function apisFromElsewhere({ addons, manifests, problems, tree }: Repository, needing = addons): string[] {
  const provided = new Set(addons.flatMap(({ pkg }) => (pkg ? everProvided(pkg) : [])));
  const needed = needing
    .flatMap(({ pkg }) => pkg?.releases ?? [])
    .flatMap(({ requires = [] }) => requires.flatMap((requirement) => ("api" in requirement ? requirement.api : [])));
  const files = manifests.filter((file) => !problems.some(({ place }) => place.file === file));
  const isApplied = (api: string): boolean => {
    const line = new RegExp(`^apiVersion: ["']?${parseApi(api).apiVersion}["']?\\s`, "m");
    return files.some((file) => line.test(tree.text(file).value));
  };
  return [...new Set(needed)].filter((api) => !provided.has(api) && !ALL_BUILTIN.has(api) && isApplied(api)).sort();
}

export const stateOf = (repository: Repository, kubernetes: string): ClusterState =>
  stateOfSnapshot(snapshotOf(repository, kubernetes), repository.catalog);

/** One entry for each file, so that --allow-unsupported can name it. */
export function unreadableIn({
  problems,
  addons,
  catalog,
}: Repository): { name: string; reason: string; file: string }[] {
  const taken = new Set([...catalog.packages.keys(), ...addons.map(({ name }) => name)]);
  const hiding = problems.filter(({ hides }) => hides);
  return [...new Set(hiding.map(({ place }) => place.file))].map((file) => {
    const reasons = hiding.flatMap(({ place, reason }) =>
      place.file === file ? `${formatPlace(place)}: ${reason}` : [],
    );
    return {
      name: freeName(
        {
          name: file
            .replace(/\.\w+$/, "")
            .split("/")
            .slice(-3)
            .join("/"),
        },
        taken,
      ),
      reason: reasons.join("; "),
      file,
    };
  });
}

function evidenceOf({ declarations: [first], doubt }: RepositoryAddon): string {
  return doubt ? `${describeDeclaration({ ...first, version: undefined })}: ${doubt}` : describeDeclaration(first);
}

/** `1.10` is a series, of which the patch is not known. */
export const shownVersion = (version: string | undefined): string =>
  version === undefined ? "unknown" : isExact(version) ? version : `${version}.x`;

export function warningsOf({ problems, unused, addons, clusters }: Repository): string[] {
  const behind = addons.flatMap(({ name, version, declarations }) =>
    declarations
      .filter(({ identity }) => identity.version && identity.version !== version)
      .map(
        (each) =>
          `${formatPlace(placeOf(each))}: ${describeDeclaration(each)}, and ${name} is kept at ${shownVersion(version)}.`,
      ),
  );
  return [
    ...(clusters ? [`This is more than one cluster: ${listed(clusters)}. A plan takes one at a time.`] : []),
    ...problems.flatMap(({ place, reason, hides }) => (hides ? [] : `${formatPlace(place)}: ${reason}`)),
    ...unused.map(
      (each) =>
        `${formatPlace(placeOf(each))}: ${describeDeclaration(each)}, but nothing applies it, so it is left out.`,
    ),
    ...behind,
  ].filter((warning, index, all) => all.indexOf(warning) === index);
}

/** For `metadata.scan`: every declaration of each add-on. */
export function accountOf(repository: Repository): unknown {
  const entryOf = ({ name, pkg, version, chartVersion, doubt, declarations }: RepositoryAddon) => ({
    name,
    package: pkg?.name,
    version,
    chartVersion,
    unknown: doubt,
    declarations: declarations.map((each) => ({
      form: each.form,
      name: each.name,
      namespace: each.namespace,
      written: each.version?.value,
      cluster: clusterOf(each),
      ...placeOf(each),
    })),
  });
  return {
    recognised: repository.addons.filter(({ pkg }) => pkg).map(entryOf),
    unrecognised: repository.addons.filter(({ pkg }) => !pkg).map(entryOf),
    applications: repository.applications.map(({ name, namespace }) => (namespace ? `${namespace}/${name}` : name)),
    warnings: warningsOf(repository),
  };
}

const MOST_NAMED = 20;

export function repositoryText(repository: Repository): string {
  const { addons, applications, scope } = repository;
  const rows = (chosen: RepositoryAddon[]): string =>
    indented(
      table(
        chosen.map((addon) => [
          addon.pkg && addon.pkg.name !== addon.name ? `${addon.name} (${addon.pkg.name})` : addon.name,
          ...(addon.pkg ? [shownVersion(addon.version)] : []),
          formatPlace(addon.place),
          addon.doubt ?? describeDeclaration(addon.declarations[0]),
        ]),
      ),
    );
  const [known, others] = [addons.filter(({ pkg }) => pkg), addons.filter(({ pkg }) => !pkg)];
  const unreadable = unreadableIn(repository);
  const names = [...new Set(applications.map(({ name }) => name))];
  return [
    `Recognised ${counted(known.length, "add-on")} in ${scope === "." ? "the repository" : scope}${known.length > 0 ? ":" : "."}`,
    rows(known),
    others.length > 0 && "\nNot recognised, so unknown to a plan that moves Kubernetes:",
    rows(others),
    unreadable.length > 0 && "\nNot readable, and so unknown too:",
    indented(table(unreadable.map(({ name, reason }) => [name, reason]))),
    names.length > 0 &&
      `\nTaken for ${counted(applications.length, "application")}, which no plan checks: ${listed(names, MOST_NAMED)}.${names.length > MOST_NAMED ? " -o json lists them all." : ""}`,
  ]
    .filter(Boolean)
    .join("\n");
}
