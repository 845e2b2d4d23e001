// What a request for maintained releases has to say where it cannot be met.
import { channelEntries, defaultChannel } from "../model/catalog.ts";
import { endOfLifeOf, pastEndOfLife } from "../model/end-of-life.ts";
import type { Package } from "../model/package.ts";
import { compareVersions, minorOf, satisfies, supportsKubernetes } from "../model/version.ts";
import { listed } from "../model/words.ts";
import { type AddonChain, versionAt } from "../resolve/problem/addon-chain.ts";
import { has, listOf, outside } from "../resolve/problem/chain.ts";
import type { Problem } from "../resolve/problem/problem.ts";
import { kubernetesRange } from "../resolve/sentences.ts";
import type { Moves } from "./schedule/moves.ts";

/** For a version that is past its end of life. */
export function endedOn(pkg: Package | undefined, version: string): string {
  const day = endOfLifeOf(pkg, version);
  return typeof day === "string" ? `reached its end of life on ${day}` : "is past its end of life";
}

export function maintainedWarnings(problem: Problem, moves: Moves): string[] {
  const { request, addons, intents } = problem;
  if (!request.maintained) return [];
  const staying = addons.filter((chain) => versionAt(chain, moves.endOf(chain)));
  const missed = staying.flatMap((chain) => {
    const version = versionAt(chain, moves.endOf(chain)) ?? "";
    if (!has(chain.unmaintained, moves.endOf(chain))) return [];
    return `--maintained is not met: ${chain.name} ${version} ${endedOn(chain.pkg, version)}, and ${obstacle(problem, chain)}.`;
  });
  const undated = [
    ...staying.filter(({ pkg }) => !pkg?.releases.some(({ endOfLife }) => endOfLife !== undefined)),
    ...[...intents.values()].filter(({ role, state }) => role === "opaque" && state?.found !== undefined),
  ].map(({ name }) => name);
  const unknown = `--maintained cannot vouch for ${listed(undated.sort(), 20)}, since no catalog gives an end of life.`;
  return undated.length > 0 ? [...missed, unknown] : missed;
}

function obstacle({ kubernetes, waived }: Problem, chain: AddonChain): string {
  const { name, intent, positions, unmaintained } = chain;
  const maintained = listOf(outside(chain, unmaintained)).flatMap((position) => positions[position]?.release ?? []);
  if (maintained.length === 0) return "the catalog has no maintained release to move to. If it is retired, replace it";
  if (intent.hold && !intent.hold.versions) return `it is held: ${intent.hold.reason}`;
  const allowed = maintained.filter(({ version }) => satisfies(version, intent.wish.version));
  const [first] = allowed;
  if (!first) return `it is pinned to ${intent.wish.version}. Lift the pin with '${name}@*'`;
  const last = kubernetes.positions.at(-1)?.version ?? "";
  if (!waived.has(name) && !allowed.some((release) => supportsKubernetes(release.kubernetes, last))) {
    const nearest = `${first.version} supports ${kubernetesRange(first.kubernetes ?? "")}`;
    return `no maintained release supports Kubernetes ${minorOf(last)} (${nearest})`;
  }
  return `no valid steps lead to a maintained release. addonctl why ${name} --maintained says why`;
}

/** A range of the maintained releases in a channel, from a version on. Absent: there are none. */
export function maintainedRange(
  pkg: Package,
  channel: string = defaultChannel(pkg),
  from: string | undefined,
  today: string,
): string | undefined {
  const isPast = pastEndOfLife(pkg, today);
  const releases = channelEntries(pkg, channel)
    .map(({ release }) => release)
    .filter(({ version }) => !from || compareVersions(version, from) >= 0);
  const runs = releases.flatMap((release, index) => {
    const previous = releases[index - 1];
    if (isPast(release) || (previous && !isPast(previous))) return [];
    const end = releases.slice(index).find(isPast);
    return `>=${release.version}${end ? ` <${end.version}` : ""}`;
  });
  return runs.join(" || ") || undefined;
}
