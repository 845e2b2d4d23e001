import { expect, test } from "vitest";
import { rulesOf } from "../../src/preflight/rbac/roles.ts";
import { randomFrom } from "../support/random.ts";

const [verbs, groups, resources, names] = [
  ["get", "patch"],
  ["", "apps"],
  ["pods", "jobs"],
  [undefined, "a", "b"],
];
const all = verbs.flatMap((verb) =>
  groups.flatMap((group) => resources.flatMap((resource) => names.map((name) => ({ verb, group, resource, name })))),
);

const allows = (rule, { verb, group, resource, name }) =>
  rule.verbs.includes(verb) &&
  rule.apiGroups.includes(group) &&
  rule.resources.includes(resource) &&
  (rule.resourceNames?.includes(name) ?? true);

test("merged rules allow what was asked for, and nothing else", () => {
  const random = randomFrom(1);
  for (let round = 0; round < 300; round++) {
    const asked = all.filter(() => random.chance(0.3));
    const rules = rulesOf(asked);
    const isAsked = (access) =>
      asked.some(
        (each) =>
          ["verb", "group", "resource"].every((key) => each[key] === access[key]) &&
          (each.name ?? access.name) === access.name,
      );
    expect(all.filter((access) => rules.some((rule) => allows(rule, access)))).toEqual(all.filter(isAsked));
  }
});
