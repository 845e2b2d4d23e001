import { isDeepStrictEqual } from "node:util";
import type { Wish } from "../../model/addon.ts";
import { keepingCarried } from "../../model/carried.ts";
import { AddonctlError } from "../../model/errors.ts";
import { type InstallPlan, isAddonStep, withSpec } from "../../model/plan.ts";
import type { AddonState, PlanRequest } from "../../model/state.ts";
import { sameVersion, satisfies } from "../../model/version.ts";
import { installedVersion } from "../../state/stored.ts";
import type { PlanContext } from "../plan-context.ts";
import { stalePlan } from "../progress.ts";
import { finalSpec } from "../rendered-step.ts";
import { Adopter, type Adoption } from "./adopter.ts";

type Planning = (context: PlanContext, request: PlanRequest) => Promise<InstallPlan>;

function adopterFor(context: PlanContext, wishes: Map<string, Wish>): Adopter {
  const { addons } = context.observed.stored;
  const declared = [...new Set([...addons.keys(), ...wishes.keys()])].map((name) => {
    const stored = addons.get(name);
    return { name, wish: wishes.get(name) ?? stored?.wish, isOwn: Boolean(stored && installedVersion(stored)) };
  });
  return new Adopter(context, declared);
}

/** The specs that a request names. Naming an add-on that was left to something else asks to take it over. */
function namedSpecs(
  { observed, state }: PlanContext,
  { wishes = [], targets = [], overwrite }: PlanRequest,
): Map<string, Wish> {
  const stored = (name: string): Wish | undefined => observed.stored.addons.get(name)?.wish;
  const specs = new Map(wishes.map(({ name, wish }) => [name, overwrite ? wish : keepingCarried(wish, stored(name))]));
  for (const { name } of targets.filter((target) => !specs.has(target.name))) {
    const { managed: _, ...wish } = stored(name) ?? {};
    const of = state.addons.find((addon) => addon.name === name)?.package;
    specs.set(name, { ...(of && { package: of }), ...wish });
  }
  return specs;
}

/** Plans a request with what it names, and what that needs, taken over as it runs. */
export async function planAdopting(
  context: PlanContext,
  request: PlanRequest,
  planning: Planning,
): Promise<InstallPlan> {
  const { observed, adoptions } = context;
  const named = namedSpecs(context, request);
  const adopter = adopterFor(context, named);
  const isInstalled = (name: string): boolean => {
    const stored = observed.stored.addons.get(name);
    return Boolean(stored && installedVersion(stored));
  };
  for (const [name, wish] of named) {
    const range = request.targets?.find((target) => target.name === name)?.range;
    const isOpen = wish.managed !== false && !isInstalled(name);
    const adoption = isOpen ? await adopter.examine(name, { ...wish, version: range ?? wish.version }) : undefined;
    if (adoption) adoptions.set(name, { ...adoption, wish: withPinOf(adoption.wish, wish) });
  }
  // What is adopted changes the plan, and with it what has to be installed.
  for (;;) {
    refuseSpecsOfAbsorbed(context, named);
    const plan = await planAsTheyRun(context, withSpecs(request, named, adoptions), planning);
    const installs = plan.spec.steps
      .filter(isAddonStep)
      .filter(({ action, external, addon }) => action === "install" && !external && !adoptions.has(addon));
    if (installs.length === 0) return withCarried(plan, adoptions);
    for (const { addon, to } of installs) {
      const { wish } = finalSpec(plan, context.state, addon);
      adoptions.set(addon, (await adopter.examine(addon, wish, to)) ?? { wish, carried: [] });
    }
  }
}

/** Such a spec would ask for ever for a Helm release that the adoption has retired. */
function refuseSpecsOfAbsorbed({ adoptions, observed }: PlanContext, named: Map<string, Wish>): void {
  for (const [name, { running }] of adoptions) {
    const part = running?.absorbs?.find((each) => named.has(each) || observed.stored.addons.has(each));
    if (!part) continue;
    const forget = observed.stored.addons.has(part) ? `, and run addonctl remove ${part} --keep-objects` : "";
    throw new AddonctlError(
      "refused",
      `${part} becomes a part of ${name} when that is adopted, so it can have no Addon.`,
      {
        addons: [name, part],
        remedies: [`Leave ${part} out of the command and your files${forget}.`],
      },
    );
  }
}

