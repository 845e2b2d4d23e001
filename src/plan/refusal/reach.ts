import { minorOf, parseKubernetesVersion } from "../../model/version.ts";
import { type Problem, problemOf } from "../../resolve/problem/problem.ts";
import { Encoding } from "../../resolve/search/encoding.ts";

const MINORS_TRIED_AHEAD = 8;

/** The last minor up to the target at which the rest of the request can be met. */
export function furthestKubernetes(problem: Problem, checkTime: () => void): string | undefined {
  return firstThatWorks(problem, (minors) => minors.reverse(), checkTime);
}

/** The first minor beyond the target at which it can. */
export function laterKubernetes(
  { catalog, state, request, kubernetes }: Problem,
  checkTime: () => void,
): string | undefined {
  const { major = 1, minor = 0 } = parseKubernetesVersion(request.toKubernetes ?? state.kubernetes) ?? {};
  const further = problemOf(catalog, state, { ...request, toKubernetes: `${major}.${minor + MINORS_TRIED_AHEAD}` });
  return firstThatWorks(further, (minors) => minors.filter((position) => position > kubernetes.last), checkTime);
}

function firstThatWorks(
  { kubernetes, demands, rules }: Problem,
  choose: (positions: number[]) => number[],
  checkTime: () => void,
): string | undefined {
  const encoding = new Encoding(kubernetes, checkTime)
    .state(demands.filter(({ kind }) => kind !== "target"))
    .state(rules);
  const minors = choose(kubernetes.positions.flatMap(({ readyFor }, position) => (readyFor ? [] : position)));
  const ends = minors.map((position) => encoding.of(kubernetes).at(position).ended);
  if (!encoding.solve(ends)) return undefined;
  const end = kubernetes.positions[minors.find((_, index) => ends[index]?.isTrue) ?? -1];
  return end && minorOf(end.version);
}
