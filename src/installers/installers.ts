import type { Cluster } from "../cluster/cluster.ts";
import type { KubeObject } from "../model/object.ts";
import { addonManager, aks, argoCd, eks, flux, gke, k3s, kubeadm, kubectl, operator } from "./by-marks.ts";
import { helm } from "./helm/helm.ts";
import type { AdoptingRun, Adoption, Holding, Installer, Maker, PutBack } from "./installer.ts";
import { olm } from "./olm/olm.ts";

/** Those that work through another come before it. kubectl comes last, since it stands for whatever the others do not know. */
export const INSTALLERS: readonly Installer[] = [
  ...[olm, operator, flux, argoCd, eks, gke, aks, addonManager, k3s],
  ...[helm, kubeadm, kubectl],
];

export function makerOf(object: KubeObject): Maker {
  return INSTALLERS.map((installer) => installer.makerOf?.(object)).find(Boolean) ?? { name: "something else" };
}

/** Whatever would go on writing some of an add-on's objects. */
export async function reconcilersOf(cluster: Cluster, holding: Holding): Promise<Maker[]> {
  const holders = await Promise.all(INSTALLERS.map(({ holdersOf }) => holdersOf?.(cluster, holding) ?? []));
  return [...holding.live.map(makerOf), ...holders.flat()].filter(({ wayOut }) => wayOut);
}

type Marks = Record<"labels" | "annotations", string[]>;

/** The keys of the labels and annotations by which installers claim a live object, unless its manifest has them too. */
export function marksOn(live: KubeObject, manifest: KubeObject): Marks {
  const among = (part: keyof Marks): string[] =>
    Object.entries(live.metadata[part] ?? {}).flatMap(([key, value]) => {
      const isMark = INSTALLERS.some(({ marks }) => marks?.test(key) || marks?.test(`${key}=${value}`));
      return isMark && manifest.metadata[part]?.[key] === undefined ? key : [];
    });
  return { labels: among("labels"), annotations: among("annotations") };
}

export function withoutMarks(live: KubeObject, manifest: KubeObject): KubeObject {
  const marks = marksOn(live, manifest);
  const rest = (part: keyof Marks): Record<string, string> =>
    Object.fromEntries(Object.entries(live.metadata[part] ?? {}).filter(([key]) => !marks[part].includes(key)));
  return { ...live, metadata: { ...live.metadata, labels: rest("labels"), annotations: rest("annotations") } };
}

export async function checkInstallers(run: AdoptingRun): Promise<void> {
  for (const installer of INSTALLERS) await installer.check?.(run);
}

export async function readInstallerRecords(cluster: Cluster, holding: Holding): Promise<KubeObject[]> {
  return (await Promise.all(INSTALLERS.map(({ adopt }) => adopt?.read(cluster, holding) ?? []))).flat();
}

/** Takes an add-on from whatever installed it. `rollOut` applies the add-on's own objects. */
export async function takeOver(cluster: Cluster, adoption: Adoption, rollOut: () => Promise<void>): Promise<void> {
  for (const { adopt } of INSTALLERS) await adopt?.release(cluster, adoption);
  await rollOut();
  for (const { adopt } of INSTALLERS) await adopt?.cleanUp?.(cluster, adoption);
}

/** Undoes `takeOver`. Each installer restores its own records, and `putBack` gets the objects that remain. */
export function returnToInstallers(cluster: Cluster, { objects, found }: Adoption, putBack: PutBack): Promise<void> {
  return INSTALLERS.reduceRight<PutBack>(
    (next, { giveBack }) => (giveBack ? (rest) => giveBack(cluster, { objects, found: rest }, next) : next),
    putBack,
  )(found);
}
