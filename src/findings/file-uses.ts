// What the checks of files and of charts share.
import { AddonctlError, formatPlace, type Place } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";
import { parseApi } from "../model/object.ts";
import { fateOf, type Removal, remediesFor } from "./removals.ts";

export interface FileUse {
  removal: Removal;
  place: Place;
  name?: unknown;
  /** A chart has it in a template that its default values do not render. */
  isOptional?: boolean;
}

/** The fields that a finding takes from the step that removes its API. */
export function atStep({ step }: Pick<Removal, "step">): Pick<Finding, "step" | "addons"> {
  return { ...(step && { step: step.id }), ...(step?.addon && { addons: [step.addon] }) };
}

export function findingOfUse({ removal, place, name, isOptional }: FileUse): Finding {
  const { apiVersion, kind } = parseApi(removal.api);
  const object = typeof name === "string" ? `${kind} ${name}` : `This ${kind}`;
  const when = isOptional ? " The chart's default values do not render it." : "";
  return {
    code: "removed-api",
    severity: removal.step && !isOptional ? "blocker" : "warning",
    ...atStep(removal),
    subject: place.file,
    message: `${object} is written as ${apiVersion}, ${fateOf(removal)}${when}`,
    remedies: remediesFor(removal, (next) => `Change it to ${next}, with any fields that differ there.`),
    place,
  };
}

/** It blocks the first step that it could break, since nobody can say that it would not. */
export function unreadable(file: string, error: Error, removals: Removal[]): Finding {
  const known = error instanceof AddonctlError ? error : undefined;
  const step = removals.find((removal) => removal.step)?.step;
  const reason = known?.place ? error.message.slice(`${formatPlace(known.place)}: `.length) : error.message;
  const isElsewhere = known?.place && known.place.file !== file;
  return {
    code: "not-checked",
    severity: step ? "blocker" : "warning",
    ...atStep({ step }),
    subject: file,
    message: `It could not be checked for removed APIs: ${isElsewhere ? error.message : reason}`,
    remedies: known?.remedies ?? ["Make it readable, or name the other files without it."],
    place: (!isElsewhere && known?.place) || { file },
  };
}

const field = (name: string): RegExp => new RegExp(`^[\\s{,-]*["']?${name}["']?\\s*:\\s*["']?([\\w./-]+)`);
const [API_VERSION, KIND] = [field("apiVersion"), field("kind")];

/** For text that is not YAML, such as a template: the lines that spell an API version out, with its kind beside them. */
export function usesInText(text: string, file: string, removals: Removal[]): FileUse[] {
  const lines = text.split(/\r\n?|\n/);
  const ends = lines.flatMap((line, index) => (line.startsWith("---") ? index : []));
  return lines.flatMap((line, index) => {
    const apiVersion = API_VERSION.exec(line)?.[1];
    if (!apiVersion || !removals.some(({ api }) => api.startsWith(`${apiVersion}/`))) return [];
    const column = line.indexOf("apiVersion");
    const [first, last] = [ends.findLast((end) => end < index) ?? 0, ends.find((end) => end > index)];
    const kinds = lines
      .slice(first, last)
      .flatMap((other, at) => (KIND.test(other) && other.indexOf("kind") === column ? { other, at: first + at } : []))
      .sort((a, b) => Math.abs(a.at - index) - Math.abs(b.at - index));
    const removal = removals.find(({ api }) => api === `${apiVersion}/${KIND.exec(kinds[0]?.other ?? "")?.[1]}`);
    return removal ? { removal, place: { file, line: index + 1, column: column + 1 } } : [];
  });
}
