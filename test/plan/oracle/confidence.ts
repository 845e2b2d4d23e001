import { inRange } from "./world.ts";

const WEAKEST_FIRST = ["unknown", "unbounded", "inferred", "stated"];

/** The confidence of each add-on that is installed or gets a step, by name. */
export function confidences(world, steps) {
  const beforeKubernetes = steps.slice(
    0,
    Math.max(
      0,
      steps.findIndex(({ action }) => action === "kubernetes"),
    ),
  );
  const entries = world.addons.flatMap(({ name, start, basis, releases }) => {
    const ofRange = (version, otherwise) =>
      inRange("1.999.0", releases.get(version).kubernetes) ? "unbounded" : otherwise;
    const way = steps.flatMap(({ addon, to }) => (addon === name && to ? ofRange(to, "stated") : []));
    if (["older", "unknown"].includes(basis)) {
      way.push(beforeKubernetes.some(({ addon }) => addon === name) ? "inferred" : "unknown");
    } else if (start) way.push(ofRange(start, basis === "series" ? "inferred" : "stated"));
    return way.length > 0 ? [[name, WEAKEST_FIRST.find((each) => way.includes(each))]] : [];
  });
  return Object.fromEntries(entries);
}
