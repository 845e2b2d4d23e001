// The checks that only a Kubernetes step calls for.
import type { Finding } from "../model/finding.ts";
import type { Feature, Hazard, KubernetesComponent } from "../model/inspection.ts";
import { packageName } from "../model/instances.ts";
import type { KubernetesStep } from "../model/plan.ts";
import { minorNumber, minorOf } from "../model/version.ts";
import { kubernetesStepsOf, lastStepsBy, type Route } from "./route.ts";

/** The oldest minor of a kubelet or of kube-proxy that an API server supports. Kubernetes 1.28 widened that by one. */
export const oldestSupportedBy = (kubernetes: string): number =>
  minorNumber(kubernetes) - (minorNumber(kubernetes) >= 28 ? 3 : 2);

export function versionSkew(route: Route): Finding[] {
  const steps = kubernetesStepsOf(route);
  return (route.inspection.components ?? []).flatMap((each) => {
    const { component, version, where } = each;
    const isServer = component === "kube-apiserver";
    const oldestAt = ({ to }: KubernetesStep): number => (isServer ? minorNumber(to) - 1 : oldestSupportedBy(to));
    // The API servers are what each step moves, so only the first can find one behind.
    const step = (isServer ? steps.slice(0, 1) : steps).find((one) => minorNumber(version) < oldestAt(one));
    if (!step || (component === "kube-proxy" && isMovedBy(route, each, step))) return [];
    const waits = component !== "kube-proxy" && !route.isImmediate;
    const what = isServer
      ? `An API server${where ? ` on ${where}` : ""} runs`
      : component === "kubelet"
        ? `The kubelets of ${where} run`
        : `${where} runs kube-proxy`;
    return {
      code: "version-skew",
      severity: waits ? "warning" : "blocker",
      step: step.id,
      subject: component === "kubelet" ? `kubelet/${minorOf(version)}` : component,
      message:
        `${what} ${minorOf(version)}, and Kubernetes ${minorOf(step.to)} supports none older than 1.${oldestAt(step)}. ${waits ? "The run pauses before this step until that is mended." : ""}`.trim(),
      remedies: [
        `Upgrade ${component === "kubelet" ? "or replace those nodes" : "it"} to ${minorOf(step.from)} before this step.`,
      ],
    };
  });
}

function isMovedBy({ catalog, steps }: Route, { addon }: KubernetesComponent, step: KubernetesStep): boolean {
  return [...lastStepsBy(steps, step).values()].some(
    (move) => move.from !== move.to && (move.addon === addon || packageName(catalog, move.addon) === "kube-proxy"),
  );
}

const ENDS: Record<Feature["feature"], { minor: number; says(where: string): string; remedy: string }> = {
  dockershim: {
    minor: 24,
    says: (where) => `Kubernetes 1.24 drops dockershim, and these mount Docker's socket: ${where}.`,
    remedy: "Have them do without it, or keep Docker on the nodes with cri-dockerd.",
  },
  "amazon-linux-2": {
    minor: 33,
    says: (where) => `EKS has no Amazon Linux 2 image for Kubernetes 1.33 or later, and it runs on ${where}.`,
    remedy: "Move those nodes to Amazon Linux 2023 or Bottlerocket.",
  },
  ipvs: {
    minor: 35,
    says: (where) =>
      `${where} runs in IPVS mode, which is deprecated from Kubernetes 1.35, and is to be off by default in 1.40.`,
    remedy: "Move kube-proxy to the nftables or iptables mode.",
  },
};

export function endingFeatures(route: Route): Finding[] {
  return (route.inspection.features ?? []).flatMap(({ feature, where }) => {
    const { minor, says, remedy } = ENDS[feature];
    // A socket that is still mounted after 1.24 has something else behind it.
    const reaches = ({ to }: KubernetesStep): boolean =>
      feature === "dockershim" ? minorNumber(to) === minor : minorNumber(to) >= minor;
    const step = kubernetesStepsOf(route).find(reaches)?.id;
    if (step === undefined) return [];
    return {
      code: "ending-feature",
      severity: "warning",
      step,
      subject: feature,
      message: says(where),
      remedies: [remedy],
    };
  });
}

const REMEDIES: Record<Hazard["code"], string> = {
  "webhook-down": "Get its backend ready, or delete the configuration if its owner is gone.",
  "api-unavailable": "Get its backend ready, or delete the APIService if its owner is gone.",
  "disruption-budget": "Before the nodes are upgraded, add replicas, get them healthy, or loosen the budget.",
  "drain-risk": "Change those that have to stay up while the nodes are upgraded.",
};

/** They hold for every Kubernetes step, and are said at the first. */
export function hazards(route: Route): Finding[] {
  const [first] = kubernetesStepsOf(route);
  return (first ? (route.inspection.hazards ?? []) : []).map(({ code, subject, message }) => ({
    code,
    severity: "warning",
    step: first?.id,
    subject,
    message,
    remedies: [REMEDIES[code]],
  }));
}
