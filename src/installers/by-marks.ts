// The installers that keep no records of their own to take over, and are known by the marks on their objects.
import { isCustomResource, isLongRunning } from "../change/kinds.ts";
import { ignoring } from "../cluster/api-error.ts";
import { type KubeObject, listOf } from "../model/object.ts";
import type { Installer } from "./installer.ts";

const isManagedBy = ({ metadata }: KubeObject, pattern: RegExp): boolean =>
  metadata.managedFields?.some(({ manager, subresource }) => !subresource && pattern.test(manager)) === true;
const marksOf = ({ metadata }: KubeObject): Record<string, string> => ({ ...metadata.annotations, ...metadata.labels });
const hasMark = (object: KubeObject, pattern: RegExp): boolean =>
  Object.keys(marksOf(object)).some((key) => pattern.test(key));

export const flux: Installer = {
  name: "Flux",
  marks: /^(helm|kustomize)\.toolkit\.fluxcd\.io\/name(space)?$/,
  makerOf(object) {
    const marks = marksOf(object);
    const tool = ["helm", "kustomize"].find(
      (each) => marks[`${each}.toolkit.fluxcd.io/name`] || isManagedBy(object, new RegExp(`^${each}-controller$`)),
    );
    if (!tool) return undefined;
    const kind = tool === "helm" ? "HelmRelease" : "Kustomization";
    const path = ["namespace", "name"].flatMap((part) => marks[`${tool}.toolkit.fluxcd.io/${part}`] ?? []).join("/");
    const wayOut =
      tool === "helm"
        ? "Suspend the HelmRelease, then delete it from Git and the cluster. Flux uninstalls nothing that is suspended."
        : "Set prune: false in the Kustomization, then take the add-on out of Git.";
    return { name: `Flux's ${kind} ${path}`.trim(), wayOut };
  },
  // A Kustomization holds other things too, so only a HelmRelease speaks for an add-on.
  async unsettled(cluster, workload) {
    const [namespace, name] = ["namespace", "name"].map((part) => marksOf(workload)[`helm.toolkit.fluxcd.io/${part}`]);
    const ref = name && { apiVersion: "helm.toolkit.fluxcd.io/v2", kind: "HelmRelease", namespace, name };
    const release = ref && (await cluster.get(ref).catch(ignoring(403)));
    const ready = release ? listOf(release.status?.conditions).find(({ type }) => type === "Ready") : undefined;
    return ready && ready.status !== "True"
      ? `the HelmRelease ${namespace}/${name} is not ready: ${ready.message}`
      : undefined;
  },
};

function applicationOf(object: KubeObject): string | undefined {
  const marks = marksOf(object);
  const named = marks["argocd.argoproj.io/tracking-id"]?.split(":")[0] ?? marks["argocd.argoproj.io/instance"];
  if (!named && !isManagedBy(object, /^argocd-(application-)?controller$/)) return undefined;
  return named ?? marks["app.kubernetes.io/instance"] ?? "";
}

export const argoCd: Installer = {
  name: "Argo CD",
  marks: /^argocd\.argoproj\.io\/(tracking-id|instance|installation-id)$/,
  makerOf(object) {
    const application = applicationOf(object);
    if (application === undefined) return undefined;
    return {
      name: `Argo CD's Application ${application}`.trim(),
      wayOut: `Delete the Application from Git, and from the cluster without its objects: argocd app delete ${application || "NAME"} --cascade=false`,
    };
  },
  async unsettled(cluster, workload) {
    // An Application outside Argo CD's own namespace is tracked as NAMESPACE_NAME.
    const [name, namespace] = applicationOf(workload)?.split("_").reverse() ?? [];
    const type = { apiVersion: "argoproj.io/v1alpha1", kind: "Application" };
    if (!name) return undefined;
    const found = await cluster.list(type, { namespace, fieldSelector: `metadata.name=${name}` }).catch(ignoring(403));
    const { health, operationState } = found?.[0]?.status ?? {};
    if (operationState?.phase && operationState.phase !== "Succeeded")
      return `the sync of the Application ${name} is ${operationState.phase}`;
    return /^(Progressing|Degraded|Missing)$/.test(health?.status)
      ? `the Application ${name} is ${health.status}`
      : undefined;
  },
};

export const eks: Installer = {
  name: "EKS",
  makerOf(object) {
    const component = object.metadata.labels?.["eks.amazonaws.com/component"];
    if (!component && !isManagedBy(object, /^eks$/)) return undefined;
    const command = `aws eks delete-addon --cluster-name CLUSTER --addon-name ${component ?? "NAME"} --preserve`;
    return { name: "Amazon EKS", wayOut: `If aws eks list-addons has it, end that and keep its objects: ${command}` };
  },
};

const cloud = (name: string, mark: RegExp, command: string): Installer => ({
  name,
  makerOf: (object) =>
    hasMark(object, mark) ? { name, wayOut: `Turn the add-on off, if ${name} allows that: ${command}` } : undefined,
});

export const gke = cloud("GKE", /^components\.gke\.io\//, "gcloud container clusters update --update-addons");
export const aks = cloud("AKS", /^kubernetes\.azure\.com\/managedby$/, "az aks disable-addons");
export const k3s = cloud("k3s or Rancher", /^objectset\.rio\.cattle\.io\/owner-gvk$/, "see its --disable flag");

export const addonManager: Installer = {
  name: "the addon manager",
  makerOf(object) {
    const labels = object.metadata.labels ?? {};
    // Upstream's manifest of node-local-dns has the label on any cluster, and so its name is exempt.
    const isLabelled =
      labels["addonmanager.kubernetes.io/mode"] === "Reconcile" &&
      !/^(node-local-dns|kube-dns-upstream)$/.test(object.metadata.name);
    if (!isLabelled && !isManagedBy(object, /^kube-addon-manager$/)) return undefined;
    return { name: "the cluster's addon manager, as on GKE and AKS", wayOut: "Turn the add-on off at your provider." };
  },
};

export const operator: Installer = {
  name: "an operator",
  makerOf(object) {
    const owner = object.metadata.ownerReferences?.find(
      (each) => isCustomResource(each) && (each.controller || isLongRunning(object)),
    );
    if (!owner) return undefined;
    return {
      name: `the operator of the ${owner.kind} ${owner.name} (${owner.apiVersion})`,
      wayOut: `Manage that operator instead. Or remove it, and delete the ${owner.kind} with --cascade=orphan.`,
      isCertain: true,
    };
  },
};

export const kubeadm: Installer = {
  name: "kubeadm",
  makerOf: (object) => (isManagedBy(object, /^kubeadm$/) ? { name: "kubeadm" } : undefined),
};

/** Plain objects, whichever client applied them. */
export const kubectl: Installer = {
  name: "kubectl",
  marks: /^kubectl\.kubernetes\.io\/last-applied-configuration$/,
  makerOf({ metadata }) {
    const entry = metadata.managedFields?.find(
      (each) => !each.subresource && each.manager !== "kube-controller-manager",
    );
    return entry && { name: entry.manager };
  },
};
