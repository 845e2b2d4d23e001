import { ignoring } from "../cluster/api-error.ts";
import { acceptFlag, accepts } from "../model/finding.ts";
import { packageName } from "../model/instances.ts";
import { byKey, describeObject, keyOf } from "../model/object.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import { installedVersion } from "../state/stored.ts";
import { blocker, type Finding } from "./finding.ts";

const CODE = "second-copy";

/**
 * Refuses to install what something else runs already under other names, which no clash of objects would show. An
 * Addon with a name of its own asks for a further instance, and a package with no `detect` is too easily mistaken.
 */
export async function checkSecondCopies({
  renderedSteps,
  catalog,
  observed,
  options,
}: PreparedRun): Promise<Finding[]> {
  const installs = renderedSteps.filter(
    ({ addon, step, rendered, before }) =>
      step.action === "install" &&
      before.length === 0 &&
      packageName(catalog, addon) === addon &&
      catalog.packages.get(addon)?.detect &&
      !accepts([...(options.accept ?? []), ...(rendered.wish.accept ?? [])], { code: CODE, subject: addon }),
  );
  if (installs.length === 0 || options.adopt) return [];
  const own = [...observed.stored.addons.values()]
    .filter((addon) => addon.wish?.managed === false || installedVersion(addon))
    .map(({ name, wish }) => ({ name, wish, isOwn: wish?.managed !== false }));
  const { findAddons } = await import("../scan/scan.ts");
  const running = (await findAddons(observed.cluster, catalog, own).catch(ignoring(403))) ?? [];
  const problems = installs.flatMap(({ addon, rendered }) =>
    running.flatMap(({ name, package: of = name, workloads = [] }) => {
      const isDeclared = name !== addon && own.some((each) => each.name === name);
      const isSame = workloads.some((ref) => byKey(rendered.objects).has(keyOf(ref)));
      const [workload] = of !== addon || isDeclared || isSame ? [] : workloads;
      return workload ? { addon, problem: `${addon}, as ${describeObject(workload)}` } : [];
    }),
  );
  const flags = [...new Set(problems.map(({ addon }) => acceptFlag({ code: CODE, subject: addon })))];
  return blocker(problems, "not-owned", "These run already, and this would install a second copy:", [
    "To take them over as they are, run addonctl apply with --adopt.",
    `To run both: ${flags.join(" ")}`,
  ]);
}
