import { formatField } from "../../change/drift.ts";
import { patchThatKeeps } from "../../change/keep-patch.ts";
import { holdsData, isDaemonSet, isNamespace, isSecret } from "../../change/kinds.ts";
import { belongsTo } from "../../change/ownership.ts";
import { masked, stringsIn } from "../../change/secrets.ts";
import { ignoring } from "../../cluster/api-error.ts";
import { CONFIG_MAP, NODE } from "../../cluster/types.ts";
import { describeObject, isCrd, keyOf, type Untyped } from "../../model/object.ts";
import { listed } from "../../model/words.ts";
import { leavingObjects } from "../drafts/work.ts";
import { ownedNamespaces } from "../observe/owned-namespaces.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { gather } from "./refusal.ts";

const LONGEST_PATCH_SHOWN = 2000;

/** What a reviewer should know before the run, though none of it stops the run. */
export async function hazardsOf(run: PreparedRun): Promise<string[]> {
  return gather([overwrittenEdits, lostNodes, kubeadmOverlap, deletedData], (find) => find(run));
}

function overwrittenEdits({ works, live, observed }: PreparedRun): Promise<string[]> {
  return gather(works, async ({ addon, step, isFirst, draft }) => {
    const current = observed.stored.addons.get(addon)?.current;
    if (!isFirst || !step.to || !current) return [];
    const staying = new Set(draft.objects.map(keyOf));
    const drifts = await live.drift(current.objects.filter((object) => staying.has(keyOf(object))));
    return drifts.flatMap(({ object, edits }) => {
      if (edits.length === 0) return [];
      const editors = listed([...new Set(edits.flatMap(({ managers }) => managers.map(({ manager }) => manager)))]);
      const what = `${describeObject(object)} was edited${editors && ` by ${editors}`}, and the plan takes back ${listed(edits.map(({ path }) => formatField(path)))}.`;
      // A patch with a masked secret in it would write the mask.
      const isOpen =
        !isSecret(object) && stringsIn(edits.map((edit) => edit.live)).every((text) => masked(text, current) === text);
      const patch = isOpen ? patchThatKeeps(object, edits) : undefined;
      return [
        patch && patch.length < LONGEST_PATCH_SHOWN
          ? `${what} To keep the edit, add this to the patches of ${addon}:\n- ${patch}`
          : what,
      ];
    });
  });
}

async function lostNodes({ works, observed }: PreparedRun): Promise<string[]> {
  const addons = [...new Set(works.filter(({ draft }) => draft.objects.some(isDaemonSet)).map(({ addon }) => addon))];
  if (addons.length === 0) return [];
  const nodes = (await observed.cluster.list(NODE).catch(ignoring(403))) ?? [];
  // A node that only lacks its network plugin says so, and installing one is what mends it.
  const isLost = ({ type, status, message = "" }: Untyped): boolean =>
    type === "Ready" && status !== "True" && !/NetworkPluginNotReady|cni/i.test(message);
  const lost = nodes.filter(({ status }) => status?.conditions?.some(isLost)).map(({ metadata }) => metadata.name);
  if (lost.length === 0) return [];
  return [
    `A node that is not ready can stall the DaemonSets of ${listed(addons)} until their steps time out: ${listed(lost)}. Mend or delete it first.`,
  ];
}

const KUBEADM_PHASES = {
  "apps/Deployment/kube-system/coredns": "addon/coredns",
  "apps/DaemonSet/kube-system/kube-proxy": "addon/kube-proxy",
};

async function kubeadmOverlap({ plan, works, observed, live }: PreparedRun): Promise<string[]> {
  const crossesMinors = plan.spec.steps.some(({ action }) => action === "kubernetes");
  const installed = crossesMinors
    ? [...observed.stored.addons.values()].flatMap(({ current }) => current?.objects ?? [])
    : [];
  const keys = new Set([...installed, ...works.flatMap(({ draft }) => draft.objects)].map(keyOf));
  const phases = Object.entries(KUBEADM_PHASES).flatMap(([key, phase]) => (keys.has(key) ? [phase] : []));
  const config = { ...CONFIG_MAP, metadata: { namespace: "kube-system", name: "kubeadm-config" } };
  if (phases.length === 0 || !(await live.metadata(config).catch(ignoring(403)))) return [];
  return [
    `This is a kubeadm cluster, and kubeadm upgrade applies its own CoreDNS and kube-proxy over addonctl's. Give it --skip-phases=${phases.join()}.`,
  ];
}

function deletedData({ works, options, live, observed }: PreparedRun): Promise<string[]> {
  return gather(options.removal === "delete-data" ? works : [], async ({ addon, step, before, draft }) => {
    const leaving = step.to ? [] : leavingObjects(before, draft);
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
        .map((set) => `the claims of ${describeObject(set)}`),
    ];
    if (data.length === 0) return [];
    return [
      `Removing ${addon} deletes ${listed(data)}, for good, with all that is in them. A Namespace that another add-on uses stays.`,
    ];
  });
}
