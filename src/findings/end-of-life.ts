import { type EndOfLife, endOfLifeOf, isPast, kubernetesEndOfLife } from "../model/end-of-life.ts";
import type { Finding } from "../model/finding.ts";
import { isAddonStep, isKubernetesStep } from "../model/plan.ts";
import { minorOf } from "../model/version.ts";
import type { Route } from "./route.ts";

const since = (date: EndOfLife | undefined): string =>
  date === true ? "is past its end of life" : `reached its end of life on ${date}`;

/** A route that leaves Kubernetes alone answers only for the add-ons that it moves. */
export function endOfLife({ catalog, state, steps: planned, isImmediate, today }: Route): Finding[] {
  const steps = isImmediate ? [] : planned;
  const last = steps.findLast(isKubernetesStep);
  const isWhole = isImmediate || last !== undefined;
  const ends = new Map<string, { version?: string; step?: string }>(
    isWhole ? state.addons.map(({ name, version }) => [name, { version }]) : [],
  );
  for (const { id, addon, from, to } of steps.filter(isAddonStep))
    if (from !== to) ends.set(addon, { version: to, step: id });
  const addons = [...ends].flatMap(([name, { version, step }]): Finding[] => {
    const pkg = catalog.packages.get(name);
    const date = version ? endOfLifeOf(pkg, version) : undefined;
    if (!isPast(date, today)) return [];
    const remedy = pkg?.releases.some((release) => !isPast(release.endOfLife, today))
      ? `See the way to a maintained release, or what holds it back: addonctl why ${name} --maintained`
      : "The catalog has no maintained release of it. Look for a newer catalog, or for a successor.";
    const message = `${name} ${version} ${since(date)}.`;
    return [
      { code: "end-of-life", severity: "warning", ...(step && { step }), subject: name, message, remedies: [remedy] },
    ];
  });
  const kubernetes = minorOf(last?.to ?? state.kubernetes);
  const date = kubernetesEndOfLife(kubernetes);
  if (!isWhole || !isPast(date, today)) return addons;
  const own: Finding = {
    code: "end-of-life",
    severity: "warning",
    ...(last && { step: last.id }),
    subject: "kubernetes",
    message: `Kubernetes ${kubernetes} ${since(date)}.`,
    remedies: ["Go on to a later minor with --to-kubernetes, unless your provider maintains this one for longer."],
  };
  return [own, ...addons];
}
