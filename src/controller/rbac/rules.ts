import { compareText } from "../../model/words.ts";
import type { Access } from "../../prepare/checks/needed-access.ts";

export type Rule = Partial<Record<"apiGroups" | "resources" | "resourceNames" | "nonResourceURLs" | "verbs", string[]>>;

/** The rules that allow the given accesses and no other, whatever their namespaces. */
export function rulesOf(accesses: Access[]): Rule[] {
  const keyOf = ({ verb, group, resource }: Access): string => [verb, group, resource].join();
  const unnamed = new Set(accesses.filter(({ name }) => name === undefined).map(keyOf));
  const single = accesses
    .filter((access) => access.name === undefined || !unnamed.has(keyOf(access)))
    .map(({ verb, group = "", resource = "", name, path }): Rule => {
      if (path) return { nonResourceURLs: [path], verbs: [verb] };
      return { apiGroups: [group], resources: [resource], ...(name && { resourceNames: [name] }), verbs: [verb] };
    });
  const merged = (["verbs", "resourceNames", "resources"] as const).reduce(mergedBy, single);
  return merged.sort((a, b) => compareText(JSON.stringify(a), JSON.stringify(b)));
}

/** Joins the rules that differ in one field only, which allows nothing that they did not. */
function mergedBy(rules: Rule[], field: keyof Rule): Rule[] {
  const merged = new Map<string, Rule>();
  for (const rule of rules) {
    const values = rule[field];
    const key = JSON.stringify({ ...rule, [field]: values !== undefined });
    const all = values && [...new Set([...(merged.get(key)?.[field] ?? []), ...values])].sort(compareText);
    merged.set(key, all ? { ...rule, [field]: all } : rule);
  }
  return [...merged.values()];
}
