// A chart may choose its API versions by what the cluster serves, so it is rendered as Helm would after the step.
import { existsSync, realpathSync } from "node:fs";
import { join, parse } from "node:path";
import type { FetchOptions } from "../fetch/fetch-options.ts";
import { parseDocuments } from "../input/documents.ts";
import { AddonctlError, type Place } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";
import { parseApi } from "../model/object.ts";
import { mentions } from "../render/sources/helm/capabilities.ts";
import { dataOf, isTemplate, readChart } from "../render/sources/helm/chart-files.ts";
import { template } from "../render/sources/helm/template.ts";
import type { SourceFile } from "../render/sources/source.ts";
import { type FileUse, findingOfUse, unreadable, usesInText } from "./file-uses.ts";
import type { Removal } from "./removals.ts";

export async function checkChart(path: string, removals: Removal[], fetch: FetchOptions): Promise<Finding[]> {
  const real = realpathSync(path);
  // It is the user's own, so its links and its file:// dependencies may lead anywhere.
  const files = await readChart({ chart: real }, { root: parse(real).root, directory: real, isLocal: true, fetch });
  const named = removals.filter(({ api }) => {
    const { apiVersion, kind } = parseApi(api);
    const spells = (word: string): boolean => files.some(({ bytes }) => bytes.includes(word));
    return spells(apiVersion) && spells(kind);
  });
  const findings: Finding[] = [];
  for (const step of new Set(named.map((removal) => removal.step))) {
    const ofStep = named.filter((removal) => removal.step === step);
    const spelled = files
      .filter(({ name }) => isTemplate(name))
      .flatMap(({ name, bytes }) => usesInText(String(bytes), name, ofStep));
    const found = (uses: FileUse[]): Finding[] =>
      uses.map((use) => findingOfUse({ ...use, place: placeIn(path, use.place) }));
    const isFixed = ({ place }: FileUse): boolean =>
      !mentions(
        files.filter(({ name }) => name === place.file),
        "Capabilities",
      );
    try {
      const { uses, rendered } = await renderedUses(files, ofStep, spelled, fetch);
      const optional = spelled.filter(
        (use) => isFixed(use) && !rendered.has(`${use.place.file} ${parseApi(use.removal.api).kind}`),
      );
      findings.push(...found([...uses, ...optional.map((use) => ({ ...use, isOptional: true }))]));
    } catch (error) {
      if (!(error instanceof AddonctlError)) throw error;
      const remedies = ["Render it with your values (helm template), and give the output to --manifests instead."];
      const failure = new AddonctlError(error.code, error.message, { remedies });
      findings.push(...found(spelled.filter(isFixed)), unreadable(path, failure, ofStep));
    }
  }
  return findings;
}

/** `rendered` has each template with each kind that it gave, at whatever version. */
async function renderedUses(
  files: SourceFile[],
  removals: Removal[],
  spelled: FileUse[],
  fetch: FetchOptions,
): Promise<{ uses: FileUse[]; rendered: Set<string> }> {
  const { name = "chart", version = "" } = dataOf(files, "Chart.yaml");
  const context = {
    wish: {},
    kubernetes: removals[0]?.kubernetes ?? "",
    apis: removals.flatMap(({ replacement }) => replacement ?? []),
    clusterFact: async () => undefined,
    isUpgrade: true,
    now: new Date(),
  };
  const target = { name, namespace: "default", release: { version }, context };
  const output = await template({ files, releaseName: "release-name", values: {}, target, fetch });
  const [uses, rendered] = [[] as FileUse[], new Set<string>()];
  let file = "Chart.yaml";
  for (const text of output.split(/^---.*$/m)) {
    file = /^# Source: [^/]+\/(.*)$/m.exec(text)?.[1] ?? file;
    for (const { data } of parseDocuments(text, file)) {
      rendered.add(`${file} ${data.kind}`);
      const removal = removals.find(({ api }) => api === `${data.apiVersion}/${data.kind}`);
      if (!removal) continue;
      const places = spelled.filter((use) => use.removal === removal && use.place.file === file);
      const earlier = uses.filter((use) => use.removal === removal && use.place.file === file).length;
      const place = (places[earlier] ?? places.at(-1))?.place ?? lineOfKind(files, file, data.kind);
      uses.push({ removal, place, name: data.metadata?.name });
    }
  }
  return { uses, rendered };
}

/** Where a helper or a value gives the version. */
function lineOfKind(files: SourceFile[], file: string, kind: string): Place {
  const lines = String(files.find(({ name }) => name === file)?.bytes ?? "").split("\n");
  const at = lines.findIndex((line) => new RegExp(`^kind:\\s*["']?${kind}\\b`).test(line));
  const line = lines.slice(0, at + 1).findLastIndex((each) => each.startsWith("apiVersion")) + 1 || at + 1;
  return line > 0 ? { file, line } : { file };
}

/** A packed or fetched subchart has no file that the user could open. */
function placeIn(chart: string, place: Place): Place {
  const file = join(chart, place.file);
  return existsSync(file) ? { ...place, file } : { file: chart };
}
