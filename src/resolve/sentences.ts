import { listed } from "../model/words.ts";
import { type AddonChain, isAddon, versionAt } from "./problem/addon-chain.ts";
import { brokenCase, type Case, type Chain, has, type Positions, type Rule, spansOf } from "./problem/chain.ts";
import type { KubernetesChain } from "./problem/kubernetes-chain.ts";

/** `1.0.0 to 1.4.0 and 2.0.0`. */
export function versionsAt(chain: AddonChain, positions: Positions): string {
  const spans = spansOf(chain, positions).flatMap(({ first, last }) => {
    const versions = chain.positions.slice(first, last + 1).flatMap((position) => position.versions);
    return versions.length > 2 ? `${versions[0]} to ${versions.at(-1)}` : versions;
  });
  return listed([...new Set(spans)], 4);
}

/** `>=1.27 <=1.29` gives `1.27 to 1.29`. A range of another shape stays as it is. */
export function kubernetesRange(range: string): string {
  const [, lowest, highest] = /^(?:>= ?v?([\d.]+)(?:-0)?)? ?(?:<= ?v?([\d.]+))?$/.exec(range) ?? [];
  if (lowest && highest) return lowest === highest ? lowest : `${lowest} to ${highest}`;
  return lowest ? `${lowest} and later` : highest ? `up to ${highest}` : range;
}

/** What some releases say, as in `keda 2.14.1 supports Kubernetes 1.27 to 1.29`. */
export function saying(rule: Rule, { own, detail }: Case): string {
  return sentence(rule, versionsAt(rule.subject, own), detail);
}

function sentence({ kind, subject }: Rule, versions: string, detail: string): string {
  const s = versions.includes(" ") ? "" : "s";
  const predicate = {
    kubernetes: `support${s} Kubernetes ${kubernetesRange(detail)}`,
    requires: `require${s} ${detail}`,
    conflicts: `conflict${s} with ${detail}`,
    rivals: `cannot stand beside ${detail}`,
    waits: "would have to be reached in one hop, right after Kubernetes moves",
    "too-old": "is older than every listed release, so what it supports is unknown",
  }[kind];
  return `${subject.name} ${versions} ${predicate}`;
}

/** What the release at one position says by this rule. */
export function sayingAt(rule: Rule, position: number): string | undefined {
  const found = rule.cases.find(({ own }) => has(own, position));
  return found && sentence(rule, versionAt(rule.subject, position) ?? "", found.detail);
}

/** How a state breaks a rule, if it does. */
export function breaking(rule: Rule, positionOf: (chain: Chain) => number): string | undefined {
  if (!brokenCase(rule, positionOf)) return undefined;
  const said = sayingAt(rule, positionOf(rule.subject));
  if (rule.kind === "rivals") return said;
  if (rule.kind === "kubernetes") {
    const [kubernetes] = rule.others as [KubernetesChain];
    const { version, readyFor } = kubernetes.positions[positionOf(kubernetes)] ?? {};
    return readyFor ? said : `${said}, and the cluster is on ${version}`;
  }
  if (rule.requirement && !("addon" in rule.requirement)) return `${said}, which nothing provides`;
  const [other] = rule.others.filter(isAddon);
  const version = other && versionAt(other, positionOf(other));
  return version ? `${said}, and ${other.name} is at ${version}` : `${said}, which is not installed`;
}

/** Of many sentences that are alike, the first two and the last. */
export function abridged(sentences: string[]): string[] {
  if (sentences.length <= 4) return sentences;
  return [...sentences.slice(0, 2), `and so on for ${sentences.length - 3} more, until: ${sentences.at(-1)}`];
}
