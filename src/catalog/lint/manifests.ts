import { builtinSpan, servesBuiltin } from "../../model/builtin-apis.ts";
import type { Catalog } from "../../model/catalog.ts";
import { type KubeObject, parseApi } from "../../model/object.ts";
import type { Package, Release } from "../../model/package.ts";
import { listed } from "../../model/words.ts";
import { definedApis, releasesMeeting, requiredApis, usedApis } from "../requirements.ts";
import { staleImage } from "../stale-image.ts";
import type { Trial } from "../trial-render.ts";
import type { Fault } from "./finding.ts";

/** Where a release's metadata disagrees with what it renders. */
export function manifestFaults(pkg: Package, release: Release, trials: Trial[], known: Catalog): Fault[] {
  const objects = trials.flatMap((trial) => trial.objects);
  return [
    ...providesFaults(release, objects),
    ...requiresFaults(release, objects, known),
    ...rangeFaults(release, trials),
    ...imageFaults(release, staleImage(pkg, release, objects)),
  ];
}

function imageFaults(release: Release, image: string | undefined): Fault[] {
  const remedy = "Set the image with patches or values, or take it out of detect if it has versions of its own.";
  return image ? [{ severity: "warning", rule: "image", release, message: `runs ${image}`, remedy }] : [];
}

function providesFaults(release: Release, objects: KubeObject[]): Fault[] {
  const fault = { severity: "error", rule: "provides", release } as const;
  const { provides = [] } = release;
  const defined = definedApis(objects);
  const aggregated = objects
    .filter(({ kind }) => kind === "APIService")
    .map(({ spec }) => `${spec?.group}/${spec?.version}`);
  const faults: Fault[] = provides.flatMap((api, index) => {
    if (!api.includes("/") || defined.includes(api) || aggregated.includes(parseApi(api).apiVersion)) return [];
    const message = `provides ${api}, but its manifests have no CRD or APIService that serves it`;
    const remedy = "Remove it. If the add-on makes the CRD as it runs, comment the line with `# lint: allow provides`.";
    return { ...fault, field: ["provides", index], message, remedy };
  });
  const missing = defined.filter((api) => !provides.includes(api));
  if (missing.length === 0) return faults;
  const message = `has CRDs for ${listed(missing, 50)}, which provides does not list`;
  return [...faults, { ...fault, field: ["provides"], message, remedy: "Add them to provides." }];
}

function requiresFaults(release: Release, objects: KubeObject[], known: Catalog): Fault[] {
  const binding = (release.requires ?? []).filter((each) => !("optional" in each && each.optional));
  const suppliers = binding.flatMap((requirement) => releasesMeeting(requirement, known)).map((each) => each.release);
  const covered = [...requiredApis(release), ...[release, ...suppliers].flatMap(({ provides = [] }) => provides)];
  return usedApis(objects)
    .foreign.filter((api) => !covered.includes(api))
    .map((api) => ({
      severity: "error",
      rule: "requires",
      release,
      field: ["requires"],
      message: `uses ${api}, which it neither provides nor requires`,
      remedy: `Add {api: ${api}} to requires.`,
    }));
}

function rangeFaults(release: Release, trials: Trial[]): Fault[] {
  const unserved = new Map<string, number>();
  for (const { minors, objects } of trials) {
    for (const api of usedApis(objects).builtin) {
      const minor = minors.find((each) => !servesBuiltin(api, `1.${each}`));
      if (minor !== undefined) unserved.set(api, minor);
    }
  }
  return [...unserved].map(([api, minor]) => {
    const { introduced = 0, removed } = builtinSpan(api) ?? {};
    const [change, bound] =
      minor < introduced ? [`came in 1.${introduced}`, `>=1.${introduced}`] : [`went in 1.${removed}`, `<1.${removed}`];
    return {
      severity: "error",
      rule: "kubernetes-range",
      release,
      field: ["kubernetes"],
      message: `claims Kubernetes 1.${minor}, but uses ${api}, which ${change}`,
      remedy: `Narrow kubernetes to "${bound}".`,
    };
  });
}
