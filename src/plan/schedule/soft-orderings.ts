import type { ReleaseFacts } from "../../model/package.ts";
import { needsNewerKubernetes } from "../../model/version.ts";
import type { AddonChain } from "../../resolve/problem/addon-chain.ts";
import { BOOTSTRAP, bootstrapCapability } from "../../resolve/problem/demands.ts";
import type { Problem } from "../../resolve/problem/problem.ts";
import { isOptional, type Suppliers } from "../../resolve/problem/suppliers.ts";
import { append, type Move, type Moves } from "./moves.ts";

export type AddonMove = Move<AddonChain>;

/** An order that validity does not ask for, and that is kept wherever validity allows. */
export type SoftOrdering = [first: AddonMove, second: AddonMove];

export const releaseBefore = ({ chain, from }: AddonMove): ReleaseFacts | undefined => chain.positions[from]?.release;
export const releaseAfter = ({ chain, to }: AddonMove): ReleaseFacts | undefined => chain.positions[to]?.release;
const isInstall = (move: AddonMove): boolean => !releaseBefore(move);
const isRemoval = (move: AddonMove): boolean => !releaseAfter(move);

/** The service proxy, the network and DNS come before other new add-ons, which cannot turn healthy without them. */
export function bootstrapFirst(moves: AddonMove[]): SoftOrdering[] {
  const installs = moves.filter(isInstall);
  const providing = (capability: string | undefined): AddonMove[] =>
    installs.filter((move) => bootstrapCapability(releaseAfter(move)) === capability);
  const providers = BOOTSTRAP.flatMap(providing);
  const before = (second: AddonMove, firsts: AddonMove[]): SoftOrdering[] => firsts.map((first) => [first, second]);
  return [
    ...providers.flatMap((second, index) => before(second, providers.slice(0, index))),
    ...providing(undefined).flatMap((second) => before(second, providers)),
  ];
}

/** Even an accepted add-on should not run ahead of Kubernetes: an older API server may refuse a release's objects. */
export function kubernetesFirst({ kubernetes, waived }: Problem, moves: Moves, members: AddonMove[]): [Move, Move][] {
  const accepted = members.filter(({ chain, from, to }) => from !== to && waived.has(chain.name));
  return moves.of(kubernetes).flatMap((step) => {
    const { version = "", readyFor } = kubernetes.positions[step.from] ?? {};
    const isAhead = (move: AddonMove): boolean => needsNewerKubernetes(releaseAfter(move)?.kubernetes, version);
    return readyFor ? accepted.filter(isAhead).map((move): [Move, Move] => [step, move]) : [];
  });
}

/** An add-on is not written while one that it needs is changing, and is removed before that one. */
export function neededFirst(moves: AddonMove[], suppliers: Suppliers): SoftOrdering[] {
  const byName = new Map<string, AddonMove[]>();
  for (const move of moves.toReversed()) append(byName, move.chain.name, move);
  return moves.flatMap((move) =>
    ((releaseAfter(move) ?? releaseBefore(move))?.requires ?? []).flatMap((requirement) =>
      suppliers
        .addonsFor(requirement)
        .flatMap((name) => (name === move.chain.name ? [] : (byName.get(name) ?? [])))
        .flatMap((needed): SoftOrdering[] => {
          if (isRemoval(move) || isRemoval(needed)) return isRemoval(needed) && isRemoval(move) ? [[move, needed]] : [];
          return !isOptional(requirement) || areInstalls([needed, move]) ? [[needed, move]] : [];
        }),
    ),
  );
}

export function areInstalls(ordering: SoftOrdering): boolean {
  return ordering.every(isInstall);
}
