// Parsing is most of what a large catalog costs, and a plan needs few of its packages.
import { everProvided } from "../model/catalog.ts";
import type { Package } from "../model/package.ts";

/**
 * Reads the named packages, and all that could meet a requirement of theirs. `unread` has each package's text, and
 * `read` takes one out of it. Returns false if a name is no package, since any other may then be what was meant.
 */
export async function readReached(
  names: string[],
  unread: ReadonlyMap<string, string>,
  read: (name: string) => Promise<Package | undefined>,
): Promise<boolean> {
  const packages = new Map<string, Package | undefined>();
  const [reached, needs] = [new Set<string>(), new Set<string>()];
  for (let next = new Set(names); next.size > 0; ) {
    const known = needs.size;
    for (const name of next) {
      if (reached.has(name)) continue;
      if (!packages.has(name) && !unread.has(name)) return false;
      if (unread.has(name)) packages.set(name, await read(name));
      reached.add(name);
      noteRequirements(packages.get(name), next, needs);
    }
    for (const name of mayProvide(unread, [...needs].slice(known))) packages.set(name, await read(name));
    const isProvider = (pkg: Package | undefined): boolean => !!pkg && everProvided(pkg).some((it) => needs.has(it));
    next = new Set([...packages.keys()].filter((name) => !reached.has(name) && isProvider(packages.get(name))));
  }
  return true;
}

function noteRequirements(pkg: Package | undefined, addons: Set<string>, needs: Set<string>): void {
  for (const { requires = [] } of pkg?.releases ?? []) {
    for (const requirement of requires) {
      if ("addon" in requirement) addons.add(requirement.addon);
      else if ("anyOf" in requirement) for (const { addon } of requirement.anyOf) addons.add(addon);
      else needs.add("api" in requirement ? requirement.api : requirement.capability);
    }
  }
}

/** A provider spells out a capability, or an API's group and version, other than in a requirement or with escapes. */
function mayProvide(texts: ReadonlyMap<string, string>, needs: string[]): string[] {
  if (needs.length === 0) return [];
  const words = new Set(needs.map((need) => need.replace(/\/[^/]*$/, "").replaceAll(".", "\\.")));
  const mention = new RegExp(`(?<!api: )(?:${[...words].join("|")})`);
  return [...texts].flatMap(([name, text]) => (text.includes("\\") || mention.test(text) ? name : []));
}
