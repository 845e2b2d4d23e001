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
  requirement: Requirement | undefined;
  failing(): Term[];
}

export function describeRequirement(requirement: Requirement): string {
  if ("addon" in requirement) return inRange(requirement);
  if ("api" in requirement) return `the API ${requirement.api}`;
  if ("capability" in requirement) return `the capability ${requirement.capability}`;
  const choices = requirement.anyOf.map(inRange).join(" or ") || "something that no package offers";
  return requirement.message ? `${choices} (${requirement.message})` : choices;
}

type AddonInRange = { addon: string; version?: string };

function inRange({ addon, version }: AddonInRange): string {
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
    const isLeftBehind = this.isLeftBehind(subject);
    subject.positions.forEach(({ release }, position) => {
      if (!release) return;
      const entries = new Map<string, Entry>();
      if (release.kubernetes !== undefined) add(entries, this.support(subject, release.kubernetes, isLeftBehind));
      for (const requirement of release.requires ?? []) {
        if (!meets(subject.packageName, release, requirement)) this.addRequirement(entries, requirement);
      }
      for (const conflict of release.conflicts ?? []) this.addConflict(entries, subject, conflict);
      for (const entry of entries.values()) this.include(entry, subject, only(position), rules);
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
    const others: Chain[] = [];
    const added: Case = { own, others: [], detail };
    for (const { chain, positions } of this.weigh(entry)) {
      if (chain === subject) continue;
      if (positions === 0n) return;
      others.push(chain);
      added.others.push(positions);
    }
    if (rule) rule.cases.push(added);
    else rules.set(key, { kind, subject, others, cases: [added], requirement });
  }

  private weigh({ key, detail, failing }: Entry): Term[] {
    const whole = `${key} ${detail}`;
    const known = this.weighed.get(whole);
    if (known) return known;
    const terms = failing();
    this.weighed.set(whole, terms);
    return terms;
  }

  private get now(): string {
    return this.kubernetes.positions[0]?.version ?? "";
  }

  private isLeftBehind({ positions }: AddonChain): boolean {
    const installed = positions[0]?.release?.kubernetes;
    return !supportsKubernetes(installed, this.now) && !needsNewerKubernetes(installed, this.now);
  }

  /**
   * An add-on that Kubernetes has left behind may hop through releases that are too old as well. Those that are too new
   * get a rule of their own, so that its breach does not excuse them.
   */
  private support({ isFollower }: AddonChain, range: string, isLeftBehind: boolean): Entry {
    const supports = (version: string): boolean => supportsKubernetes(range, version);
    const failing = (): Term[] => [
      { chain: this.kubernetes, positions: failingAt(this.kubernetes, supports, isFollower) },
    ];
    const key = `kubernetes ${isFollower} ${isLeftBehind && needsNewerKubernetes(range, this.now)}`;
    return { key, kind: "kubernetes", detail: range, requirement: undefined, failing };
  }

  private addRequirement(entries: Map<string, Entry>, requirement: Requirement): void {
    const what = describeRequirement(requirement);
    const instances = "addon" in requirement ? this.suppliers.instancesOf(requirement.addon) : [];
    if (!isOptional(requirement)) {
      // Each range may be met by another instance.
      add(entries, this.required(instances.length === 1 ? `${instances[0]}` : what, what, requirement));
      return;
    }
    // It binds through each instance that is installed. An optional API or capability only orders installs.
    const detail = `${what} if it is installed`;
    for (const each of instances)
      add(entries, this.required(instances.length > 1 ? `${detail} ${each}` : each, detail, requirement, each));
  }

  private required(key: string, detail: string, requirement: Requirement, binding?: string): Entry {
    const failing = (): Term[] => this.failing(requirement, binding);
    return { key: `requires ${key}`, kind: "requires", detail, requirement, failing };
  }

  private addConflict(entries: Map<string, Entry>, subject: AddonChain, conflict: AddonInRange): void {
    for (const name of this.suppliers.instancesOf(conflict.addon)) {
      const other = this.addons.get(name);
      if (!other || other === subject) continue;
      const failing = (): Term[] => [{ chain: other, positions: releasesIn(other, conflict.version) }];
      const detail = inRange(conflict);
      add(entries, { key: `conflicts ${name}`, kind: "conflicts", detail, requirement: undefined, failing });
    }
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
function add(entries: Map<string, Entry>, entry: Entry): void {
  const twin = entries.get(entry.key);
  entries.set(entry.key, twin && twin.detail !== entry.detail ? either(twin, entry) : entry);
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
