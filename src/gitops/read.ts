// Finds a repository's entries, which are what nothing else in it refers to, and reads each in its own form.
import { posix } from "node:path";
import { compareText } from "../model/words.ts";
import { loadHcl } from "./files/hcl.ts";
import { isWithin, type Tree } from "./files/tree.ts";
import { readChart } from "./forms/chart.ts";
import { isHelmfile, readHelmfile } from "./forms/helmfile.ts";
import { buildDirectory, KUSTOMIZATION, kustomizationIn } from "./forms/kustomize.ts";
import { type Build, Resources, readManifest, together } from "./forms/objects.ts";
import { type Declaration, type Problem, Reading } from "./forms/reading.ts";
import { Reconciled } from "./forms/reconcilers.ts";
import { readTerraform, strayVariables } from "./forms/terraform.ts";

/** `entry` is the directory or the file from which it was reached. */
export type Declared = Declaration & { entry: string };

export interface Contents {
  declarations: Declared[];
  /** Those in files that nothing applies. */
  unused: Declared[];
  problems: Problem[];
  /** The files of Kubernetes objects that are applied. */
  manifests: string[];
  /** The templates of the repository's own charts. */
  templates: string[];
  /** Every helmfile environment, Argo CD destination and file of Terraform variables. */
  environments: string[];
}

interface Candidate {
  kind: "kustomization" | "chart" | "helmfile" | "terraform" | "manifests";
  path: string;
  files: string[];
}

interface Entry extends Candidate {
  reading: Reading;
  reconciled?: Reconciled;
}

const YAML = /\.ya?ml(\.gotmpl)?$/i;
const SAMPLES = /(^|\/)(examples?|testdata|tests|fixtures)(\/|$)/;
const LOOKS_DEPLOYABLE = /^\W*(apiVersion|kind|releases|chart)\b/m;

/** Everything that `scope`, a directory or a file of the tree, leads to. */
export async function readContents(tree: Tree, scope: string): Promise<Contents> {
  const candidates = candidatesIn(tree, scope);
  if (candidates.some(({ kind }) => kind === "terraform")) await loadHcl();
  const variables = strayVariables(tree);
  const isSample = ({ path }: Candidate): boolean => SAMPLES.test(posix.relative(scope, path));
  const read = (candidate: Candidate): Entry => readEntry(tree, candidate, variables);
  const entries = outermost(
    candidates.filter((candidate) => !isSample(candidate)),
    read,
  );
  const reached = new Set(entries.flatMap(({ reading }) => [...reading.reached]));
  const samples = outermost(candidates.filter(isSample), read, reached);
  const isLeftOut = leftOut(entries, scope);
  const used = entries.filter((entry) => !isLeftOut(entry));
  const unused = [...entries.filter(isLeftOut), ...samples];

  const resources = new Resources(used.flatMap(({ reconciled }) => reconciled?.resources.all ?? []));
  for (const { reconciled } of [...used, ...unused]) reconciled?.readReleases(resources);
  // A HelmRelease may lead to a chart that had seemed to stand alone.
  const readers = readersOf(used);
  const kept = used.filter(({ kind, files: [file = ""] }) => kind !== "chart" || readers.get(file)?.length === 1);
  const problems = [
    ...kept.flatMap(({ reading }) => reading.problems),
    ...entries
      .filter(isLeftOut)
      .flatMap(({ reading }) => reading.problems.map((problem) => ({ ...problem, hides: false }))),
  ].sort((a, b) => compareText(a.place.file, b.place.file) || Number(a.hides) - Number(b.hides));
  const declarations = kept.flatMap(declarationsOf);
  const all = (files: (reading: Reading) => Set<string>): string[] =>
    [...new Set(kept.flatMap(({ reading }) => [...files(reading)]))].sort(compareText);
  return {
    declarations,
    unused: unused.flatMap(declarationsOf),
    problems: [...new Map(problems.map((each) => [JSON.stringify([each.place, each.reason]), each])).values()],
    manifests: all(({ manifests }) => manifests),
    templates: all(({ templates }) => templates),
    environments: [...new Set(declarations.flatMap(({ environment }) => environment ?? []))].sort(compareText),
  };
}

function declarationsOf({ path, reading }: Entry): Declared[] {
  const entry = path.replace(/\/flux-system$/, "");
  return reading.declarations.map((declaration) => ({ ...declaration, entry }));
}