/** A plan repairs what it can, and would upgrade an add-on that is out of range. An adoption moves it only if it must. */
async function planAsTheyRun(context: PlanContext, request: PlanRequest, planning: Planning): Promise<InstallPlan> {
  const found = withRunning(context);
  const plan = await planning(found, request);
  if (request.toKubernetes || request.latest || request.maintained) return plan;
  const holds = [...context.adoptions].flatMap(([name, { running }]) => {
    const pin = finalSpec(plan, found.state, name).wish.version;
    const versions = context.renderer.catalog.packages.get(name)?.releases.map(({ version }) => version);
    const moves = plan.spec.steps.some(({ addon, action }) => addon === name && action === "upgrade");
    return running && moves && satisfies(running.version, pin) ? { name, versions, reason: "it is being adopted" } : [];
  });
  if (holds.length === 0) return plan;
  return planning(found, { ...request, holds: [...(request.holds ?? []), ...holds] }).catch((error) => {
    if (error instanceof AddonctlError && error.code === "no-plan") return plan;
    throw error;
  });
}

function withPinOf({ version: _, ...wish }: Wish, { version }: Wish): Wish {
  return version === undefined ? wish : { version, ...wish };
}

function withRunning(context: PlanContext): PlanContext {
  const addons = new Map(context.state.addons.map((addon): [string, AddonState] => [addon.name, addon]));
  for (const [name, { running }] of context.adoptions) {
    const { version: _, found: _found, halfInstalled: _half, ...known } = addons.get(name) ?? { name };
    if (running) addons.set(name, { ...known, version: running.version, found: running.found });
    else if (addons.get(name)?.found !== undefined) addons.set(name, known);
    for (const part of running?.absorbs ?? []) addons.delete(part);
  }
  return { ...context, state: { ...context.state, addons: [...addons.values()] } };
}

function withSpecs(request: PlanRequest, named: Map<string, Wish>, adoptions: Map<string, Adoption>): PlanRequest {
  const specs = new Map(named);
  const reconfigure = { ...request.reconfigure };
  for (const [name, { wish, running }] of adoptions) {
    if (running || wish.carried || named.has(name)) specs.set(name, wish);
    if (running?.differs) reconfigure[name] = "its spec asks for other settings than it runs with";
  }
  return { ...request, adopt: true, reconfigure, wishes: [...specs].map(([name, wish]) => ({ name, wish })) };
}

function withCarried(plan: InstallPlan, adoptions: Map<string, Adoption>): InstallPlan {
  const steps = plan.spec.steps.map((step) => {
    const carried = step.action === "install" ? adoptions.get(step.addon)?.carried : undefined;
    return carried?.length ? { ...step, carried } : step;
  });
  return withSpec(plan, { steps });
}

/** For a plan that was saved or has begun: looks at what it adopts again, since a plan holds no objects and no secrets. */
export async function examineAgain(context: PlanContext, plan: InstallPlan): Promise<void> {
  const { adoptions, state } = context;
  const steps = plan.spec.steps
    .filter(isAddonStep)
    .filter(({ adopts, carried, addon }) => (adopts || carried) && !adoptions.has(addon));
  const specs = new Map(steps.map(({ addon }) => [addon, finalSpec(plan, state, addon).wish]));
  const adopter = adopterFor(context, specs);
  for (const { addon, adopts, to = "" } of steps) {
    const wish = specs.get(addon) ?? {};
    const adoption = await adopter.examine(addon, wish, to);
    const version = adoption?.running?.version;
    if (!adoption || (adopts ? !sameVersion(version ?? "", to) : version))
      throw stalePlan(`${addon} is ${version ? `running at ${version}` : "not running"}, which it was not planned for`);
    if (!isDeepStrictEqual(JSON.parse(JSON.stringify(adoption.wish)), wish))
      throw stalePlan(`what would be carried into the Addon ${addon} has changed`);
    adoptions.set(addon, adoption);
  }
}
