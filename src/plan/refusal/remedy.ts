import type { ClusterState, PlanRequest } from "../../model/state.ts";

/** Something that the user could do, with what it would change of the request and the state. */
export interface Remedy {
  text: string;
  request: PlanRequest;
  state?: ClusterState;
  /** A plan has been found under it already. */
  isProven?: boolean;
}
