// Installs or upgrades add-ons of the bundled catalog, on the cluster of $KUBECONFIG.
// Usage: node install.mjs NAME[@RANGE]…
import { AddonctlError, connect, loadCatalog, upgradeability } from "addonctl";

const targets = process.argv.slice(2).map((target) => {
  const [name = "", range] = target.split("@");
  return { name, range };
});

const catalog = await loadCatalog();
const cluster = await connect();
try {
  const plan = await cluster.plan(catalog, { targets });
  for (const { action, addon, to } of plan.spec.steps) console.log(`planned: ${action} ${addon} ${to}`);

  const { status } = await cluster.execute(catalog, plan, {
    onEvent(event) {
      if (event.type === "step-done") console.log(`${event.undo ? "undone" : "done"}: ${event.step.addon}`);
    },
  });
  console.log(`run: ${status?.phase}`);

  const { next, blockers } = upgradeability(catalog, await cluster.state(catalog));
  console.log(`in the way of Kubernetes ${next}: ${blockers.map(({ addon }) => addon).join(", ") || "nothing"}`);
} catch (error) {
  if (!(error instanceof AddonctlError)) throw error;
  console.error([`${error.code}: ${error.message}`, ...error.remedies].join("\n"));
  process.exitCode = error.exitStatus;
} finally {
  cluster.close();
}
