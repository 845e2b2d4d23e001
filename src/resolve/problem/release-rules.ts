import type { ReleaseFacts, Requirement } from "../../model/package.ts";
import { satisfies, supportsKubernetes } from "../../model/version.ts";
import { compareText } from "../../model/words.ts";
import { type AddonChain, releasesWhere } from "./addon-chain.ts";
import { type Chain, only, outside, type Positions } from "./chain.ts";
import { failingAt, type KubernetesChain } from "./kubernetes-chain.ts";
import type { Case, Rule } from "./rule.ts";
import { isOptional, type Suppliers } from "./suppliers.ts";

/** One entry of a release, such as one of its `requires`. Entries with the same key make up one rule. */
interface Entry {
  key: string;
  kind: Rule["kind"];
  detail: string;
  requirement?: Requirement;
  /** The other chains, each with the positions at which it fails the entry. */
  failing(): [Chain, Positions][];
}

export function describeRequirement(requirement: Requirement): string {
  if ("addon" in requirement) return inRange(requirement);
  if ("api" in requirement) return `the API ${requirement.api}`;
  if ("capability" in requirement) return `the capability ${requirement.capability}`;
  const choices = requirement.anyOf.map(inRange).join(" or ") || "something that no package offers";
  return requirement.message ? `${choices} (${requirement.message})` : choices;
}

function inRange({ addon, version }: { addon: string; version?: string }): string {
  return version === undefined ? addon : `${addon} ${version}`;
}

/** Turns what releases say of Kubernetes, requirements and conflicts into rules. */
export class ReleaseRules {
  /** Many releases say the same, so each entry is weighed once. */
  private readonly weighed = new Map<string, [Chain, Positions][]>();

  constructor(
    private readonly addons: Map<string, AddonChain>,
    private readonly kubernetes: KubernetesChain,
    private readonly suppliers: Suppliers,
  ) {}

  of(subject: AddonChain): Rule[] {
    const rules = new Map<string, Rule>();
    for (const [position, { release }] of subject.positions.entries()) {
      if (!release) continue;
      for (const { key, kind, detail, requirement, failing } of merged(this.entriesOf(subject, release))) {
        const known = rules.get(key)?.cases.find((each) => each.detail === detail);
        if (known) {
          known.own |= only(position);
          continue;
        }
        const terms = this.weigh(`${key} ${detail}`, failing).filter(([chain]) => chain !== subject);
        if (terms.some(([, positions]) => positions === 0n)) continue;
        const added: Case = { own: only(position), others: terms.map(([, positions]) => positions), detail };
        const rule = rules.get(key) ?? { kind, subject, others: terms.map(([chain]) => chain), cases: [], requirement };
        rule.cases.push(added);
        rules.set(key, rule);
      }
    }
    return [...rules].sort(([a], [b]) => compareText(a, b)).map(([, rule]) => rule);
  }

  private weigh(key: string, failing: Entry["failing"]): [Chain, Positions][] {
    const terms = this.weighed.get(key) ?? failing();
    this.weighed.set(key, terms);
    return terms;
  }

  private entriesOf({ name, isFollower }: AddonChain, release: ReleaseFacts): Entry[] {
    const entries: Entry[] = [];
    const range = release.kubernetes;
    if (range !== undefined) {
      const supports = (version: string): boolean => supportsKubernetes(range, version);
      const failing: Entry["failing"] = () => [[this.kubernetes, failingAt(this.kubernetes, supports, isFollower)]];
      entries.push({ key: `kubernetes ${isFollower}`, kind: "kubernetes", detail: range, failing });
    }
    for (const requirement of release.requires ?? []) {
      // An optional API or capability has no range to break. It only orders installs.
      if (meets(name, release, requirement) || (isOptional(requirement) && !("addon" in requirement))) continue;
      const what = describeRequirement(requirement);
      const key = `requires ${"addon" in requirement ? requirement.addon : what}`;
      const detail = isOptional(requirement) ? `${what} if it is installed` : what;
      entries.push({ key, kind: "requires", detail, requirement, failing: () => this.failing(requirement) });
    }
    for (const conflict of release.conflicts ?? []) {
      const other = this.addons.get(conflict.addon);
      if (!other || other.name === name) continue;
      const matches = ({ version }: ReleaseFacts): boolean => satisfies(version, conflict.version);
      const failing: Entry["failing"] = () => [[other, releasesWhere(other, matches)]];
      entries.push({ key: `conflicts ${other.name}`, kind: "conflicts", detail: inRange(conflict), failing });
    }
    return entries;
  }

  private failing(requirement: Requirement): [Chain, Positions][] {
    const names = this.suppliers.addonsFor(requirement);
    const addons = names.flatMap((name) => this.addons.get(name) ?? []);
    // An add-on is no part of the problem only where this requirement cannot fail for want of it.
    if (addons.length < names.length) return [[this.kubernetes, 0n]];
    if (isOptional(requirement)) {
      return addons.map((other) => [
        other,
        releasesWhere(other, (release) => !meets(other.name, release, requirement)),
      ]);
    }
    const terms = addons.map((chain): [Chain, Positions] => {
      const meeting = releasesWhere(chain, (release) => meets(chain.name, release, requirement));
      return [chain, outside(chain, meeting)];
    });
    if ("addon" in requirement) return terms;
    const unserved = failingAt(this.kubernetes, (version) => this.suppliers.clusterMeets(requirement, version));
    return outside(this.kubernetes, unserved) === 0n ? terms : [...terms, [this.kubernetes, unserved]];
  }
}

export function meets(name: string, release: ReleaseFacts, requirement: Requirement): boolean {
  if ("addon" in requirement) return requirement.addon === name && satisfies(release.version, requirement.version);
  if ("anyOf" in requirement) return requirement.anyOf.some((choice) => meets(name, release, choice));
  return release.provides?.includes("api" in requirement ? requirement.api : requirement.capability) === true;
}

/** A release that names one add-on twice is broken by whatever fails either entry. */
function merged(entries: Entry[]): Iterable<Entry> {
  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    const twin = byKey.get(entry.key);
    byKey.set(entry.key, twin && twin.detail !== entry.detail ? either(twin, entry) : entry);
  }
  return byKey.values();
}

function either(a: Entry, b: Entry): Entry {
  const failing: Entry["failing"] = () => {
    const [left, right] = [a.failing(), b.failing()];
    // An entry with no other chain always fails.
    if (left.length === 0 || right.length === 0) return [];
    return left.map(([chain, positions], index) => [chain, positions | (right[index]?.[1] ?? 0n)]);
  };
  return { ...a, detail: `${a.detail} and ${b.detail}`, failing };
}
