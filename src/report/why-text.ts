import { describeStep } from "../model/plan.ts";
import type { Prospect, Why } from "../model/status.ts";
import { counted } from "../model/words.ts";
import { indented, oneLine, plain, table } from "./plain.ts";

export function whyText({ addon, version, presence, atVersion, compatibility, endOfLife, prospect }: Why): string {
  const installed = version ? `${addon} ${version} is installed:` : `${addon} is installed, at an unknown version:`;
  const paragraphs = [
    list(compatibility ? installed : `${addon} is not installed:`, presence),
    list(`Why ${version}:`, atVersion),
    compatibility && list(`Its Kubernetes range is ${compatibility.confidence}:`, [compatibility.reason]),
    endOfLife && `End of life: ${endOfLife === true ? "past" : endOfLife}`,
    list(`What holds back ${prospect?.version}:`, prospect?.heldBy ?? []),
    prospect && prospectText(addon, prospect),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function list(title: string, items: string[]): string {
  return items.length > 0 ? [oneLine(title), ...items.map((item) => `  - ${oneLine(item)}`)].join("\n") : "";
}

function prospectText(addon: string, { version, steps = [], refusal }: Prospect): string {
  const target = oneLine(version === "*" ? addon : `${addon}@${version}`);
  if (refusal) {
    const remedies = refusal.remedies.map((remedy) => `→ ${oneLine(remedy)}`);
    return `${target} cannot be had:\n${indented([plain(refusal.message), ...remedies].join("\n"))}`;
  }
  const rows = steps.map((step) => [describeStep(step), step.reason]);
  const how = steps.every(({ external }) => external) ? "which something else takes" : `addonctl apply '${target}'`;
  return `${target} can be had in ${counted(steps.length, "step")} (${how}):\n${indented(table(rows))}`;
}
