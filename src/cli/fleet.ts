import { existsSync } from "node:fs";
import { DATA_FILE } from "../input/user-files.ts";
import { AddonctlError } from "../model/errors.ts";
import { type FleetEntry, fleetEntry } from "../report/fleet.ts";
import type { FleetOptions } from "./grammar/request-options.ts";
import type { Subject } from "./situation.ts";

/** The clusters that a command is about, and the add-ons' names that `--snapshot FILE…` swallowed. */
export function subjectsOf({ snapshot = [], context = [], kubeVersion, kubeconfig }: FleetOptions): {
  subjects: Subject[];
  names: string[];
} {
  const isName = (word: string, index: number): boolean =>
    index > 0 && !word.includes("/") && !DATA_FILE.test(word) && !existsSync(word);
  const subjects: Subject[] = [
    ...snapshot.filter((word, index) => !isName(word, index)).map((file) => ({ snapshot: file })),
    ...context.map((name) => ({ kubeconfig, context: name })),
  ];
  if (kubeVersion !== undefined && subjects.length > 0) {
    throw new AddonctlError(
      "usage",
      "--kube-version stands for an empty cluster, so it does not go with --snapshot or --context.",
      {
        remedies: ["To plan an upgrade of Kubernetes, use --to-kubernetes."],
      },
    );
  }
  return { subjects: subjects.length > 0 ? subjects : [{ kubeconfig, kubeVersion }], names: snapshot.filter(isName) };
}

/** Asks every cluster side by side. One that fails stops no other, and sets the exit status. */
export function acrossFleet<T>(subjects: Subject[], ask: (subject: Subject) => Promise<T>): Promise<FleetEntry<T>[]> {
  const failing = (error: unknown): never => {
    process.exitCode = Math.max(Number(process.exitCode ?? 0), error instanceof AddonctlError ? error.exitStatus : 1);
    throw error;
  };
  return Promise.all(
    subjects.map((subject) => fleetEntry(subject.snapshot ?? subject.context ?? "", () => ask(subject).catch(failing))),
  );
}
