import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toYaml } from "../../input/yaml.ts";
import type { Snapshot } from "../../model/addon.ts";
import { digestOf } from "../../model/digest.ts";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import { counted } from "../../model/words.ts";
import { table } from "../../report/plain.ts";
import type { ScanOptions } from "../grammar/inspecting.ts";
import { printResult, say, warn } from "../output.ts";
import { acrossFleet, type Subject } from "../subject.ts";

/** Each scan holds its cluster's workloads in memory. */
const AT_ONCE = 4;

/** Writes a snapshot for each context. A cluster that fails is named, and stops no other. */
export async function scanFleet(
  { kubeconfig, context = [], output }: ScanOptions,
  directory: string,
  take: (subject: Subject) => Promise<{ snapshot: Snapshot; warnings: string[] }>,
): Promise<void> {
  writing(directory, () => mkdirSync(directory, { recursive: true }));
  const contexts = [...new Set(context)];
  const fileOf = (name: string): string => join(directory, fileNameOf(name, contexts));
  const subjects: Subject[] =
    contexts.length > 0 ? contexts.map((name) => ({ kubeconfig, context: name })) : [{ kubeconfig }];
  const clusters = await acrossFleet(
    subjects,
    async (subject) => {
      const { snapshot, warnings } = await take(subject);
      const name = subject.context ?? snapshot.identity?.context ?? "cluster";
      save(snapshot, fileOf(name));
      for (const warning of warnings) warn(`${name}: ${warning}`);
      const gaps = new Set([
        ...(snapshot.unreadable ?? []).map((each) => each.name.replace(/^unreadable-/, "")),
        ...(snapshot.inspection?.gaps ?? []).map((each) => each.subject),
      ]);
      const { kubernetes, addons } = snapshot;
      return { context: name, file: fileOf(name), kubernetes, addons: addons?.length ?? 0, unreadable: [...gaps] };
    },
    AT_ONCE,
  );
  const rows = clusters.map((entry) => {
    if ("error" in entry) return [entry.cluster || "-", "-", "-", `Error: ${entry.error.message}`];
    const { context: name, kubernetes, addons, file, unreadable } = entry.result;
    return [
      name,
      kubernetes,
      String(addons),
      unreadable.length > 0 ? `${file} (not readable: ${unreadable.join(", ")})` : file,
    ];
  });
  printResult(output, { clusters }, () => table([["CLUSTER", "KUBERNETES", "ADD-ONS", "SNAPSHOT"], ...rows]));
  const failed = clusters.filter((entry) => "error" in entry);
  for (const { cluster } of failed) {
    const earlier = existsSync(fileOf(cluster)) ? `${fileOf(cluster)} is from an earlier scan` : "it has no snapshot";
    warn(`${cluster || "The cluster"} could not be scanned, so ${earlier}.`);
  }
  say(`Wrote ${counted(clusters.length - failed.length, "snapshot")} to ${directory}.`);
}

/** A cloud's contexts hold slashes and colons. Two that would share a file, on any file system, are told apart. */
function fileNameOf(context: string, all: string[]): string {
  const safe = (name: string): string =>
    name
      .replace(/[^\w.@-]+/g, "_")
      .replace(/^[.-]/, "_")
      .slice(-200);
  const isShared = all.some((other) => other !== context && safe(other).toLowerCase() === safe(context).toLowerCase());
  return `${safe(context)}${isShared ? `-${digestOf(context).slice(-8)}` : ""}.yaml`;
}

function save(snapshot: Snapshot, file: string): void {
  if (existsSync(file) && !/^kind: ClusterSnapshot\s*$/m.test(writing(file, () => readFileSync(file, "utf8")))) {
    throw new AddonctlError("usage", `${file} is no snapshot, and scan does not overwrite it.`, {
      remedies: ["Move it, or give --out another directory."],
    });
  }
  writing(file, () => {
    writeFileSync(`${file}.partial`, toYaml(snapshot));
    renameSync(`${file}.partial`, file);
  });
}

function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new AddonctlError("usage", `${path} cannot be written: ${messageOf(cause)}`, {
      remedies: ["Give --out a directory that you may write to."],
      cause,
    });
  }
}
