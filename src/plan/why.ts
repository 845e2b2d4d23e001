import { type Catalog, channelEntries, channelNames, defaultChannel, findRelease } from "../model/catalog.ts";
import { endOfLifeOf, pastEndOfLife } from "../model/end-of-life.ts";
import { AddonctlError } from "../model/errors.ts";
import { packageName, withInstances } from "../model/instances.ts";
import type { Package } from "../model/package.ts";
import type { Step } from "../model/plan.ts";
import { mistakenChart } from "../model/series.ts";
import type { AddonState, ClusterState, PlanRequest } from "../model/state.ts";
import type { Prospect, Why } from "../model/status.ts";
import { parseRange, satisfies } from "../model/version.ts";
import { brokenPackage, unknownAddon } from "../resolve/problem/intents.ts";
import type { Problem } from "../resolve/problem/problem.ts";
import { describeRequirement, meets } from "../resolve/problem/release-rules.ts";
import { isOptional } from "../resolve/problem/suppliers.ts";
import { compatibilityOf } from "./compatibility.ts";
import { endedOn, maintainedRange } from "./maintained.ts";
import { newerReleases } from "./newer-releases.ts";
import { plan } from "./plan.ts";
import { currentProblem } from "./upgradeability.ts";

/**
 * Why an add-on is in a cluster, why at its version, and what it would take to get the given version or range, else
 * the newest release. With `maintained`, the question is about the releases that are not past their end of life.
 */
export function why(
  given: Catalog,
  state: ClusterState,
  name: string,
  version?: string,
  { maintained, today }: Pick<PlanRequest, "maintained" | "today"> = {},
): Why {
  const catalog = withInstances(given, state);
  const addon = state.addons.find((each) => each.name === name);
  if (!addon && !catalog.packages.has(name)) {
    const known = state.addons.map((each) => each.name);
    throw brokenPackage(name, catalog) ?? unknownAddon(name, catalog, known);
  }
  if (version !== undefined && !parseRange(version)) {
    throw new AddonctlError("invalid-input", `${name}: ${JSON.stringify(version)} is not a version.`, {
      remedies: [`Write one like ${name}@1.2.3.`],
    });
  }
  const current = currentProblem(catalog, state);
  const newer = newerReleases(catalog, state).get(name);
  const isRunning = addon?.version !== undefined || addon?.found !== undefined;
  const pkg = catalog.packages.get(name);
  const maintenance = maintained && pkg && today ? aboutMaintenance(pkg, addon, today) : undefined;
  const usual = isRunning ? newer?.newest : (addon?.wish?.version ?? "*");
  const asked = version ?? (maintenance ? maintenance.range : usual);
  const isThere = addon?.version !== undefined && satisfies(addon.version, asked);
  const heldBy = asked === newer?.newest ? (newer?.heldBy ?? []) : [];
  return {
    addon: name,
    version: addon?.version,
    presence: presence(current, name, addon),
    atVersion: addon?.version
      ? [...atVersion(catalog, addon, addon.version, newer?.newest), ...(maintenance ? [maintenance.remark] : [])]
      : [],
    compatibility: compatibilityOf(catalog, state, [], current.waived).find((entry) => entry.addon === name),
    endOfLife: addon?.version ? endOfLifeOf(pkg, addon.version) : undefined,
    prospect:
      asked === undefined || isThere || (isRunning && !addon.version)
        ? undefined
        : { version: asked, heldBy, ...tried(catalog, state, name, asked) },
  };
}

/** `range` is absent where there is nothing to ask for. */
function aboutMaintenance(
  pkg: Package,
  addon: AddonState | undefined,
  today: string,
): { remark: string; range?: string } {
  const { version, wish } = addon ?? {};
  const range = maintainedRange(pkg, wish?.channel, version, today);
  if (!version) return { remark: "", range: range ?? "*" };
  if (!pastEndOfLife(pkg, today)({ version })) {
    const isDated = endOfLifeOf(pkg, version) !== undefined;
    return { remark: isDated ? "it is maintained" : "the catalog gives it no end of life" };
  }
  return {
    range,
    remark: `it ${endedOn(pkg, version)}${range ? "" : ", and the catalog has no maintained release to move to"}`,
  };
}

