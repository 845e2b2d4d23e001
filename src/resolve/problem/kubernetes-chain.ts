import { AddonctlError } from "../../model/errors.ts";
import { type KubernetesVersion, parseKubernetesVersion } from "../../model/version.ts";
import { type Chain, type Positions, positionsWhere } from "./chain.ts";

/**
 * Kubernetes stops at every position. Between two minors lies one at which the cluster still runs the first, and is
 * `readyFor` the second: the state must be valid on both. That is what makes it valid right after the step.
 */
export interface KubernetesChain extends Chain {
  positions: { version: string; readyFor?: string }[];
}

const MOST_MINORS = 100;

export function kubernetesChain(current: string, target: string | undefined): KubernetesChain {
  const from = read(current, "The cluster's");
  const to = target === undefined ? from : read(target, "The target");
  if (target !== undefined) checkTarget(from, to, current, target);
  const positions: KubernetesChain["positions"] = [{ version: spelled(from) }];
  for (let minor = from.minor + 1, version = spelled(from); minor <= to.minor; minor++) {
    const next = spelled(minor === to.minor ? to : { major: from.major, minor });
    positions.push({ version, readyFor: next }, { version: next });
    version = next;
  }
  return { name: "Kubernetes", last: positions.length - 1, positions };
}

/** Where something that only `works` on some versions fails. A follower need not be ready for the next minor. */
export function failingAt(chain: KubernetesChain, works: (version: string) => unknown, isFollower = false): Positions {
  return positionsWhere(
    chain.positions,
    ({ version, readyFor }) => !works(version) || (readyFor !== undefined && !isFollower && !works(readyFor)),
  );
}

function spelled({ major, minor, patch }: KubernetesVersion): string {
  return patch === undefined ? `${major}.${minor}` : `${major}.${minor}.${patch}`;
}

function read(text: string, whose: string): KubernetesVersion {
  const version = parseKubernetesVersion(text);
  if (version) return version;
  throw new AddonctlError("invalid-input", `${whose} Kubernetes version ${JSON.stringify(text)} cannot be read.`, {
    remedies: ["Write one like 1.34 or v1.34.2."],
  });
}

function checkTarget(from: KubernetesVersion, to: KubernetesVersion, current: string, target: string): void {
  const patches = to.patch === undefined || from.patch === undefined ? 0 : to.patch - from.patch;
  if ((to.major - from.major || to.minor - from.minor || patches) < 0) {
    throw new AddonctlError("invalid-input", `The target Kubernetes ${target} lies below the cluster's ${current}.`, {
      remedies: [`Kubernetes never moves down. Name ${from.major}.${from.minor + 1} or a later minor.`],
    });
  }
  if (to.major !== from.major || to.minor - from.minor > MOST_MINORS) {
    const message = `The target Kubernetes ${target} lies too far from the cluster's ${current}.`;
    throw new AddonctlError("invalid-input", message, {
      remedies: [`Name a minor of Kubernetes ${from.major}, at most ${MOST_MINORS} ahead.`],
    });
  }
}
