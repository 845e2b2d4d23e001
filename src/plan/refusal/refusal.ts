import { BUNDLED } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { compareVersions, hasUpperBound, minorNumber, minorOf, supportsKubernetes } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import { namesIn, type Obstacle, obstaclesOf } from "../../resolve/obstacles.ts";
import { brokenPackage } from "../../resolve/problem/intents.ts";
import type { Cause, Problem } from "../../resolve/problem/problem.ts";
import { kubernetesRange } from "../../resolve/sentences.ts";
import { catalogDateOf } from "../catalog-date.ts";
import { explained } from "./explanation.ts";
import { Relaxations } from "./relaxation.ts";
import { remediesFor } from "./remedies.ts";

const MOST_LINES = 14;
const MOST_OBSTACLES_SHOWN = 12;
const MOST_ENDS_SHOWN = 5;
const MINORS_AHEAD = Array.from({ length: 20 }, (_, ahead) => ahead);

/** Says why a problem has no plan, and what would give it one. */
export function refusal(problem: Problem, blamed: Set<Cause>, checkTime: () => void): AddonctlError {
  const { kubernetes, demands, rules, catalog } = problem;
  const goal = kubernetes.last > 0 && minorOf(problem.request.toKubernetes ?? "");
  const lines = [goal ? `No plan reaches Kubernetes ${goal}.` : "No plan exists."];
  const remedies: string[] = [];
  let addons: string[] = [];
  try {
    const obstacles = obstaclesOf(kubernetes, [...demands, ...rules], checkTime, blamed);
    addons = namesIn(obstacles.flat());
    const broken = addons.map((name) => brokenPackage(name, catalog)).find(Boolean);
    if (broken) return broken;
    lines.push(...paragraphs(problem, obstacles));
    const ended = catalogEnds(problem, obstacles);
    if (ended.length > 0) lines.push("", ...endSentences(ended));
    const relaxations = new Relaxations(problem, checkTime);
    const furthest = goal && relaxations.firstMinor((minors) => minors.reverse());
    if (furthest === minorOf(problem.state.kubernetes)) lines.push("", `Kubernetes cannot leave ${furthest}.`);
    else if (furthest) {
      lines.push("", `The furthest that Kubernetes can go is ${furthest}.`);
      remedies.push(`Stop at Kubernetes ${furthest} (--to-kubernetes ${furthest}).`);
    }
    if (ended.length > 0) remedies.push(howToExtend(ended));
    for (const remedy of remediesFor(problem, obstacles, relaxations, checkTime)) remedies.push(remedy);
  } catch (error) {
    // That no plan exists is proven. Only the telling ran out of time.
    if (!(error instanceof AddonctlError && error.code === "search-timeout")) throw error;
    lines.push("", "The time ran out before every reason and remedy had been found.");
  }
  if (remedies.length === 0 && addons.length > 0) {
    remedies.push(`Look for other releases of ${listed(addons)} (addonctl catalog show NAME), or add a --catalog.`);
  }
  return new AddonctlError("no-plan", lines.join("\n"), {
    addons,
    remedies,
    catalogDate: catalogDateOf(catalog, addons),
  });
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

interface CatalogEnd {
  name: string;
  origin: string | undefined;
  sentence: string;
}

/** The add-ons in the way whose every listed release was made for an earlier Kubernetes than the target. */
function catalogEnds({ kubernetes }: Problem, obstacles: Obstacle[]): CatalogEnd[] {
  const target = minorNumber(kubernetes.positions.at(-1)?.version ?? "");
  const reachesTarget = (range: string | undefined): boolean =>
    !hasUpperBound(range) || MINORS_AHEAD.some((ahead) => supportsKubernetes(range, `1.${target + ahead}`));
  const unsupported = obstacles.flat().flatMap((cause) => (cause.kind === "kubernetes" ? cause.subject : []));
  return [...new Set(unsupported)].flatMap(({ name, pkg }) => {
    const newest = pkg?.releases.toSorted((a, b) => compareVersions(a.version, b.version)).at(-1);
    if (!newest || pkg?.releases.some((release) => reachesTarget(release.kubernetes))) return [];
    const range = kubernetesRange(newest.kubernetes ?? "");
    const sentence = `The catalog ends at ${name} ${newest.version}, which supports Kubernetes ${range}.`;
    return { name, origin: pkg?.origin, sentence };
  });
}

function endSentences(ended: CatalogEnd[]): string[] {
  if (ended.length <= MOST_ENDS_SHOWN) return ended.map(({ sentence }) => sentence);
  const names = ended.map(({ name }) => name);
  return [`The catalog has no release for that Kubernetes version of ${listed(names, 40)}.`];
}

function howToExtend(ended: CatalogEnd[]): string {
  const names = listed(ended.map(({ name }) => name));
  const bases = [...new Set(ended.map(({ origin = BUNDLED }) => `--catalog ${origin}`))].join(" ");
  return `If upstream has a newer ${names}, list it in a package with extends: true (--catalog DIR ${bases}).`;
}
