/** A generated part of a text, with the fixed text on either side of it in its line. */
export interface Piece {
  before: string;
  value: string;
  after: string;
}

/** A line, or a PEM block, whose number of lines varies. */
const UNIT = /^.*?-----BEGIN [A-Z ]+-----[^-]*-----END [A-Z ]+-----.*|^.+/gm;
const PEM = /-----BEGIN [A-Z ]+-----[^-]*-----END [A-Z ]+-----/;
const TOKEN = new RegExp(`${PEM.source}|[A-Za-z0-9+/]+|[^]`, "g");

const unitsOf = (text: string): string[] => text.match(UNIT) ?? [];

/** The parts in which two renders of one text differ. */
export function piecesOf(first: string, second: string): Piece[] {
  const [ours, theirs] = [unitsOf(first), unitsOf(second)];
  const isBinary = /\p{Cc}/u.test((first + second).replace(/[\t\n\r\x80-\x9f]/g, ""));
  if (isBinary || ours.length !== theirs.length) return [{ before: "", value: first, after: "" }];
  return ours.flatMap((unit, index) => (unit === theirs[index] ? [] : difference(unit, theirs[index] ?? "")));
}

function difference(first: string, second: string): Piece {
  const ours: string[] = first.match(TOKEN) ?? [];
  const theirs: string[] = second.match(TOKEN) ?? [];
  const before = sharedStart(ours, theirs).join("");
  const after = sharedStart(ours.toReversed(), theirs.toReversed()).reverse().join("");
  const value = first.slice(before.length, first.length - after.length);
  // Two random strings can share signs at either end by chance, but hardly a word or a key.
  const hasFixedText = value !== "" && /[A-Za-z0-9]{3}|\w: /.test(`${before}\n${after}`);
  return hasFixedText ? { before, value, after } : { before: "", value: first, after: "" };
}

function sharedStart(ours: string[], theirs: string[]): string[] {
  const end = ours.findIndex((token, at) => token !== theirs[at]);
  return end < 0 ? ours : ours.slice(0, end);
}

/** A shorter value could stand in fixed text by chance. */
const DISTINCT_LENGTH = 8;

/** The piece's line with earlier values in place of the generated ones, if those are known. */
export function restored(
  { before, value, after }: Piece,
  earlier: Map<string, string | undefined>,
): string | undefined {
  const line = before + value + after;
  // The line may hold several values that also stand by themselves, with fixed text between them.
  const inside = [...earlier.keys()].filter(
    (other) => other !== value && other.length >= DISTINCT_LENGTH && line.includes(other) && earlier.get(other),
  );
  const isCovered =
    inside.some((other) => other.includes(value)) ||
    (inside.some((other) => value.startsWith(other)) && inside.some((other) => value.endsWith(other)));
  if (!isCovered) return earlier.get(value) && before + earlier.get(value) + after;
  return inside.reduce((text, other) => text.replaceAll(other, () => earlier.get(other) ?? other), line);
}

/**
 * What each piece was in an earlier version of the text, which may differ in its fixed parts too. Pieces with the same
 * surroundings are taken in order.
 */
export function earlierValues(pieces: Piece[], text: string, earlier: string): (string | undefined)[] {
  if (pieces[0]?.value === text) return [earlier];
  const fixed = new Set(unitsOf(text));
  const units = unitsOf(earlier).filter((unit) => !fixed.has(unit));
  return pieces.map((piece) => {
    for (const find of [betweenBoth, afterSameStart, beforeSameEnd]) {
      const index = units.findIndex((unit) => find(unit, piece));
      if (index >= 0) return find(units.splice(index, 1)[0] ?? "", piece);
    }
    return undefined;
  });
}

function betweenBoth(unit: string, { before, value, after }: Piece): string | undefined {
  const fits = unit.startsWith(before) && unit.endsWith(after) && PEM.test(unit) === PEM.test(value);
  const isAlike = before !== "" || after !== "" || PEM.test(value) || unit.length === value.length;
  return fits && isAlike ? unit.slice(before.length, unit.length - after.length) : undefined;
}

function afterSameStart(unit: string, { before, after }: Piece): string | undefined {
  const end = unit.indexOf(after.charAt(0), before.length);
  return before.trim() && after && unit.startsWith(before) && end > 0 ? unit.slice(before.length, end) : undefined;
}

function beforeSameEnd(unit: string, { before, after }: Piece): string | undefined {
  if (!before || after.length < 3 || !unit.endsWith(after)) return undefined;
  const head = unit.slice(0, -after.length);
  return head.slice(head.lastIndexOf(before.slice(-1)) + 1);
}
