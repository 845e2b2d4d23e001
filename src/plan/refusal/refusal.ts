import { AddonctlError } from "../../model/errors.ts";
import { minorOf } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import { namesIn, type Obstacle, obstaclesOf } from "../../resolve/obstacles.ts";
import { brokenPackage } from "../../resolve/problem/intents.ts";
import type { Problem } from "../../resolve/problem/problem.ts";
import { explained } from "./explanation.ts";
import { Leeway } from "./leeway.ts";
import { remediesFor } from "./remedies.ts";

const MOST_LINES = 14;
const MOST_OBSTACLES_SHOWN = 12;

/** Says why a problem has no plan, and what would give it one. */
export function refusal(problem: Problem, checkTime: () => void): AddonctlError {
  const { kubernetes, demands, rules, catalog } = problem;
  const goal = kubernetes.last > 0 && minorOf(problem.request.toKubernetes ?? "");
  const lines = [goal ? `No plan reaches Kubernetes ${goal}.` : "No plan exists."];
  const remedies: string[] = [];
  let addons: string[] = [];
  try {
    const obstacles = obstaclesOf(kubernetes, [...demands, ...rules], checkTime);
    addons = namesIn(obstacles.flat());
    const broken = addons.map((name) => brokenPackage(name, catalog)).find(Boolean);
    if (broken) return broken;
    lines.push(...paragraphs(problem, obstacles));
    const leeway = new Leeway(problem, checkTime);
    const furthest = goal && leeway.firstMinor((minors) => minors.reverse());
    if (furthest === minorOf(problem.state.kubernetes)) lines.push("", `Kubernetes cannot leave ${furthest}.`);
    else if (furthest) {
      lines.push("", `The furthest that Kubernetes can go is ${furthest}.`);
      remedies.push(`Stop at Kubernetes ${furthest} (--to-kubernetes ${furthest}).`);
    }
    for (const remedy of remediesFor(problem, obstacles, leeway, checkTime)) remedies.push(remedy);
  } catch (error) {
    // That no plan exists is proven. Only the telling ran out of time.
    if (!(error instanceof AddonctlError && error.code === "search-timeout")) throw error;
    lines.push("", "The time ran out before every reason and remedy had been found.");
  }
  if (remedies.length === 0 && addons.length > 0) {
    remedies.push(`Look for other releases of ${listed(addons)} (addonctl catalog show NAME), or add a --catalog.`);
  }
  return new AddonctlError("no-plan", lines.join("\n"), { addons, remedies });
}

function paragraphs(problem: Problem, obstacles: Obstacle[]): string[] {
  const shown = obstacles.slice(0, MOST_OBSTACLES_SHOWN).flatMap((obstacle) => {
    const sentences = explained(problem, obstacle);
    const omitted = sentences.length - MOST_LINES;
    if (omitted > 1) sentences.splice(MOST_LINES / 2, omitted, `… ${omitted} more like these …`);
    return ["", `Because of ${listed(namesIn(obstacle))}:`, ...sentences.map((sentence) => `  - ${sentence}`)];
  });
  const rest = namesIn(obstacles.slice(MOST_OBSTACLES_SHOWN).flat());
  return rest.length > 0 ? [...shown, "", `Also in the way: ${listed(rest, 40)}.`] : shown;
}
