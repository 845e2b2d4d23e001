import { listed } from "../../model/words.ts";
import { versionAt } from "../../resolve/problem/addon-chain.ts";
import { listOf } from "../../resolve/problem/chain.ts";
import type { Cause, Problem } from "../../resolve/problem/problem.ts";
import { Encoding } from "../../resolve/search/encoding.ts";
import type { Remedy } from "./remedy.ts";

type Target = { name: string; range?: string };

/** Lifts causes of the given kinds until a plan exists, and none that could have stayed. */
export function relaxation(problem: Problem, kinds: Cause["kind"][], checkTime: () => void): Remedy | undefined {
  const dropped = fewestToDrop(problem, kinds, checkTime);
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
  };
}

function fewestToDrop(problem: Problem, kinds: Cause["kind"][], checkTime: () => void): Cause[] {
  const { kubernetes, demands, rules, request } = problem;
  const causes = [...demands, ...rules];
  const encoding = new Encoding(kubernetes, checkTime).state(causes.filter(({ kind }) => !kinds.includes(kind)));
  // What has just been asked for by name is the last to be given up.
  const asked = new Set(request.targets?.map(({ name }) => name));
  causes.sort((a, b) => Number(asked.has(b.subject.name)) - Number(asked.has(a.subject.name)));
  const soft = kinds.flatMap((kind) => causes.filter((cause) => cause.kind === kind));
  const kept = soft.map((cause) => encoding.stateSoftly(cause));
  return encoding.solve(kept) ? soft.filter((_, index) => !kept[index]?.isTrue) : [];
}

/** How to ask for what is only installed on request. */
function naming(cause: Cause): Target[] {
  if (cause.kind === "bootstrap") return [{ name: cause.subject.name }];
  if (cause.kind !== "pre-release") return [];
  return [{ name: cause.subject.name, range: versionAt(cause.subject, listOf(cause.positions).at(-1) ?? 0) }];
}
