import { compareText } from "../../model/words.ts";
import type { AddonChain } from "./addon-chain.ts";
import { type Case, listOf, only, type Positions, type Rule } from "./chain.ts";

/** For each position of an add-on, the positions of a rival that provide the same, and the first such thing. */
type Clashes = Map<number, { positions: Positions; provided: string }>;

/** No two packages may provide one group and kind, or one capability. There is a rule for each pair of add-ons that could. */
export function rivalRules(addons: AddonChain[]): Rule[] {
  const pairs = new Map<string, { subject: AddonChain; rival: AddonChain; clashes: Clashes }>();
  for (const [provided, providers] of contested(addons)) {
    for (const [index, [subject, own]] of providers.entries()) {
      for (const [rival, theirs] of providers.slice(index + 1)) {
        if (rival.packageName === subject.packageName) continue;
        const key = `${subject.name} ${rival.name}`;
        const pair = pairs.get(key) ?? { subject, rival, clashes: new Map() as Clashes };
        pairs.set(key, pair);
        for (const position of listOf(own)) {
          const clash = pair.clashes.get(position) ?? { positions: 0n, provided };
          pair.clashes.set(position, { ...clash, positions: clash.positions | theirs });
        }
      }
    }
  }
  return [...pairs.values()].map(({ subject, rival, clashes }) => ({
    kind: "rivals",
    subject,
    others: [rival],
    cases: casesOf(clashes, rival),
  }));
}

function contested(addons: AddonChain[]): [string, [AddonChain, Positions][]][] {
  const providers = new Map<string, Map<AddonChain, Positions>>();
  for (const chain of addons) {
    for (const [provided, positions] of providedBy(chain)) {
      const key = withoutVersion(provided);
      const known = providers.get(key) ?? new Map<AddonChain, Positions>();
      providers.set(key, known.set(chain, (known.get(chain) ?? 0n) | positions));
    }
  }
  return [...providers]
    .filter(([, chains]) => chains.size > 1)
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, chains]) => [key, [...chains]]);
}

function providedBy({ positions }: AddonChain): Map<string, Positions> {
  const provided = new Map<string, Positions>();
  positions.forEach(({ release }, position) => {
    for (const each of release?.provides ?? []) provided.set(each, (provided.get(each) ?? 0n) | only(position));
  });
  return provided;
}

/** `example.com/v1/Widget` gives `example.com/Widget`, and `v1/Pod` gives `core/Pod`. */
function withoutVersion(provided: string): string {
  const parts = provided.split("/");
  return parts.length === 1 ? provided : `${parts.length === 2 ? "core" : parts[0]}/${parts.at(-1)}`;
}

function casesOf(clashes: Clashes, rival: AddonChain): Case[] {
  const cases = new Map<string, Case>();
  for (const [position, { positions, provided }] of [...clashes].sort(([a], [b]) => a - b)) {
    const key = `${positions} ${provided}`;
    const own = (cases.get(key)?.own ?? 0n) | only(position);
    cases.set(key, { own, others: [positions], detail: `${rival.name}, since both provide ${provided}` });
  }
  return [...cases.values()];
}
