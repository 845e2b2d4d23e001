import { digestOfKey } from "../model/digest.ts";
import { catalogsToStore } from "../model/plan.ts";
import { sourceOf } from "../model/rendering.ts";
import { catalogsOfCluster } from "../observe/catalog-sources.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import { SIGNED_CATALOG } from "../prepare/render-plan.ts";
import { blocker, type Finding, warningsOf } from "./finding.ts";

const TO_CHANGE_KEY = "To change the key or do without one, put the new Catalog in the cluster with kubectl apply.";

/** A forgotten or outdated `-f` must not switch a signature check off, nor swap its key. A Catalog in the cluster may. */
export async function checkSignatures({ renderedSteps, catalog, plan, observed }: PreparedRun): Promise<Finding[]> {
  const changes = renderedSteps.flatMap(({ step, addon, rendered, before: [last] }) => {
    const hasChanged = !rendered.signed || (last?.signingKey ?? rendered.signingKey) !== rendered.signingKey;
    return step.revision === undefined && last?.signed && hasChanged ? [{ addon, rendered }] : [];
  });
  const toStore = catalogsToStore(plan);
  if (changes.length + toStore.length === 0) return [];
  const inCluster = (await catalogsOfCluster(observed.cluster)) ?? [];
  for (const { name, source, publicKey } of toStore) {
    const keyed = inCluster.find(
      ({ metadata, spec }) =>
        (metadata.name === name || spec.source === source) &&
        spec.publicKey !== undefined &&
        digestOfKey(spec.publicKey) !== digestOfKey(publicKey),
    );
    if (!keyed) continue;
    const message = `The Catalog ${keyed.metadata.name} in the cluster has a publicKey, and the one in -f has another or none.`;
    return [
      {
        severity: "blocker",
        code: "untrusted",
        subject: keyed.metadata.name,
        message,
        remedies: ["Give it the same publicKey.", TO_CHANGE_KEY],
        addons: [],
      },
    ];
  }
  const lapses = changes.map(({ addon, rendered }) => {
    const declared = inCluster.find(({ metadata }) => metadata.name === sourceOf(catalog, rendered.origin)?.name);
    const key = rendered.signed ? "another" : "no";
    return {
      addon,
      problem: `${addon} ${rendered.release.version} would come from ${rendered.origin}, which has ${key} publicKey`,
      isDeclared: declared !== undefined && digestOfKey(declared.spec.publicKey) === rendered.signingKey,
    };
  });
  return [
    ...blocker(
      lapses.filter(({ isDeclared }) => !isDeclared),
      "untrusted",
      "These add-ons were installed from a signed catalog, and its key would not be checked now:",
      [`Give ${SIGNED_CATALOG}.`, TO_CHANGE_KEY],
    ),
    ...warningsOf(lapses.map(({ problem }) => `${problem}. Its last release was signed.`)),
  ];
}
