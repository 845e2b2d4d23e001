import type { Catalog } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { withInstances } from "../../model/instances.ts";
import type { ClusterState, PlanRequest } from "../../model/state.ts";
import { compareText } from "../../model/words.ts";
import { type AddonChain, addonChain } from "./addon-chain.ts";
import { rangesByPackage } from "./alike.ts";
import { type Candidates, candidatesOf, releasesOf } from "./candidates.ts";
import { between, brokenCase, only, type Rule } from "./chain.ts";
import { type Demand, demandsOn } from "./demands.ts";
import { type Intent, intentsOf } from "./intents.ts";
import { type KubernetesChain, kubernetesChain } from "./kubernetes-chain.ts";
import { ReleaseRules } from "./release-rules.ts";
import { rivalRules } from "./rival-rules.ts";
import { isOptional, Suppliers } from "./suppliers.ts";

/** Anything that can stand in the way of a plan. */
export type Cause = Rule | Demand;

/** A request as chains, and what binds them. Everything is in a fixed order, whatever that of the input. */
export interface Problem {
  catalog: Catalog;
  state: ClusterState;
  request: PlanRequest;
  intents: Map<string, Intent>;
  suppliers: Suppliers;
  kubernetes: KubernetesChain;
  /** Those that are installed or wanted, and all that they could come to need, by name. */
  addons: AddonChain[];
  rules: Rule[];
  demands: Demand[];
  /** Rules that a plan keeps wherever it can. */
  softRules: Rule[];
  /** The add-ons that are accepted on any Kubernetes version. */
  waived: Set<string>;
}

export const isRule = (cause: Cause): cause is Rule => "cases" in cause;

/** Narrowed to the add-ons that it `includes`, the problem is smaller, and has a plan whenever the whole one does. */
export function problemOf(
  given: Catalog,
  state: ClusterState,
  request: PlanRequest,
  includes: (name: string) => boolean = () => true,
): Problem {
  if (request.maintained && !request.today) throw new Error("A request for maintained releases has no date.");
  const catalog = withInstances(given, state, request);
  const kubernetes = kubernetesChain(state.kubernetes, request.toKubernetes);
  const intents = intentsOf(catalog, state, request);
  const candidatesFor = (name: string): Candidates[] => {
    if (!includes(name) || intents.get(name)?.role === "opaque") return [];
    const intent = intents.get(name) ?? { name, role: "dependency", wish: {}, isNamed: false, state: undefined };
    return [candidatesOf(intent, catalog, request.allowDowngrade === true)];
  };
  const roots = [...intents.values()]
    .filter(({ role }) => role !== "dependency")
    .flatMap(({ name }) => candidatesFor(name));
  const suppliers = new Suppliers(catalog, state, roots, intents);
  const reached = withDependencies(roots, candidatesFor, suppliers, kubernetes);
  const ranges = rangesByPackage(reached);
  const addons = reached
    .map((each) => addonChain(each, ranges.get(each.packageName) ?? [], request.maintained ? request.today : undefined))
    .sort((a, b) => compareText(a.name, b.name));
  refuseIfTooLarge(addons);
  const byName = new Map(addons.map((chain) => [chain.name, chain]));

  const releaseRules = new ReleaseRules(byName, kubernetes, suppliers);
  const waived = new Set(request.allowUnsupported);
  for (const { name, wish } of intents.values()) if (wish.allowUnsupported) waived.add(name);
  const rules = [...addons.flatMap((chain) => releaseRules.of(chain)), ...rivalRules(addons)].filter(
    ({ kind, subject }) => kind !== "kubernetes" || !waived.has(subject.name),
  );
  for (const rule of rules) {
    if (brokenCase(rule, () => 0)) rule.breach = { name: rule.subject.name, last: 1, kubernetes };
  }
  const target: Demand = { kind: "target", subject: kubernetes, positions: between(0, kubernetes.last - 1) };
  const demands = [target, ...addons.flatMap(demandsOn)];
  const softRules = addons
    .filter(({ name, basis }) => basis === "older" && kubernetes.last > 0 && !waived.has(name))
    .map((subject): Rule => {
      const cases = [{ own: only(0), others: [between(1, kubernetes.last)], detail: "" }];
      return { kind: "too-old", subject, others: [kubernetes], cases };
    });
  return { catalog, state, request, intents, suppliers, kubernetes, addons, rules, demands, softRules, waived };
}

/** A search over this many fits in a heap of 512 MiB. */
const MOST_POSITIONS = 50_000;

function refuseIfTooLarge(addons: AddonChain[]): void {
  const count = addons.reduce((sum, { positions }) => sum + positions.length, 0);
  if (count <= MOST_POSITIONS) return;
  const size = `${addons.length} add-ons with ${count} releases that differ`;
  throw new AddonctlError("limit-exceeded", `The plan would weigh ${size}, and the limit is ${MOST_POSITIONS}.`, {
    remedies: ["Plan the add-ons in parts, each from a snapshot of its own, or leave releases out of the catalog."],
  });
}

function withDependencies(
  roots: Candidates[],
  candidatesFor: (name: string) => Candidates[],
  suppliers: Suppliers,
  kubernetes: KubernetesChain,
): Candidates[] {
  const reached = new Map(roots.map((addon) => [addon.name, addon]));
  for (const addon of reached.values()) {
    for (const requirement of new Set(releasesOf(addon).flatMap(({ requires = [] }) => requires))) {
      if (isOptional(requirement)) continue;
      const missing = suppliers.addonsFor(requirement).filter((name) => !reached.has(name));
      if (missing.length === 0) continue;
      if (kubernetes.positions.every(({ version }) => suppliers.clusterMeets(requirement, version))) continue;
      for (const needed of missing.flatMap(candidatesFor)) reached.set(needed.name, needed);
    }
  }
  return [...reached.values()];
}
