import type { Requirement } from "../../model/package.ts";
import type { AddonChain } from "./addon-chain.ts";
import { type Chain, has, type Positions } from "./chain.ts";

/** One way to break a rule: the subject is at one of `own` while each other chain is at one of its `others`. */
export interface Case {
  own: Positions;
  others: Positions[];
  /** What those releases say, as in `cert-manager >=1.15.0`. */
  detail: string;
}

/** What one add-on asks of a valid state with regard to one thing, over all its releases. No two cases share one. */
export interface Rule {
  /** `waits` is no rule of validity. It keeps an add-on where it is until Kubernetes has moved. */
  kind: "kubernetes" | "requires" | "conflicts" | "rivals" | "waits";
  subject: AddonChain;
  others: Chain[];
  cases: Case[];
  requirement?: Requirement;
  /** Present if the rule is broken at the start. */
  breach?: Breach;
}

/** At 0 its rule is broken, and at 1 it holds for good. Kubernetes waits for that. */
export interface Breach extends Chain {
  kubernetes: Chain;
}

/** The case by which a state breaks the rule, if it does. */
export function brokenCase({ subject, others, cases }: Rule, positionOf: (chain: Chain) => number): Case | undefined {
  const found = cases.find(({ own }) => has(own, positionOf(subject)));
  return found && others.every((chain, index) => has(found.others[index] ?? 0n, positionOf(chain))) ? found : undefined;
}
