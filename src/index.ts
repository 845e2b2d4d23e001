export {
  type AddonCluster,
  type CheckOptions,
  type ClusterOptions,
  connect,
  type ExecuteOptions,
  type LoadOptions,
  loadCatalog,
  plan,
  why,
} from "./library.ts";
export type { Wish } from "./model/addon.ts";
export type { Catalog } from "./model/catalog.ts";
export { AddonctlError, type ErrorCode } from "./model/errors.ts";
export type { Finding } from "./model/finding.ts";
export type { Compatibility, InstallPlan, RunEvent, Step } from "./model/plan.ts";
export type { ClusterState, PlanRequest } from "./model/state.ts";
export { upgradeability } from "./plan/upgradeability.ts";