/** Shallow ones first, since they are the likeliest to lead to the rest. */
function candidatesIn(tree: Tree, scope: string): Candidate[] {
  const candidates = new Map<string, Candidate>();
  const isTemplate = (file: string): boolean =>
    [...file.matchAll(/(?:^|\/)templates\//g)].some(({ index }) =>
      tree.resolve(file.slice(0, index) || ".", "Chart.yaml"),
    );
  for (const file of tree.filesUnder(scope)) {
    const kind = /(^|\/)\./.test(posix.relative(scope, file)) || isTemplate(file) ? undefined : kindOf(tree, file);
    if (!kind) continue;
    const path = kind === "helmfile" ? file : posix.dirname(file);
    const candidate = candidates.get(`${kind} ${path}`) ?? { kind, path, files: [] };
    candidates.set(`${kind} ${path}`, candidate);
    candidate.files.push(tree.resolve(".", file) ?? file);
  }
  const rank = ({ kind, path }: Candidate): number => path.split("/").length * 2 + Number(kind === "manifests");
  return [...candidates.values()].sort((a, b) => rank(a) - rank(b));
}

function kindOf(tree: Tree, file: string): Candidate["kind"] | undefined {
  const name = posix.basename(file);
  if (KUSTOMIZATION.test(name)) return "kustomization";
  if (name === "Chart.yaml") return "chart";
  if (/\.tf(\.json)?$/.test(name)) return "terraform";
  if (!YAML.test(name)) return undefined;
  if (isHelmfile(file, textOf(tree, file) ?? "")) return "helmfile";
  return name.endsWith(".gotmpl") ? undefined : "manifests";
}

function textOf(tree: Tree, file: string): string | undefined {
  return new Reading(tree, file).attempt({ file }, () => tree.text(tree.resolve(".", file) ?? file).value);
}

/** The candidates that no other leads to. Of two that lead to each other, the first. */
function outermost(candidates: Candidate[], read: (candidate: Candidate) => Entry, taken = new Set<string>()): Entry[] {
  const [entries, reached] = [[] as Entry[], new Set(taken)];
  for (const candidate of candidates) {
    const files = candidate.files.filter((file) => !reached.has(file));
    if (files.length === 0) continue;
    const entry = read({ ...candidate, files });
    entries.push(entry);
    for (const file of entry.reading.reached) reached.add(file);
  }
  const readers = readersOf(entries);
  return entries.flatMap((entry) => {
    const files = entry.files.filter((file) => (readers.get(file)?.length ?? 0) <= 1);
    return files.length === entry.files.length ? entry : files.length > 0 ? read({ ...entry, files }) : [];
  });
}

function readersOf(entries: Entry[]): Map<string, Entry[]> {
  const readers = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const file of entry.reading.reached) {
      if (!readers.get(file)?.push(entry)) readers.set(file, [entry]);
    }
  }
  return readers;
}

function readEntry(tree: Tree, candidate: Candidate, variables: string[]): Entry {
  const { kind, path, files } = candidate;
  const reading = new Reading(tree, path);
  if (kind === "helmfile") readHelmfile(reading, path);
  if (kind === "terraform") readTerraform(reading, path, variables);
  if (kind === "helmfile" || kind === "terraform") return { ...candidate, reading };
  // Any YAML may lie about in a repository, and what was never meant for a cluster hides nothing by being broken.
  const loose = (file: string): Build =>
    readManifest(reading, file, LOOKS_DEPLOYABLE.test(textOf(tree, file) ?? "kind"));
  const seed =
    kind === "manifests" ? together(files.map(loose)) : (kind === "chart" ? readChart : buildDirectory)(reading, path);
  let below: Resources | undefined;
  const nearby = (): Resources => {
    const aside = new Reading(tree, path);
    below ??= new Resources(
      tree.filesUnder(path).flatMap((file) => (YAML.test(file) ? readManifest(aside, file).resources : [])),
    );
    return below;
  };
  return { ...candidate, reading, reconciled: new Reconciled(reading, seed, nearby) };
}

/**
 * What lies beside a kustomization that does not list it, or below one that is applied, is not in the cluster. That is
 * how an add-on is commented out.
 */
function leftOut(entries: Entry[], scope: string): (entry: Entry) => boolean {
  const applied = new Set(entries.flatMap(({ reading }) => [...reading.applied]));
  if (scope !== ".") applied.add(scope);
  const readers = readersOf(entries);
  return ({ kind, path, reading }) => {
    if (kind === "helmfile" || kind === "terraform") return false;
    for (let directory = path; directory !== "."; directory = posix.dirname(directory)) {
      const file = kustomizationIn(reading, directory);
      if (!file || reading.reached.has(file) || !readers.has(file)) continue;
      if (directory === path || [...applied].some((each) => isWithin(each, directory))) return true;
    }
    return false;
  };
}
