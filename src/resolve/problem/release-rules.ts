import type { ReleaseFacts, Requirement } from "../../model/package.ts";
import { needsNewerKubernetes, satisfies, supportsKubernetes, withinRange } from "../../model/version.ts";
import { compareText } from "../../model/words.ts";
import { type AddonChain, releasesWhere } from "./addon-chain.ts";
import { type Case, type Chain, only, outside, type Positions, type Rule } from "./chain.ts";
import { failingAt, type KubernetesChain } from "./kubernetes-chain.ts";
import { isOptional, type Suppliers } from "./suppliers.ts";

/** Another chain, with the positions at which it fails an entry. */
interface Term {
  chain: Chain;
  positions: Positions;
}

/** One entry of a release, such as one of its `requires`. Entries with the same key make up one rule. */
interface Entry {
  key: string;
  kind: Rule["kind"];
  detail: string;
  requirement?: Requirement;
  failing(): Term[];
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
  private readonly weighed = new Map<string, Term[]>();

  constructor(
    private readonly addons: Map<string, AddonChain>,
    private readonly kubernetes: KubernetesChain,
    private readonly suppliers: Suppliers,
  ) {}

  of(subject: AddonChain): Rule[] {
    const rules = new Map<string, Rule>();
    subject.positions.forEach(({ release }, position) => {
      if (!release) return;
      for (const entry of merged(this.entriesOf(subject, release))) this.include(entry, subject, only(position), rules);
    });
    return [...rules.keys()].sort(compareText).map((key) => rules.get(key) as Rule);
  }

  private include(entry: Entry, subject: AddonChain, own: Positions, rules: Map<string, Rule>): void {
    const { key, kind, detail, requirement } = entry;
    const rule = rules.get(key);
    const known = rule?.cases.find((each) => each.detail === detail);
    if (known) {
      known.own |= own;
      return;
    }
    const terms = this.weigh(entry).filter(({ chain }) => chain !== subject);
    if (terms.some(({ positions }) => positions === 0n)) return;
    const added: Case = { own, others: terms.map(({ positions }) => positions), detail };
    if (rule) rule.cases.push(added);
    else rules.set(key, { kind, subject, others: terms.map(({ chain }) => chain), cases: [added], requirement });
  }

  private weigh({ key, detail, failing }: Entry): Term[] {
    const whole = `${key} ${detail}`;
    const known = this.weighed.get(whole);
    if (known) return known;
    const terms = failing();
    this.weighed.set(whole, terms);
    return terms;
  }

  /**
   * An add-on that Kubernetes has left behind may hop through releases that are too old as well. Those that are too new
   * get a rule of their own, so that its breach does not excuse them.
   */
  private isTooNewForRepair({ positions }: AddonChain, range: string): boolean {
    const [now, installed] = [this.kubernetes.positions[0]?.version ?? "", positions[0]?.release?.kubernetes];
    return (
      !supportsKubernetes(installed, now) && !needsNewerKubernetes(installed, now) && needsNewerKubernetes(range, now)
    );
  }

  private entriesOf(subject: AddonChain, release: ReleaseFacts): Entry[] {
    const { name, packageName, isFollower } = subject;
    const entries: Entry[] = [];
    const range = release.kubernetes;
    if (range !== undefined) {
      const supports = (version: string): boolean => supportsKubernetes(range, version);
      const failing: Entry["failing"] = () => [
        { chain: this.kubernetes, positions: failingAt(this.kubernetes, supports, isFollower) },
      ];
      const key = `kubernetes ${isFollower} ${this.isTooNewForRepair(subject, range)}`;
      entries.push({ key, kind: "kubernetes", detail: range, failing });
    }
    for (const requirement of release.requires ?? []) {
      // An optional API or capability has no range to break. It only orders installs.
      if (meets(packageName, release, requirement) || (isOptional(requirement) && !("addon" in requirement))) continue;
      const what = describeRequirement(requirement);
      const detail = isOptional(requirement) ? `${what} if it is installed` : what;
      const add = (key: string, binding?: string): void =>
        void entries.push({
          key,
          kind: "requires",
          detail,
          requirement,
          failing: () => this.failing(requirement, binding),
        });
      const instances = "addon" in requirement ? this.suppliers.instancesOf(requirement.addon) : [];
      // Each range may be met by another instance. An optional one binds through each instance that is installed.
      if (isOptional(requirement)) {
        for (const each of instances)
          add(instances.length > 1 ? `requires ${detail} ${each}` : `requires ${each}`, each);
      } else add(`requires ${instances.length === 1 ? instances[0] : what}`);
    }
    for (const conflict of release.conflicts ?? []) {
      for (const other of this.suppliers.instancesOf(conflict.addon).map((each) => this.addons.get(each))) {
        if (!other || other.name === name) continue;
        const failing: Entry["failing"] = () => [{ chain: other, positions: releasesIn(other, conflict.version) }];
        entries.push({ key: `conflicts ${other.name}`, kind: "conflicts", detail: inRange(conflict), failing });
      }
    }
    return entries;
  }

  /** `binding` is the add-on whose being installed makes an optional requirement bind. */
  private failing(requirement: Requirement, binding?: string): Term[] {
    const names = this.suppliers.addonsFor(requirement);
    const addons = names.map((name) => this.addons.get(name)).filter((chain) => chain !== undefined);
    // An add-on is no part of the problem only where this requirement cannot fail for want of it.
    if (addons.length < names.length) return [{ chain: this.kubernetes, positions: 0n }];
    const terms = addons.map((chain) => {
      const failing = outside(chain, meeting(chain, requirement));
      return { chain, positions: chain.name === binding ? failing & releasesIn(chain, undefined) : failing };
    });
    if ("addon" in requirement) return terms;
    const unserved = failingAt(this.kubernetes, (version) => this.suppliers.clusterMeets(requirement, version));
    return outside(this.kubernetes, unserved) === 0n
      ? terms
      : [...terms, { chain: this.kubernetes, positions: unserved }];
  }
}

/** Whether a release of the package of this name meets a requirement. */
export function meets(name: string, release: ReleaseFacts, requirement: Requirement): boolean {
  if ("addon" in requirement) return requirement.addon === name && satisfies(release.version, requirement.version);
  if ("anyOf" in requirement) return requirement.anyOf.some((choice) => meets(name, release, choice));
  return release.provides?.includes("api" in requirement ? requirement.api : requirement.capability) === true;
}

function meeting(chain: AddonChain, requirement: Requirement): Positions {
  if ("addon" in requirement) return releasesIn(chain, requirement.version);
  return releasesWhere(chain, (release) => meets(chain.packageName, release, requirement));
}

function releasesIn(chain: AddonChain, range: string | undefined): Positions {
  const isWithin = withinRange(range);
  return releasesWhere(chain, ({ version }) => isWithin(version));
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
    return left.map(({ chain, positions }, index) => ({
      chain,
      positions: positions | (right[index]?.positions ?? 0n),
    }));
  };
  return { ...a, detail: `${a.detail} and ${b.detail}`, failing };
}
