// Moves add-ons in memory, and reads the result back. Only what then reads as it should is ever written.
import { posix } from "node:path";
import type { FetchOptions } from "../fetch/fetch-options.ts";
import { findRelease, withdrawalOf } from "../model/catalog.ts";
import { AddonctlError, formatPlace } from "../model/errors.ts";
import { mistakenChart } from "../model/series.ts";
import { parseVersion, sameVersion } from "../model/version.ts";
import { didYouMean, listed } from "../model/words.ts";
import { versionIn } from "../scan/found-version.ts";
import {
  clusterOf,
  describeDeclaration,
  placeOf,
  type Repository,
  type RepositoryAddon,
  readRepository,
  refuseSeveralClusters,
} from "./addons.ts";
import { spanKey } from "./files/text.ts";
import { applied, cannotMove, editsFor, type Move, movingParts, pinsOf } from "./pins.ts";
import { type Declared, readContents } from "./read.ts";

export interface BumpOptions {
  fetch: FetchOptions;
  /** A pin may move for all who share it. */
  shared?: boolean;
  /** Add-ons whose present version may be unknown. */
  allowUnsupported?: string[];
}

export interface Bumped {
  after: Repository;
  files: Map<string, Buffer>;
  warnings: string[];
}

/** `NAME@VERSION`, where NAME is an add-on, or a package for all of its instances. */
export function movesFor(repository: Repository, target: string): Move[] {
  const [name = "", to = ""] = target.split(/@(.*)/s);
  if (!parseVersion(to)) {
    throw new AddonctlError("usage", `${target} does not name one version.`, {
      remedies: [`Write it like ${name}@1.2.3, with the version of the release and not of its chart.`],
    });
  }
  const { addons, catalog } = repository;
  const named = addons.filter((addon) => addon.name === name);
  const chosen = named.length > 0 ? named : addons.filter(({ pkg }) => pkg?.name === name);
  if (chosen.length > 1) refuseSeveralClusters(repository);
  const pkg = chosen[0]?.pkg;
  if (!pkg) {
    const problem = chosen[0] ? `No catalog has ${name}.` : `The repository declares no add-on named "${name}".`;
    const names = addons.map((addon) => addon.name).filter((other) => other !== name);
    throw new AddonctlError("unknown-addon", problem, {
      remedies: [...didYouMean(name, names), "List its add-ons with addonctl scan --repo."],
    });
  }
  const release = findRelease(pkg, to);
  if (!release && !chosen.every(({ declarations }) => declarations[0].source.kind === "eks")) {
    throw new AddonctlError("usage", `${mistakenChart(pkg, to) ?? `The catalog does not list ${pkg.name} ${to}`}.`, {
      remedies: [`Name a release that addonctl catalog show ${pkg.name} lists.`],
    });
  }
  const withdrawal = withdrawalOf(catalog, pkg.name, to);
  if (withdrawal) throw new AddonctlError("refused", withdrawal, { remedies: ["Choose another release."] });
  return chosen.map((addon) => ({ addon, to: release?.version ?? to }));
}

/** Whether there is nothing to write. An unlisted chart gives only a series, which is not its first release. */
export function isThere({ addon: { version = "", declarations }, to }: Move): boolean {
  const [{ source, version: written }] = declarations;
  if (source.kind === "eks" && to.includes("eksbuild")) return sameVersion(written?.value ?? "", to);
  return /\.\d+\./.test(version) || version === to ? sameVersion(version, to) : false;
}

export async function bump(before: Repository, moves: Move[], options: BumpOptions): Promise<Bumped> {
  const edits = [];
  for (const move of moves) {
    const { name, pkg, version, doubt, declarations } = move.addon;
    if (pkg) edits.push(...(await editsFor(move, pkg, options.fetch)));
    if (version || options.allowUnsupported?.includes(name)) continue;
    const remedy = `See that the version which runs can upgrade to ${move.to}, then pin it with --allow-unsupported ${name}.`;
    throw cannotMove(name, declarations[0], `what it moves from is unknown: ${doubt}`, remedy);
  }
  const versions = applied(before.tree, edits);
  const moved = await readRepository({ ...before, tree: before.tree.with(versions) });
  const names = new Set(moves.map(({ addon }) => addon.name));
  const sums = moved.addons
    .flatMap(({ name, declarations }) => (names.has(name) ? declarations : []))
    .flatMap(({ checksum }) =>
      checksum?.written.span ? { span: checksum.written.span, text: checksum.expected } : [],
    );
  const locks = applied(moved.tree, sums);
  const after = locks.size > 0 ? await readRepository({ ...moved, tree: moved.tree.with(locks) }) : moved;
  const warnings = [...verify(before, after, moves, options), ...moves.flatMap((move) => cautionsFor(after, move))];
  return { after, files: new Map([...versions, ...locks]), warnings };
}

const addressOf = ({ source }: Declared): string | undefined =>
  "address" in source && source.address ? posix.dirname(source.address) : undefined;

export const isOfOneMaker = (a: RepositoryAddon, b: RepositoryAddon): boolean =>
  addressOf(a.declarations[0]) === addressOf(b.declarations[0]);

