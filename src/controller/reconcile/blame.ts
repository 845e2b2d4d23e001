import { Overtaken } from "../../execute/execute.ts";
import { AddonctlError, type ErrorCode, messageOf } from "../../model/errors.ts";
import { satisfies } from "../../model/version.ts";
import { compareText } from "../../model/words.ts";
import { plan } from "../../plan/plan.ts";
import type { Ground } from "../../prepare/ground.ts";
import { type Goal, requestOf, withoutWishes } from "./planning.ts";

const TRANSIENT: ErrorCode[] = ["cluster-unreachable", "busy", "interrupted", "lease-lost"];

/** Whether an error is no add-on's fault, so that the whole round has to be tried again. */
export function isTransient(error: unknown): boolean {
  if (error instanceof AddonctlError) return error instanceof Overtaken || TRANSIENT.includes(error.code);
  return error instanceof Error && error.name === "AbortError";
}

/** A way to plan, render and check only some of a goal's add-ons. It throws what that fails on. */
export type Trial = (names: string[]) => Promise<void>;

export interface Attempt {
  ground: Ground;
  goal: Goal;
  /** The add-ons that it was for. There is at least one, and none is held. */
  suspects: string[];
  trial: Trial;
}

/** Whom to hold for an error, and for which, so that planning the rest can get further. */
export async function culprits(
  error: unknown,
  { ground, goal, suspects, trial }: Attempt,
): Promise<Map<string, unknown>> {
  if (isTransient(error)) throw error;
  const { code, addons: named = [] } = error instanceof AddonctlError ? error : {};
  if (named.length === 0) return bisected(error, suspects, trial);
  if (code !== "no-plan") return new Map(named.map((name) => [name, error]));
  const involved = suspects.filter((name) => named.includes(name) && (goal.kind === "remove" || isOpen(ground, name)));
  if (involved.length === 0) return new Map(suspects.map((name) => [name, error]));
  const alone = involved.flatMap((name) => refusalAlone(ground, goal, name));
  return new Map(alone.length > 0 ? alone : [[youngest(ground, involved), error]]);
}

/** For an error that names nobody. */
async function bisected(error: unknown, suspects: string[], trial: Trial): Promise<Map<string, unknown>> {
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

function isOpen({ state }: Ground, name: string): boolean {
  const { version, wish } = state.addons.find((addon) => addon.name === name) ?? {};
  return !version || !satisfies(version, wish?.version);
}

function refusalAlone(ground: Ground, goal: Goal, name: string): [string, unknown][] {
  const state = withoutWishes(ground.state, (other) => other !== name && isOpen(ground, other));
  try {
    plan(ground.drafter.catalog, state, requestOf(goal, [name]));
    return [];
  } catch (error) {
    return [[name, error]];
  }
}

/** Of wishes that can each be met, but not together, the one that came last gives way. */
function youngest({ observed }: Ground, names: string[]): string {
  const age = (name: string): string => observed.stored.addons.get(name)?.object?.metadata.creationTimestamp ?? "";
  return names.reduce((last, name) => (compareText(age(name), age(last)) >= 0 ? name : last));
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
