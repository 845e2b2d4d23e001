import { isDeepStrictEqual } from "node:util";
import { formatField, valueAt } from "../change/drift.ts";
import { belongsTo, controllersAmong } from "../change/field-managers.ts";
import { patchThatKeeps } from "../change/keep-patch.ts";
import { holdsData, isDaemonSet, isNamespace } from "../change/kinds.ts";
import { redactor } from "../change/secrets.ts";
import { ignoring } from "../cluster/api-error.ts";
import { CONFIG_MAP, NODE } from "../cluster/types.ts";
import { byKey, describeObject, isCrd, keyOf, type Untyped } from "../model/object.ts";
import { listed } from "../model/words.ts";
import { gather } from "../observe/live-objects.ts";
import { ownedNamespaces } from "../observe/owned-namespaces.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import { leavingObjects } from "../prepare/rendered-step.ts";
import { restorationOf, rollbackWarnings } from "../prepare/rollback/warnings.ts";
import { objectsLedBy } from "../state/stored.ts";

const LONGEST_PATCH_SHOWN = 2000;

/** What a reviewer should know before the run, though none of it stops the run. */
export async function hazardsOf(run: PreparedRun): Promise<string[]> {
  return gather([overwrittenEdits, rollbackWarnings, lostNodes, kubeadmOverlap, deletedData], (find) => find(run));
}

function overwrittenEdits(run: PreparedRun): Promise<string[]> {
  const { renderedSteps, live, observed } = run;
  return gather(renderedSteps, async (renderedStep) => {
    const { addon, step, isFirst, rendered } = renderedStep;
    const current = observed.stored.addons.get(addon)?.current;
    if (!isFirst || !step.to || !current) return [];
    const secrets = redactor([current, rendered]);
    const staying = byKey(rendered.objects);
    const drifts = await live.drift(
      objectsLedBy(observed.stored, current).filter((object) => staying.has(keyOf(object))),
    );
    const restoration = drifts.length > 0 ? await restorationOf(run, renderedStep) : undefined;
    return gather(drifts, async ({ object, edits: all }) => {
      const next = staying.get(keyOf(object)) ?? object;
      const edits = restoration
        ? restoration.takenBack(all, (await live.whole(object)) ?? object)
        : all.filter((edit) => edit.live === undefined || !isDeepStrictEqual(valueAt(next, edit.path), edit.live));
      if (edits.length === 0) return [];
      const editors = listed([...new Set(edits.flatMap(({ managers }) => managers.map(({ manager }) => manager)))]);
      const isFromController = edits.some(({ managers }) => controllersAmong(managers).length > 0);
      const yields = isFromController ? " A field that the same controller sets again is then left to it." : "";
      const what = `${describeObject(object)} was edited${editors && ` by ${editors}`}, and the plan takes back ${listed(edits.map(({ path }) => formatField(path)))}.${yields}`;
      const patch = patchThatKeeps(object, edits);
      // A patch with a secret hidden in it would write the mask.
      const isOpen =
        secrets.copies(patch) === patch &&
        edits.every(({ path, live }) => isDeepStrictEqual(secrets.value(object, path, live), live));
      return [
        isOpen && !restoration && patch.length < LONGEST_PATCH_SHOWN
          ? `${what} To keep the edit, add this to the patches of ${addon}:\n- ${patch}`
          : what,
      ];
    });
  });
}

async function lostNodes({ renderedSteps, observed }: PreparedRun): Promise<string[]> {
  const addons = [
    ...new Set(renderedSteps.filter(({ rendered }) => rendered.objects.some(isDaemonSet)).map(({ addon }) => addon)),
  ];
  if (addons.length === 0) return [];
  const nodes = (await observed.cluster.list(NODE).catch(ignoring(403))) ?? [];
  // A node that only lacks its network plugin says so, and installing one is what repairs it.
  const isLost = ({ type, status, message = "" }: Untyped): boolean =>
    type === "Ready" && status !== "True" && !/NetworkPluginNotReady|cni/i.test(message);
  const lost = nodes.filter(({ status }) => status?.conditions?.some(isLost)).map(({ metadata }) => metadata.name);
  if (lost.length === 0) return [];
  return [
    `A node that is not ready can stall the DaemonSets of ${listed(addons)} until their steps time out: ${listed(lost)}. Fix or delete it first.`,
  ];
}

const KUBEADM_PHASES = {
  "apps/Deployment/kube-system/coredns": "addon/coredns",
  "apps/DaemonSet/kube-system/kube-proxy": "addon/kube-proxy",
};

async function kubeadmOverlap({ plan, renderedSteps, observed, live }: PreparedRun): Promise<string[]> {
  const crossesMinors = plan.spec.steps.some(({ action }) => action === "kubernetes");
  const installed = crossesMinors
    ? [...observed.stored.addons.values()].flatMap(({ current }) => current?.objects ?? [])
    : [];
  const keys = new Set([...installed, ...renderedSteps.flatMap(({ rendered }) => rendered.objects)].map(keyOf));
  const phases = Object.entries(KUBEADM_PHASES).flatMap(([key, phase]) => (keys.has(key) ? [phase] : []));
  const config = { ...CONFIG_MAP, metadata: { namespace: "kube-system", name: "kubeadm-config" } };
  if (phases.length === 0 || !(await live.metadata(config).catch(ignoring(403)))) return [];
  const preflight = phases.includes("addon/coredns")
    ? " Its preflight refuses a newer CoreDNS unless it gets --ignore-preflight-errors=CoreDNSUnsupportedPlugins,CoreDNSMigration."
    : "";
  return [
    `This is a kubeadm cluster, and kubeadm upgrade applies its own CoreDNS and kube-proxy over addonctl's. Give it --skip-phases=${phases.join()}.${preflight}`,
  ];
}

function deletedData({ renderedSteps, options, live, observed }: PreparedRun): Promise<string[]> {
  return gather(options.removal === "delete-data" ? renderedSteps : [], async ({ addon, step, before, rendered }) => {
    const leaving = step.to ? [] : leavingObjects(before, rendered);
    const holders = await gather(
      leaving.filter((object) => holdsData(object) && !isCrd(object) && !isNamespace(object)),
      async (object) => {
        const existing = await live.metadata(object);
        return existing && belongsTo(addon, existing) ? [existing] : [];
      },
    );
    const data = [
      ...[...(await ownedNamespaces(observed.cluster, addon, leaving)), ...holders].map(describeObject),
      ...leaving
        .filter(({ spec }) => spec?.volumeClaimTemplates?.length)
        .map((set) => `the PersistentVolumeClaims of ${describeObject(set)}`),
    ];
    if (data.length === 0) return [];
    return [
      `Removing ${addon} deletes ${listed(data)}, for good, with all that is in them. A Namespace that another add-on uses stays.`,
    ];
  });
}
