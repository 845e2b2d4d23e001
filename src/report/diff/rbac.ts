import { canonicalJson } from "../../model/digest.ts";
import { groupOf, type KubeObject, listOf, RBAC_GROUP, type Untyped } from "../../model/object.ts";
import { listed } from "../../model/words.ts";

interface Power {
  verb: string;
  group?: string;
  resource?: string;
  name?: string;
  url?: string;
}

const MOST_POWERS = 20_000;
const MOST_PHRASES = 6;
// Each of these leads to further powers, so it is named first, where no limit can cut it off.
const SENSITIVE = /\*|\b(secrets|escalate|bind|impersonate|exec|proxy|token|(cluster)?role(binding)?s)\b/;

/** What a role or a binding allows that it did not before, as sentences with no subject. */
export function newPowers(before: KubeObject | undefined, after: KubeObject): string[] {
  if (groupOf(after.apiVersion) !== RBAC_GROUP) return [];
  return after.kind.endsWith("Binding")
    ? newGrants(before, after)
    : [...newRules(listOf(before?.rules), listOf(after.rules)), ...newAggregation(before, after)];
}

function newGrants(before: KubeObject | undefined, after: KubeObject): string[] {
  const roleOf = (binding?: KubeObject): string => `${binding?.roleRef?.kind} ${binding?.roleRef?.name}`;
  const subjectsOf = (binding?: KubeObject): string[] =>
    listOf(binding?.subjects).map(({ kind, namespace, name }) => `${kind} ${namespace ? `${namespace}/` : ""}${name}`);
  const had = roleOf(before) === roleOf(after) ? subjectsOf(before) : [];
  const added = subjectsOf(after).filter((subject) => !had.includes(subject));
  return added.length > 0 ? [`grants ${roleOf(after)} to ${listed(added)}`] : [];
}

function newAggregation(before: KubeObject | undefined, after: KubeObject): string[] {
  const targetsOf = (role?: KubeObject): string[] =>
    Object.entries(role?.metadata.labels ?? {}).flatMap(
      ([label, value]) => (value === "true" && /\/aggregate-to-(.+)/.exec(label)?.[1]) || [],
    );
  const targets = targetsOf(after).filter((target) => !targetsOf(before).includes(target));
  const gathers =
    after.aggregationRule && canonicalJson(after.aggregationRule) !== canonicalJson(before?.aggregationRule);
  return [
    ...(targets.length > 0 ? [`adds its rules to ${listed(targets)}`] : []),
    ...(gathers ? ["gathers the rules of other roles, by a new selector"] : []),
  ];
}

function newRules(before: Untyped[], after: Untyped[]): string[] {
  const verbsByTarget = new Map<string, Set<string>>();
  let count = 0;
  for (const power of powersOf(after)) {
    if (++count > MOST_POWERS) return [`has more than ${MOST_POWERS} permissions, too many to compare`];
    if (before.some((rule) => allows(rule, power))) continue;
    verbsByTarget.set(targetOf(power), (verbsByTarget.get(targetOf(power)) ?? new Set<string>()).add(power.verb));
  }
  const targetsByVerbs = new Map<string, string[]>();
  for (const [target, verbs] of verbsByTarget) {
    const key = verbs.has("*") ? "do anything (*) to" : [...verbs].sort().join(", ");
    targetsByVerbs.set(key, [...(targetsByVerbs.get(key) ?? []), target]);
  }
  const phrases = sensitiveFirst(
    [...targetsByVerbs].map(([verbs, all]) => `${verbs} ${listed(sensitiveFirst(all), 6)}`),
  );
  const more = phrases.length > MOST_PHRASES ? ["and more"] : [];
  return phrases.length > 0 ? [`may now ${[...phrases.slice(0, MOST_PHRASES), ...more].join("; ")}`] : [];
}

function sensitiveFirst(texts: string[]): string[] {
  return texts.toSorted((a, b) => Number(SENSITIVE.test(b)) - Number(SENSITIVE.test(a)));
}

function* powersOf(rules: Untyped[]): Generator<Power> {
  for (const rule of rules) {
    const names = listOf(rule.resourceNames);
    for (const verb of listOf(rule.verbs)) {
      for (const url of listOf(rule.nonResourceURLs)) yield { verb, url };
      for (const group of listOf(rule.apiGroups)) {
        for (const resource of listOf(rule.resources)) {
          for (const name of names.length > 0 ? names : [undefined]) yield { verb, group, resource, name };
        }
      }
    }
  }
}

function allows(rule: Untyped, { verb, group, resource, name, url }: Power): boolean {
  const holds = (list: unknown, item: unknown): boolean => listOf(list).some((each) => each === "*" || each === item);
  if (!holds(rule.verbs, verb)) return false;
  if (url !== undefined) return holds(rule.nonResourceURLs, url);
  const names = listOf(rule.resourceNames);
  return holds(rule.apiGroups, group) && holds(rule.resources, resource) && (!names.length || names.includes(name));
}

function targetOf({ group, resource, name, url }: Power): string {
  const qualified = String(resource).replace(/\/|$/, (slash) => `${group ? `.${group}` : ""}${slash}`);
  return url ?? `${qualified}${name ? ` named ${name}` : ""}`;
}
