// From what the user asks of `bump` to steps, and from steps to moves.
import { findRelease } from "../model/catalog.ts";
import { AddonctlError, formatPlace } from "../model/errors.ts";
import { acceptFlag, openBlockers, withAccepted } from "../model/finding.ts";
import { chartVersionOf } from "../model/package.ts";
import { type AddonStep, type InstallPlan, withSpec } from "../model/plan.ts";
import { changesBetween } from "../model/upstream-changes.ts";
import { compareVersions, seriesOf } from "../model/version.ts";
import { uncheckedError } from "../plan/compatibility.ts";
import { versionIn } from "../scan/found-version.ts";
import type { Repository } from "./addons.ts";
import { isOfOneMaker, isThere, movesFor } from "./bump.ts";
import { badHop } from "./moves.ts";
import { type Move, tiedTo } from "./pins.ts";

/** For `NAME@VERSION…`, which is taken as it is given. */
export function stepsForTargets(
  repository: Repository,
  targets: string[],
  warn: (message: string) => void,
): AddonStep[] {
  const named = targets.flatMap((target) => movesFor(repository, target));
  const along = named.flatMap(({ addon, to }) =>
    tiedTo(addon, repository.addons)
      .filter((other) => other.pkg && findRelease(other.pkg, to) && isOfOneMaker(addon, other))
      .flatMap((other) => (named.some((move) => move.addon === other) ? [] : { addon: other, to })),
  );
  const moves = [...named, ...along];
  const twice = moves.find(({ addon, to }) => moves.some((other) => other.addon === addon && other.to !== to));
  if (twice)
    throw new AddonctlError("usage", `${twice.addon.name} is given two versions.`, { remedies: ["Keep one of them."] });
  return moves
    .filter((move, at) => !isThere(move) && moves.findIndex(({ addon }) => addon === move.addon) === at)
    .map(({ addon: { name, pkg, version: from, numbering, place }, to }, at) => {
      const plain = versionIn(to, pkg) ?? to;
      const release = pkg && findRelease(pkg, plain);
      const hop = pkg && badHop(repository.catalog, pkg, from, plain);
      if (hop) warn(`${hop.message}, so addonctl check will not pass this. addonctl plan --repo finds a route.`);
      const changes = pkg && from ? changesBetween(pkg, from, plain) : [];
      return {
        ...{ id: String(at + 1), addon: name, from, to, after: [], reason: "requested", external: true, place },
        action: from && compareVersions(plain, from) < 0 ? "downgrade" : "upgrade",
        chartVersion: release && numbering === "chart" ? chartVersionOf(release) : undefined,
        notes: release?.notes,
        irreversible: release?.irreversible,
        ...(changes.length > 0 && { changes }),
      };
    });
}

/** `builds` are `NAME@VERSION`s that stand in for the steps to their series, where only EKS knows the exact version. */
export function movesOfSteps({ addons }: Repository, steps: AddonStep[], builds: string[]): Move[] {
  return steps.map(({ addon: name, action, to, id, reason }) => {
    const addon = addons.find((each) => each.name === name);
    if (!addon?.pkg || !to || action === "install") {
      throw new AddonctlError(
        "refused",
        `Step ${id} would ${action} ${name} (${reason}), and bump only changes versions. Nothing was written.`,
        {
          addons: [name],
          remedies: ["Make that change in the repository yourself, commit it, and plan again."],
        },
      );
    }
    const build = builds
      .map((each) => each.split("@"))
      .find(([other, version = ""]) => other === name && seriesOf(version) === seriesOf(to));
    const isEks = addon.declarations[0].source.kind === "eks";
    return { addon, to: (isEks && build?.[1]) || to, isUpgrade: action === "upgrade" };
  });
}

/** A plan that ended with status 7 gives no commits, as it gives no run. */
export function refuseUnsettled(
  plan: InstallPlan,
  { allowUnsupported = [], accept }: { allowUnsupported?: string[]; accept?: string[] },
): void {
  const compatibility = plan.spec.compatibility?.filter(({ addon }) => !allowUnsupported.includes(addon));
  const unknown = uncheckedError(withSpec(plan, { compatibility }));
  if (unknown) throw unknown;
  const blockers = openBlockers({ findings: withAccepted(plan.spec.findings ?? [], accept) });
  if (blockers.length === 0) return;
  const lines = blockers.map(({ place, message }) => `  ${place ? `${formatPlace(place)}: ` : ""}${message}`);
  throw new AddonctlError("unchecked", ["This route is not cleared:", ...lines].join("\n"), {
    remedies: [
      "Settle these, commit, and plan again.",
      `Or go ahead: ${[...new Set(blockers.map(acceptFlag))].join(" ")}`,
    ],
  });
}
