import { describeObject } from "../model/object.ts";
import { counted, listed } from "../model/words.ts";
import { indented, table } from "../report/plain.ts";
import type { Scan } from "./scan.ts";

/** What was recognised and on what evidence, and what was not. */
export function scanText({ kubernetes, addons, unrecognised }: Scan): string {
  const found = addons.flatMap(({ name, version = "not installed yet", evidence }) =>
    evidence.map((line, index) => (index === 0 ? [name, version, line] : ["", "", line])),
  );
  const others = unrecognised.map(({ workload, images, apiGroups, webhooks }) => [
    workload ? describeObject(workload) : "(workload unknown)",
    `${listed([...apiGroups, ...webhooks])}${images.length > 0 ? `; runs ${listed(images, 3)}` : ""}`,
  ]);
  const lines = [
    `Recognised ${counted(addons.length, "add-on")} on Kubernetes ${kubernetes}${addons.length > 0 ? ":" : "."}`,
    indented(table(found)),
    others.length > 0 && "\nNot recognised, with APIs or webhooks that no plan will account for:",
    indented(table(others)),
  ];
  return lines.filter(Boolean).join("\n");
}
