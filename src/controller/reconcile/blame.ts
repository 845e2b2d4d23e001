import { AddonctlError, type ErrorCode, messageOf } from "../../model/errors.ts";
import type { ClusterState } from "../../model/state.ts";
import { satisfies } from "../../model/version.ts";
import { compareText } from "../../model/words.ts";
import { ConflictError } from "../../state/stored.ts";

const TRANSIENT: ErrorCode[] = ["cluster-unreachable", "busy", "interrupted", "lease-lost"];

/** Whether an error is no add-on's fault, so that the whole round has to be tried again. */
export function isTransient(error: unknown): boolean {
  if (error instanceof AddonctlError) return error instanceof ConflictError || TRANSIENT.includes(error.code);
  return error instanceof Error && error.name === "AbortError";
}

export interface Attempt {
  state: ClusterState;
  isRemoval: boolean;
  /** The add-ons that it was for. There is at least one, and none is held. */
  suspects: string[];
  /** When an add-on's Addon was made. */
  createdAt(name: string): string;
  /** Plans for only some of them, with the specs of others asking nothing. It throws what that fails on. */
  plan(names: string[], unasked: string[]): Promise<unknown>;
  /** Also renders and checks. */
  trial(names: string[]): Promise<unknown>;
}

/** Whom to hold for an error, and for which, so that planning the rest can get further. */
export async function culprits(error: unknown, attempt: Attempt): Promise<Map<string, unknown>> {
  const { state, isRemoval, suspects, createdAt, plan, trial } = attempt;
  if (isTransient(error)) throw error;
  const { code, addons: named = [] } = error instanceof AddonctlError ? error : {};
  if (named.length === 0) return bisected(error, suspects, trial);
  if (code !== "no-plan") return new Map(named.map((name) => [name, error]));
  const unmet = state.addons
    .filter(({ version, wish }) => !version || !satisfies(version, wish?.version))
    .map(({ name }) => name);
  const involved = suspects.filter((name) => named.includes(name) && (isRemoval || unmet.includes(name)));
  if (involved.length === 0) return new Map(suspects.map((name) => [name, error]));
  const alone = new Map<string, unknown>();
  for (const name of involved) {
    await plan(
      [name],
      unmet.filter((other) => other !== name),
    ).catch((fault) => {
      unlessTransient(fault);
      alone.set(name, fault);
    });
  }
  // Of specs that can each be met, but not together, the one that came last gives way.
  const youngest = involved.reduce((last, name) => (compareText(createdAt(name), createdAt(last)) >= 0 ? name : last));
  return alone.size > 0 ? alone : new Map([[youngest, error]]);
}

/** For an error that names nobody. */
async function bisected(error: unknown, suspects: string[], trial: Attempt["trial"]): Promise<Map<string, unknown>> {
  const middle = Math.ceil(suspects.length / 2);
  for (const half of suspects.length > 1 ? [suspects.slice(0, middle), suspects.slice(middle)] : []) {
    try {
      await trial(half);
    } catch (fault) {
      if (isTransient(fault)) throw fault;
      return bisected(fault, half, trial);
    }
  }
  return new Map(suspects.map((name) => [name, error]));
}

/** `no-plan` as a condition's reason is `NoPlan`. */
export function reasonOf(error: unknown): string {
  const code = error instanceof AddonctlError ? error.code : "internal";
  return code.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function explanationOf(error: unknown): string {
  return [messageOf(error), ...(error instanceof AddonctlError ? error.remedies : [])].join("\n");
}

/** For `.catch`. */
export function unlessTransient(error: unknown): undefined {
  if (isTransient(error)) throw error;
  return undefined;
}