/** Gives a warning for each thing that has moved along, and may. */
function verify(before: Repository, after: Repository, moves: Move[], { shared }: BumpOptions): string[] {
  const [first] = moves;
  const warnings: string[] = [];
  for (const addon of before.addons.filter(({ pkg }) => pkg)) {
    const move = moves.find((each) => each.addon.name === addon.name);
    const now = successorOf(addon, after);
    const wanted = move ? (versionIn(move.to, addon.pkg) ?? move.to) : addon.version;
    const isRight = wanted && now?.version ? sameVersion(wanted, now.version) : wanted === now?.version;
    const isOutOfStep = now?.declarations[0].fixed !== addon.declarations[0].fixed;
    if (isRight && !isOutOfStep) continue;
    const problem = move
      ? `it would then be ${now?.declarations[0].fixed ?? now?.doubt ?? `at ${now?.version}`}, not at ${wanted}`
      : `${addon.name} shares its pin, and would change with it`;
    const culprit = move ?? first;
    if (culprit) throw cannotMove(culprit.addon.name, culprit.addon.declarations[0], problem);
  }
  const others = (repository: Repository): Declared[] => [
    ...repository.applications,
    ...repository.addons.flatMap(({ pkg, declarations }) => (pkg ? [] : declarations)),
  ];
  const homes = moves.flatMap(({ addon }) => addon.declarations.flatMap((each) => addressOf(each) ?? []));
  const now = others(after);
  for (const [index, other] of others(before).entries()) {
    if (!first || other.version?.value === now[index]?.version?.value) continue;
    // A maker's further charts, such as that of its CRDs, are meant to go with it.
    if (!shared && !homes.includes(addressOf(other) ?? "")) {
      const problem = `${describeDeclaration({ ...other, version: undefined })} shares its pin`;
      throw cannotMove(first.addon.name, other, problem, "Give each a pin of its own, or move both with --shared.");
    }
    warnings.push(`${other.name} shares the pin at ${formatPlace(placeOf(other))}, and moves with it.`);
  }
  return warnings;
}

/** Two that were apart may be one add-on once their versions agree, and the other way round. */
function successorOf({ pkg, declarations: [first] }: RepositoryAddon, after: Repository): RepositoryAddon | undefined {
  const isSame = (other: Declared): boolean =>
    other.name === first.name &&
    clusterOf(other) === clusterOf(first) &&
    formatPlace(placeOf(other)) === formatPlace(placeOf(first));
  return after.addons.find((addon) => addon.pkg === pkg && addon.declarations.some(isSame));
}

function cautionsFor(after: Repository, { addon }: Move): string[] {
  const [first] = addon.declarations;
  const others = [...after.applications, ...after.addons.flatMap(({ pkg, declarations }) => (pkg ? [] : declarations))];
  const left = others.filter(
    (other) =>
      addressOf(other) && addressOf(other) === addressOf(first) && other.version?.value === first.version?.value,
  );
  return [
    ...movingParts(addon).flatMap(({ caution }) => (caution ? `${caution}.` : [])),
    ...left.map(
      (other) =>
        `${formatPlace(placeOf(other))}: ${describeDeclaration(other)}, as ${addon.name} had. If they go together, move it by hand.`,
    ),
  ];
}

/** A pin may be reached from other entries than the one at hand, so this reads the whole repository. */
export async function refuseSharedPins(repository: Repository, addons: RepositoryAddon[]): Promise<void> {
  const { tree, scope } = repository;
  const { declarations } = await readContents(tree, ".");
  for (const addon of addons) {
    // What a template works out is no pin, and is refused for that.
    const own = movingParts(addon).filter(({ version }) => !version?.doubt);
    const pins = new Set(own.flatMap(pinsOf).map(spanKey));
    const versions = new Set(own.map(({ version }) => version?.value));
    const users = declarations.filter(
      (each) => versions.has(each.version?.value) && pinsOf(each).some((pin) => pins.has(spanKey(pin))),
    );
    // One cluster may have a pin for its bootstrap and another for its reconciler, so each counts by itself.
    const sharing = [...pins].map((pin) => {
      const ofPin = (each: Declared): boolean => pinsOf(each).some((span) => spanKey(span) === pin);
      const found = users.filter(ofPin);
      // An overlay that builds on its neighbour hides that the neighbour is an entry too.
      const neighbours = own.filter(({ entry }) => entry === scope && found.some((it) => isNeighbour(it.entry, entry)));
      return [
        ...new Set(
          [...found, ...own.filter((each) => ofPin(each) && (neighbours.includes(each) || found.length === 0))].map(
            clusterOf,
          ),
        ),
      ];
    });
    const clusters = sharing.find(({ length }) => length > 1);
    const isFleet = own.some((each) => each.isFleet);
    if (!clusters && !isFleet) continue;
    throw cannotMove(
      addon.name,
      addon.declarations[0],
      clusters ? `${listed(clusters)} share its pin` : "every cluster that the ApplicationSet selects shares its pin",
      "Give this cluster a pin of its own, with a patch or a variable.",
      "Or check each of them, and move them all at once with --shared.",
    );
  }
}

const isNeighbour = (a: string, b: string): boolean => a !== b && a !== "." && posix.dirname(a) === posix.dirname(b);
