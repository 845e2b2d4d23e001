import type { Chain, Span } from "../../resolve/problem/chain.ts";
import type { Overlap } from "../../resolve/problem/overlaps.ts";
import type { Literal } from "../../resolve/solver/clauses.ts";
import { Solver } from "../../resolve/solver/solver.ts";
import { components } from "./components.ts";
import { append, type Move, type Moves } from "./moves.ts";

/** The moves in a valid order. Those that wait for each other are together. */
export function cycles(moves: Moves): Move[][] {
  const waitsFor = new Map<Move, Move[]>();
  for (const { first, second } of [...moves.successions(), ...moves.precedences()]) append(waitsFor, second, first);
  return components(moves.all, (move) => waitsFor.get(move) ?? []);
}

/** Splits groups until no part of one is valid alone, and sets each move's time to the index of its group. */
export function split(moves: Moves, inOrder: Move[][]): Move[][] {
  const overlaps = new Map<Chain, Overlap[]>();
  for (const { overlap } of moves.hazards) for (const { chain } of overlap) append(overlaps, chain, overlap);

  const positions = new Map<Chain, number>();
  const groups: Move[][] = [];
  for (let rest of inOrder) {
    // A cycle may rest on the choice of a precedence, and then a part of it can go first.
    while (rest.length > 0) {
      const group = rest.length === 1 ? new Set(rest) : smallestValidPart(rest, positions, overlaps);
      for (const move of group) {
        positions.set(move.chain, move.to);
        move.time = groups.length;
      }
      groups.push([...group]);
      rest = rest.filter((move) => !group.has(move));
    }
  }
  return groups;
}

const holds = ({ first, last }: Span, position: number): boolean => position >= first && position <= last;

function smallestValidPart(moves: Move[], positions: Map<Chain, number>, overlaps: Map<Chain, Overlap[]>): Set<Move> {
  const solver = new Solver();
  const choices = new Map(moves.map((move) => [move.chain, { move, taken: solver.variable() }]));
  solver.add([...choices.values()].map(({ taken }) => taken));
  const isOccupied = (span: Span): boolean => {
    const move = choices.get(span.chain)?.move;
    return move ? holds(span, move.from) || holds(span, move.to) : holds(span, positions.get(span.chain) ?? 0);
  };
  const atRisk = moves.flatMap(({ chain }) => overlaps.get(chain)?.filter((each) => each.every(isOccupied)) ?? []);
  for (const overlap of new Set(atRisk)) {
    const escapes = overlap.flatMap((span): Literal[] => {
      const choice = choices.get(span.chain);
      if (!choice) return [];
      const { move, taken } = choice;
      return [...(holds(span, move.from) ? [] : [taken.not]), ...(holds(span, move.to) ? [] : [taken])];
    });
    solver.add(escapes);
  }
  // The solver leaves false whatever it can, so no smaller part is valid.
  if (!solver.solve()) throw new Error("A group of moves leads to an invalid state.");
  return new Set([...choices.values()].filter(({ taken }) => taken.isTrue).map(({ move }) => move));
}
