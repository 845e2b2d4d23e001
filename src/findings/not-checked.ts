// What could not be looked at, so that no silence passes for a clean result.
import { ALL_BUILTIN } from "../model/builtin-apis.ts";
import type { Finding } from "../model/finding.ts";
import { knownFacts } from "../model/series.ts";
import { listed } from "../model/words.ts";
import { atStep } from "./file-uses.ts";
import type { Removal } from "./removals.ts";
import { kubernetesStepsOf, type Route } from "./route.ts";

const SCAN_AGAIN =
  "Plan on the cluster itself, or on a snapshot that addonctl scan takes of it with the same catalogs.";

/** A read that failed matters at the first step that needs it. */
export function gaps(route: Route): Finding[] {
  const removals = route.removals.filter(({ step }) => step);
  const [kubernetes] = kubernetesStepsOf(route);
  return (route.inspection.gaps ?? []).flatMap(({ subject, reason, severity, apis }) => {
    const isAboutHelm = /^(secrets|configmaps|helm\/)/.test(subject);
    const step = apis
      ? removals.find(({ api }) => apis.includes(api))?.step
      : ((isAboutHelm ? removals[0]?.step : undefined) ?? kubernetes);
    if (!step) return [];
    const remedies = [reason.includes("ClusterRole") ? "Ask for that permission." : "Mend that, and look again."];
    return { code: "not-checked", severity, ...atStep({ step }), subject, message: reason, remedies };
  });
}

/** A snapshot has the uses of those APIs that its own catalog knew to be dropped. */
export function unsoughtApis({ catalog, state, removals, inspection: { addonApis = [] } }: Route): Finding[] {
  const isServedNow = ({ api, step }: Removal): boolean => {
    const { name = "", version, stored } = state.addons.find((addon) => addon.name === step?.addon) ?? {};
    const facts = version ? knownFacts(catalog.packages.get(name), version, stored?.release).facts : undefined;
    return facts?.provides?.includes(api) === true;
  };
  const unsought = removals.filter(
    (each) => !ALL_BUILTIN.has(each.api) && !addonApis.includes(each.api) && isServedNow(each),
  );
  return [...new Set(unsought.map(({ step }) => step))].map((step) => {
    const own = unsought.filter((removal) => removal.step === step);
    return {
      code: "not-checked",
      severity: "warning",
      ...atStep({ step }),
      subject: "snapshot",
      message: `The snapshot does not say who uses ${listed(
        own.map(({ api }) => api),
        3,
      )}, which ${own[0]?.by} stops serving.`,
      remedies: [SCAN_AGAIN],
    };
  });
}

/** For a snapshot that was written by hand, or by an earlier addonctl. */
export function uninspected(route: Pick<Route, "steps" | "state" | "removals">): Finding {
  const [kubernetes] = kubernetesStepsOf(route);
  const what = kubernetes ? "removed APIs, version skew, webhooks or disruption budgets" : "removed APIs";
  return {
    code: "not-checked",
    severity: "warning",
    step: (kubernetes ?? route.removals.find(({ step }) => step)?.step)?.id,
    subject: "snapshot",
    message: `The snapshot lists only versions, so the cluster was not checked for ${what}. A run checks that itself.`,
    remedies: [SCAN_AGAIN],
  };
}
