import { builtinSpan } from "../../model/builtin-apis.ts";
import { minorOf } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import { isAddon } from "../../resolve/problem/addon-chain.ts";
import { between, listOf, only } from "../../resolve/problem/chain.ts";
import { ownOf } from "../../resolve/problem/overlaps.ts";
import type { Problem } from "../../resolve/problem/problem.ts";
import type { Case, Rule } from "../../resolve/problem/rule.ts";
import { abridged, breaking, saying, sayingAt, versionsAt } from "../../resolve/sentences.ts";

export function ofRule(problem: Problem, rule: Rule): string[] {
  const breach = rule.breach && breaking(rule, () => 0);
  const cases = rule.cases.filter(({ own }) => !breach || own !== only(0));
  return [
    ...(breach ? [`the cluster is invalid already: ${breach}`] : []),
    ...(rule.kind === "kubernetes"
      ? ofSupport(problem, rule, cases)
      : abridged(cases.map((each) => saying(rule, each)))),
    ...ofProviders(rule),
  ];
}

/** Releases are summed up by the first point on the way at which they all fail. */
function ofSupport({ kubernetes }: Problem, rule: Rule, cases: Case[]): string[] {
  const said = abridged(cases.map((each) => saying(rule, each)));
  const failing = listOf(cases.reduce((all, { others }) => all & (others[0] ?? 0n), between(0, kubernetes.last)));
  const points = failing.flatMap((position) => kubernetes.positions[position] ?? []);
  const { version, readyFor } = points.find((point) => !point.readyFor) ?? points[0] ?? {};
  if (!version || cases.length === 0) return said;
  const minor = minorOf(version);
  if (readyFor)
    return [...said, `none supports both ${minor} and ${minorOf(readyFor)}, as one must while Kubernetes moves`];
  if (cases.length === 1) return kubernetes.last === 0 ? [`${said[0]}, and the cluster is on ${version}`] : said;
  const last = sayingAt(rule, listOf(ownOf(cases)).at(-1) ?? 0) ?? "";
  return [`${rule.subject.name} ${versionsAt(rule.subject, ownOf(cases))} do not support Kubernetes ${minor}`, last];
}

function ofProviders({ requirement, others }: Rule): string[] {
  if (!requirement || "addon" in requirement || "anyOf" in requirement) return [];
  const providers = others.filter(isAddon).map(({ name }) => name);
  const span = "api" in requirement ? builtinSpan(requirement.api) : undefined;
  const until = span?.removed === undefined ? "on" : `to 1.${span.removed - 1}`;
  const sentences = [
    ...(span ? [`Kubernetes serves that API from 1.${span.introduced} ${until}`] : []),
    ...(providers.length > 0 ? [`among the packages, only ${listed(providers)} can provide it`] : []),
  ];
  return sentences.length > 0 ? sentences : ["neither the cluster nor another package provides it"];
}
