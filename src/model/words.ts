import { closest, distance } from "fastest-levenshtein";

/** A remedy that names the nearest known word, if one is near enough to be a slip. */
export function didYouMean(word: string, known: Iterable<string>): string[] {
  const candidates = [...known];
  if (candidates.length === 0) return [];
  const nearest = closest(word, candidates);
  const isSlip = distance(word.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, word.length / 3);
  return isSlip ? [`Did you mean "${nearest}"?`] : [];
}

/** "a, b and c", cut after `most` items. */
export function listed(items: readonly string[], most = 8): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function truncated(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
}

/** Orders text the same way in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
