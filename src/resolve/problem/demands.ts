import { defaultChannel } from "../../model/catalog.ts";
import type { Release, ReleaseFacts } from "../../model/package.ts";
import { isPrerelease, satisfies } from "../../model/version.ts";
import { type AddonChain, releasesWhere } from "./addon-chain.ts";
import { between, type Chain, only, outside, type Positions } from "./chain.ts";
import { isOurs } from "./sources.ts";

/** What binds one chain alone. */
export type Demand =
  /** Where it may not end. */
  | { kind: "target"; subject: Chain; positions: Positions }
  | { kind: "wanted" | "pin" | "removed"; subject: AddonChain; positions: Positions }
  /** Where it may never stop. */
  | {
      kind: "held" | "withdrawn" | "pre-release" | "bootstrap" | "no-manifests";
      subject: AddonChain;
      positions: Positions;
    }
  /** That each step follows an edge. The positions are those that not every earlier one leads to. */
  | { kind: "edges"; subject: AddonChain; positions: Positions };

/** A cluster needs these before anything else, in this order, and one of each at most. */
export const BOOTSTRAP = ["service-proxy", "cni", "dns"];

export function bootstrapCapability(release: ReleaseFacts | undefined): string | undefined {
  return BOOTSTRAP.find((capability) => release?.provides?.includes(capability));
}

/** A running cluster cannot do without it. Its package speaks for a version that is not listed. */
export function isVital({ isInstalled, positions, pkg }: AddonChain): boolean {
  return isInstalled && [positions[0]?.release, ...(pkg?.releases ?? [])].some(bootstrapCapability);
}

export function barsStops({ kind }: Demand): boolean {
  return ["held", "withdrawn", "pre-release", "bootstrap", "no-manifests"].includes(kind);
}

export function demandsOn(subject: AddonChain): Demand[] {
  const { role, wish } = subject.intent;
  const installed = releasesWhere(subject, () => true);
  const demands: Demand[] = [
    { kind: "wanted", subject, positions: role === "wanted" ? outside(subject, installed) : 0n },
    { kind: "removed", subject, positions: role === "removed" ? installed : 0n },
    { kind: "pin", subject, positions: releasesWhere(subject, ({ version }) => !satisfies(version, wish.version)) },
    ...bars(subject),
    { kind: "edges", subject, positions: restrictedPositions(subject) },
  ];
  return demands.filter(({ positions }) => positions !== 0n);
}

export function barredPositions(subject: AddonChain): Positions {
  return bars(subject).reduce((all, { positions }) => all | positions, 0n);
}

function bars(subject: AddonChain): Demand[] {
  const offered = (test: (release: Release) => unknown): Positions =>
    releasesWhere(subject, (release) => test(release as Release)) & ~only(0);
  const { role, hold } = subject.intent;
  const isDependency = role === "dependency";
  const held = hold ? offered(({ version }) => hold.versions?.includes(version) ?? true) : 0n;
  return [
    { kind: "held", subject, positions: held },
    { kind: "withdrawn", subject, positions: offered(({ withdrawn }) => withdrawn !== undefined) },
    { kind: "pre-release", subject, positions: offered(({ version }) => isHeldBack(subject, version)) },
    { kind: "bootstrap", subject, positions: isDependency ? offered(bootstrapCapability) : 0n },
    { kind: "no-manifests", subject, positions: isOurs(subject.intent) ? subject.sourceless & ~held : 0n },
  ];
}

function restrictedPositions({ positions }: AddonChain): Positions {
  return positions.reduce((all, { from }, at) => (from === between(0, at - 1) ? all : all | only(at)), 0n);
}

function isHeldBack({ pkg, intent: { wish } }: AddonChain, version: string): boolean {
  if (!isPrerelease(version) || !pkg || pkg.channels) return false;
  if ((wish.channel ?? defaultChannel(pkg)) !== defaultChannel(pkg)) return false;
  // As in npm, a range names the pre-releases of a version by mentioning one of them.
  const upToDash = version.replace(/^v/, "").replace(/-.*/, "-");
  const mentioned: string[] = wish.version?.match(/\d+\.\d+\.\d+-/g) ?? [];
  return !(mentioned.includes(upToDash) && satisfies(version, wish.version));
}
