import type { Catalog } from "../../model/catalog.ts";
import type { ClusterState, PlanRequest } from "../../model/state.ts";
import { compareText } from "../../model/words.ts";
import { type AddonChain, addonChain } from "./addon-chain.ts";
import { between } from "./chain.ts";
import { type Demand, demandsOn } from "./demands.ts";
import { type Intent, intentsOf } from "./intents.ts";
import { type KubernetesChain, kubernetesChain } from "./kubernetes-chain.ts";
import { ReleaseRules } from "./release-rules.ts";
import { rivalRules } from "./rival-rules.ts";
import { brokenCase, type Rule } from "./rule.ts";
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
}

export const isRule = (cause: Cause): cause is Rule => "cases" in cause;

/** Narrowed to the add-ons that it `includes`, the problem is smaller, and has a plan whenever the whole one does. */
export function problemOf(
  catalog: Catalog,
  state: ClusterState,
  request: PlanRequest,
  includes: (name: string) => boolean = () => true,
): Problem {
  const kubernetes = kubernetesChain(state.kubernetes, request.toKubernetes);
  const intents = intentsOf(catalog, state, request);
  const chainOf = (name: string): AddonChain[] => {
    if (!includes(name)) return [];
    const intent = intents.get(name) ?? { name, role: "dependency", wish: {}, isNamed: false, state: undefined };
    return [addonChain(intent, catalog.packages.get(name), request.allowDowngrade === true)];
  };
  const roots = [...intents.values()].filter(({ role }) => role !== "dependency").flatMap(({ name }) => chainOf(name));
  const suppliers = new Suppliers(catalog, state, roots);
  const byName = withDependencies(roots, chainOf, suppliers, kubernetes);
  const addons = [...byName.values()].sort((a, b) => compareText(a.name, b.name));

  const releaseRules = new ReleaseRules(byName, kubernetes, suppliers);
  const waived = new Set(request.allowUnsupported);
  const rules = [...addons.flatMap((chain) => releaseRules.of(chain)), ...rivalRules(addons)].filter(
    ({ kind, subject }) => kind !== "kubernetes" || !waived.has(subject.name),
  );
  for (const rule of rules) {
    if (brokenCase(rule, () => 0)) rule.breach = { name: rule.subject.name, last: 1, kubernetes };
  }
  const target: Demand = { kind: "target", subject: kubernetes, positions: between(0, kubernetes.last - 1) };
  const demands = [target, ...addons.flatMap(demandsOn)];
  return { catalog, state, request, intents, suppliers, kubernetes, addons, rules, demands };
}

function withDependencies(
  roots: AddonChain[],
  chainOf: (name: string) => AddonChain[],
  suppliers: Suppliers,
  kubernetes: KubernetesChain,
): Map<string, AddonChain> {
  const chains = new Map(roots.map((chain) => [chain.name, chain]));
  for (const { positions } of chains.values()) {
    for (const requirement of positions.flatMap(({ release }) => release?.requires ?? [])) {
      if (isOptional(requirement)) continue;
      const missing = suppliers.addonsFor(requirement).filter((name) => !chains.has(name));
      if (missing.length === 0) continue;
      if (kubernetes.positions.every(({ version }) => suppliers.clusterMeets(requirement, version))) continue;
      for (const chain of missing.flatMap(chainOf)) chains.set(chain.name, chain);
    }
  }
  return chains;
}