function presence({ addons, catalog }: Problem, name: string, addon: AddonState | undefined): string[] {
  if (!addon) return ["no Addon names it, and nothing has installed it"];
  const own = addons.find((chain) => chain.name === name)?.positions[0]?.release;
  const needs = addons.flatMap(({ name: dependent, positions: [now] }) =>
    (now?.release?.requires ?? [])
      .filter((each) => own && dependent !== name && !isOptional(each) && meets(packageName(catalog, name), own, each))
      .map((each) => `${dependent} ${now?.release?.version} requires ${describeRequirement(each)}`),
  );
  if (addon.found !== undefined) return [`something else installed it: ${addon.found}`, ...needs];
  if (addon.wish?.managed === false) return ["something else installs it (managed: false)", ...needs];
  if (!addon.automatic) return [addon.version ? "it was asked for" : "it is wanted, and not installed yet", ...needs];
  return [
    "it was installed as a dependency",
    ...(needs.length > 0 ? needs : ["nothing needs it now, so --prune would remove it"]),
  ];
}

function atVersion(
  catalog: Catalog,
  { name, wish, stored }: AddonState,
  version: string,
  newest: string | undefined,
): string[] {
  const pkg = catalog.packages.get(name);
  if (!pkg) return [brokenPackage(name, catalog) ? "its package cannot be read" : "no catalog has its package"];
  const channel = wish?.channel ?? defaultChannel(pkg);
  const release = findRelease(pkg, version);
  const pin = wish?.version;
  const isPinned = pin !== undefined && newest !== undefined && !satisfies(newest, pin);
  const others = channelNames(pkg).flatMap((other) => {
    const entries = channelEntries(pkg, other);
    const head = entries.at(-1)?.release.version;
    const leadsOn = head !== version && entries.some((entry) => entry.upgradesFrom(version));
    return other !== channel && leadsOn && !newest ? `the channel ${other} goes up to ${head}` : [];
  });
  return [
    pin === undefined
      ? []
      : `its spec asks for ${pin}${satisfies(version, pin) ? "" : ", which is still to be applied"}`,
    !release && stored ? "that release has left the catalog" : [],
    mistakenChart(pkg, version) ?? [],
    release?.withdrawn ? `that release was withdrawn: ${release.withdrawn}` : [],
    newest ? [] : `the channel ${channel} offers nothing newer`,
    newest && !isPinned ? "an add-on moves only when it is asked to, or has to" : [],
    others,
  ].flat();
}

function tried(
  catalog: Catalog,
  state: ClusterState,
  name: string,
  range: string,
): Pick<Prospect, "steps" | "refusal"> {
  const stepsWith = (holds: PlanRequest["holds"]): Step[] =>
    plan(catalog, state, { targets: [{ name, range }], holds }).spec.steps;
  // A plan would also repair whatever else is out of range, which is no answer to the question.
  const others = state.addons.filter((addon) => addon.name !== name && addon.found !== undefined);
  try {
    const steps = stepsWith([]);
    if (!steps.some(({ addon }) => others.some((other) => other.name === addon))) return { steps };
    try {
      return { steps: stepsWith(others.map((other) => ({ name: other.name, reason: "it is not asked about" }))) };
    } catch (error) {
      if (!(error instanceof AddonctlError)) throw error;
      return { steps };
    }
  } catch (error) {
    if (!(error instanceof AddonctlError) || error.code === "search-timeout") throw error;
    // The only pin on this add-on is the one that the question has put there.
    const remedies = error.remedies.filter((remedy) => !remedy.includes(`'${name}@*'`));
    return { refusal: { message: error.message, remedies } };
  }
}
