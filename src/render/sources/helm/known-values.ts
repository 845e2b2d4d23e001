import type { Values } from "../../../model/fields.ts";
import { isMap, type Untyped } from "../../../model/object.ts";
import type { SourceFile, UnknownValue } from "../source.ts";
import { dataOf, defaultValuesOf, isTemplate } from "./chart-files.ts";

/** Maps under these names go into objects whole, so a chart's example entries are not all that they may have. */
const FREE_FORM =
  /(annotations|labels|selector|affinity|resources|requests|limits|securityContext|probe|strategy|config|args|env|gates|ini|settings|data)$/i;

/** The values that a chart's values.yaml, schema and templates all say nothing of. Subcharts judge their own. */
export function unknownValues(files: SourceFile[], values: Values): UnknownValue[] {
  const own = files.filter(({ name }) => !name.startsWith("charts/"));
  const words = new Set(
    // values.yaml often has an option only in a comment.
    own.flatMap(({ name, bytes }) =>
      isTemplate(name) || /^values\./.test(name) ? (String(bytes).match(/[\w-]+/g) ?? []) : [],
    ),
  );
  const subcharts = subchartsOf(files);
  const visit = (given: Values, known: Untyped, above: string[]): UnknownValue[] =>
    Object.entries(given).flatMap(([key, value]) => {
      const path = [...above, key];
      const subchart = above.length === 0 ? subcharts.get(key) : undefined;
      if (subchart && isMap(value)) {
        const { enabled: _, ...rest } = value;
        const unknown = unknownValues(subchart, rest).filter(({ path }) => !words.has(path.at(-1) ?? ""));
        return unknown.map((each) => ({ ...each, path: [key, ...each.path] }));
      }
      if (path[0] === "global" || path[0] === "tags") return [];
      if (!(key in known)) return words.has(key) ? [] : [{ path, siblings: Object.keys(known) }];
      const isListed = isMap(value) && isMap(known[key]) && Object.keys(known[key]).length > 0;
      return isListed && !FREE_FORM.test(key) ? visit(value, known[key], path) : [];
    });
  return visit(values, defaultValuesOf(files), []);
}

/** By the key under which each gets its values. */
function subchartsOf(files: SourceFile[]): Map<string, SourceFile[]> {
  const dependencies: Untyped[] = dataOf(files, "Chart.yaml").dependencies ?? [];
  const roots = files.flatMap(({ name }) => /^(charts\/[^/]+\/)Chart\.yaml$/.exec(name)?.[1] ?? []);
  return new Map(
    roots.flatMap((root) => {
      const own = files.flatMap(({ name, bytes }) =>
        name.startsWith(root) ? { name: name.slice(root.length), bytes } : [],
      );
      const { name } = dataOf(own, "Chart.yaml");
      const aliases = dependencies.flatMap((each) => (each.name === name && each.alias) || []);
      return [name, ...aliases].map((key): [string, SourceFile[]] => [key, own]);
    }),
  );
}
