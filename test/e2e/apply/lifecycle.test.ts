import "./lifecycle/apply.ts";
import "./lifecycle/rollback.ts";
import "./lifecycle/remove.ts";
import "./lifecycle/saved-plan.ts";
import "./lifecycle/catalogs.ts";
import "./lifecycle/fleet.ts";
import "./lifecycle/kubeconfig.ts";
