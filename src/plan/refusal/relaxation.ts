import { listed } from "../../model/words.ts";
import { versionAt } from "../../resolve/problem/addon-chain.ts";
import { listOf } from "../../resolve/problem/chain.ts";
import type { Cause, Problem } from "../../resolve/problem/problem.ts";
import type { Leeway } from "./leeway.ts";
import type { Remedy } from "./remedy.ts";

type Target = { name: string; range?: string };

/** Lifts causes of the given kinds until a plan exists. */
export function relaxation(problem: Problem, leeway: Leeway, kinds: Cause["kind"][]): Remedy | undefined {
  const dropped = leeway.fewestToDrop(kinds) ?? [];
  if (dropped.length === 0) return undefined;
  const names = (kind: Cause["kind"]): string[] =>
    dropped.filter((cause) => cause.kind === kind).map(({ subject }) => subject.name);
  const [pins, waivers, named] = [names("pin"), names("kubernetes"), dropped.flatMap(naming)];
  const flags = waivers.map((name) => `--allow-unsupported ${name}`).join(" ");
  const spelled = named.map(({ name, range }) => (range ? `${name}@${range}` : name));
  const text = [
    pins.length > 0 && `lift the pin on ${listed(pins)} (${pins.map((name) => `'${name}@*'`).join(" ")})`,
    named.length > 0 && `ask for ${listed(spelled)} by name`,
    waivers.length > 0 && `accept running ${listed(waivers)} unsupported (${flags})`,
  ]
    .filter(Boolean)
    .join(", and ");

  const { targets = [], allowUnsupported = [] } = problem.request;
  const added = [...pins.map((name) => ({ name, range: "*" })), ...named];
  const kept = targets.filter(({ name }) => !added.some((each) => each.name === name));
  return {
    text: `${text.charAt(0).toUpperCase()}${text.slice(1)}.`,
    request: { targets: [...kept, ...added], allowUnsupported: [...allowUnsupported, ...waivers] },
    // A waiver changes nothing but its rule. Naming an add-on changes more.
    isProven: waivers.length === dropped.length,
  };
}

/** How to ask for what is only installed on request. */
function naming(cause: Cause): Target[] {
  if (cause.kind === "bootstrap") return [{ name: cause.subject.name }];
  if (cause.kind !== "pre-release") return [];
  return [{ name: cause.subject.name, range: versionAt(cause.subject, listOf(cause.positions).at(-1) ?? 0) }];
}
