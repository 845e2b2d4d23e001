import { existsSync } from "node:fs";
import type { Asked } from "../engine.ts";
import { dated } from "../input/clock.ts";
import { DATA_FILE, readSavedPlan, readWantedState, type WantedState } from "../input/user-files.ts";
import { AddonctlError } from "../model/errors.ts";
import { accepting, type PlanSpec } from "../model/plan.ts";
import type { PlanRequest } from "../model/state.ts";
import { parseKubernetesVersion, parseRange } from "../model/version.ts";
import type { RequestOptions } from "./grammar/request-options.ts";
import { warn } from "./output.ts";

export function parseTarget(target: string): { name: string; range?: string } {
  const [name = "", range] = target.split(/@(.*)/s);
  if (DATA_FILE.test(target) && existsSync(target)) {
    throw new AddonctlError("usage", `${target} is a file, where an add-on's name belongs.`, {
      remedies: [`Give wanted state as -f ${target}, and a saved plan to apply or rehearse as --plan ${target}.`],
    });
  }
  if (range === undefined) return { name };
  if (range.trim() && parseRange(range)) return { name, range };
  throw new AddonctlError("usage", `In ${target}, "${range}" is not a version range.`, {
    remedies: [`Write it like ${name}@1.2.3 or '${name}@>=1.2 <2', or as '${name}@*' to lift a pin.`],
  });
}

export function checkKubernetesVersion(version: string, flag: string): string {
  if (parseKubernetesVersion(version)) return version;
  throw new AddonctlError("usage", `${flag} "${version}" is not a Kubernetes version.`, {
    remedies: ["Write it like 1.30 or v1.30.4."],
  });
}

/** What the arguments and `-f` ask for. */
export async function readRequest(
  names: string[],
  options: RequestOptions,
): Promise<{ request: PlanRequest; wanted: WantedState }> {
  const { file, toKubernetes, latest, maintained, prune, allowDowngrade, allowUnsupported } = options;
  const wanted = await readWantedState(file ?? [], { prune });
  if (file && wanted.wishes.length + wanted.catalogs.length === 0)
    warn(`-f ${file.join(" -f ")} holds no Addon or Catalog.`);
  const wishes = wanted.wishes.map(({ name, wish }) => ({ name, wish }));
  if (toKubernetes !== undefined) checkKubernetesVersion(toKubernetes, "--to-kubernetes");
  return {
    wanted,
    request: dated({
      wishes,
      targets: names.map(parseTarget),
      toKubernetes,
      latest,
      maintained,
      prune,
      allowDowngrade,
      allowUnsupported,
    }),
  };
}

/** The same, for the commands that take `--plan` in place of a request. */
export async function readAsked(
  names: string[],
  options: RequestOptions & { plan?: string },
): Promise<{ asked: Asked; wanted: WantedState; saved?: PlanSpec["catalogs"] }> {
  if (options.plan && names.length > 0) {
    throw new AddonctlError("usage", "A saved plan holds its own request, so no add-ons can be named beside --plan.", {
      remedies: ["Leave out one or the other."],
    });
  }
  const plan = options.plan === undefined ? undefined : await readSavedPlan(options.plan);
  const { request, wanted } = await readRequest(names, options);
  return { asked: plan ? accepting(plan, options.allowUnsupported) : request, wanted, saved: plan?.spec.catalogs };
}

/** For `.catch`: adds the place in `-f` to a complaint about one of its specs. */
export function placedIn({ wishes }: WantedState): (error: unknown) => Promise<never> {
  return async (error) => {
    if (!(error instanceof AddonctlError) || error.exitStatus !== 2 || error.place) throw error;
    const document = wishes.find(({ name }) => name === error.addons[0])?.document;
    if (!document) throw error;
    const place = await document.placeOf(error.code === "unknown-addon" ? ["metadata", "name"] : ["spec"]);
    throw new AddonctlError(error.code, error.message, { ...error, place });
  };
}
