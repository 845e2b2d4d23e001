import type { ClusterState, PlanRequest } from "../../model/state.ts";
import type { AddonChain } from "../../resolve/problem/addon-chain.ts";

/** Something that the user could do, with what it would change of the request and the state. */
export interface Remedy {
  text: string;
  request: PlanRequest;
  state?: ClusterState;
  /** Add-ons, besides those in the way, on which it may well fail. */
  concerns?: AddonChain[];
  /** A plan has been found under it already. */
  isProven?: boolean;
}
