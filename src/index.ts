export {
  type AddonCluster,
  type ClusterOptions,
  connect,
  type ExecuteOptions,
  type LoadOptions,
  loadCatalog,
} from "./library.ts";
export type { Wish } from "./model/addon.ts";
export type { Catalog } from "./model/catalog.ts";
export { AddonctlError, type ErrorCode } from "./model/errors.ts";
export type { RunEvent } from "./model/events.ts";
export type { InstallPlan, Step } from "./model/plan.ts";
export type { ClusterState, PlanRequest } from "./model/state.ts";
export { plan } from "./plan/plan.ts";
export { upgradeability } from "./plan/upgradeability.ts";
export { why } from "./plan/why.ts";
