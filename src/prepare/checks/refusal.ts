import { AddonctlError, type ErrorCode } from "../../model/errors.ts";

const MOST_SHOWN = 20;

export interface Finding {
  addon: string;
  problem: string;
}

/** Refuses the run, listing what was found. Does nothing if nothing was. */
export function refuseFor(findings: Finding[], code: ErrorCode, headline: string, remedies: string[]): void {
  if (findings.length === 0) return;
  const lines = [...new Set(findings.map(({ problem }) => problem))].sort();
  const shown =
    lines.length > MOST_SHOWN ? [...lines.slice(0, MOST_SHOWN), `… and ${lines.length - MOST_SHOWN} more`] : lines;
  const addons = [...new Set(findings.map(({ addon }) => addon))].filter(Boolean);
  throw new AddonctlError(code, [headline, ...shown.map((line) => `  ${line}`)].join("\n"), { remedies, addons });
}

/** Looks at all items side by side, and gathers what is found. */
export async function gather<Item, Found>(
  items: Iterable<Item>,
  find: (item: Item) => Promise<Found[]>,
): Promise<Found[]> {
  return (await Promise.all([...items].map(find))).flat();
}
