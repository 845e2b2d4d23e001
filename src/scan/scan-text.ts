import { counted, listed } from "../model/words.ts";
import { indented, table } from "../report/plain.ts";
import type { Scan } from "./scan.ts";

/** What was recognised and on what evidence, and what was not. */
export function scanText({ kubernetes, addons, unrecognised, applications, unreadable }: Scan): string {
  const found = addons.flatMap(
    ({ name, package: of, isPending, version = isPending ? "not installed yet" : "?", evidence, maker }) =>
      [...evidence, ...(maker ? [`${maker.wayOut ? "managed" : "installed"} by ${maker.name}`] : [])].map(
        (line, index) => (index === 0 ? [of ? `${name} (${of})` : name, version, line] : ["", "", line]),
      ),
  );
  const others = unrecognised.flatMap(({ name, version = "?", evidence, workload, apiGroups, webhooks }) => {
    const extensions = workload ? [...apiGroups, ...webhooks] : [];
    return [[name, version, evidence], ...(extensions.length > 0 ? [["", "", `with ${listed(extensions, 3)}`]] : [])];
  });
  const lines = [
    `Recognised ${counted(addons.length, "add-on")} on Kubernetes ${kubernetes}${addons.length > 0 ? ":" : "."}`,
    indented(table(found)),
    others.length > 0 && "\nNot recognised, so unknown to a plan that moves Kubernetes:",
    indented(table(others)),
    unreadable.length > 0 && "\nNot readable, and so unknown too:",
    indented(table(unreadable.map(({ name, reason }) => [name, reason]))),
    applications.length > 0 && `\nTaken for applications, which no plan checks: ${listed(applications, 20)}.`,
  ];
  return lines.filter(Boolean).join("\n");
}
