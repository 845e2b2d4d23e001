// Whether the work tree is a valid move from an earlier commit.
import { formatPlace, type Place } from "../model/errors.ts";
import { type Finding, openBlockers, withAccepted } from "../model/finding.ts";
import { withInstances } from "../model/instances.ts";
import { chartVersionOf, type Release } from "../model/package.ts";
import type { AddonStep, Step } from "../model/plan.ts";
import { knownFacts } from "../model/series.ts";
import type { ClusterState } from "../model/state.ts";
import { changesBetween } from "../model/upstream-changes.ts";
import { compareVersions, hasUpperBound, minorNumber, minorOf, seriesOf } from "../model/version.ts";
import { whyUnknown } from "../plan/compatibility.ts";
import { type Repository, type RepositoryAddon, refuseSeveralClusters } from "./addons.ts";
import { atLeast, type Breach, badHop, breachesOf, isKnownAt, safeReleases, unknownPartners } from "./moves.ts";
import { removedApis } from "./removed-apis.ts";
import { apisFromElsewhere, shownVersion, stateOf, unreadableIn } from "./snapshot.ts";

export interface CheckOptions {
  kubernetes: string;
  /** The add-ons also have to be ready for this minor. */
  toKubernetes?: string;
  allowDowngrade?: boolean;
  allowUnsupported?: string[];
  accept?: string[];
}

/** One add-on that the change moves, adds or removes. */
export interface Changed extends Pick<AddonStep, "addon" | "chartVersion" | "changes" | "notes" | "irreversible"> {
  action: "install" | "upgrade" | "downgrade" | "reconfigure" | "remove";
  from?: string;
  to?: string;
  place: Place;
}

export interface CheckResult {
  verdict: "valid" | "invalid" | "unknown";
  kubernetes: string;
  toKubernetes?: string;
  moves: Changed[];
  findings: Finding[];
}

const UNKNOWN = new Set(["unknown", "not-checked"]);

interface Pair {
  was?: RepositoryAddon;
  now?: RepositoryAddon;
}

export async function check(base: Repository, work: Repository, options: CheckOptions): Promise<CheckResult> {
  refuseSeveralClusters(work);
  const pairs = paired(base.addons, work.addons);
  const changed = pairs.filter(({ was, now }) => pinOf(was) !== pinOf(now));
  const judge = new Judge(base, work, pairs, options);
  const moves = changed.flatMap(moveOf);
  const findings = withAccepted(
    [
      ...changed.flatMap((pair) => judge.ofMove(pair)),
      ...judge.ofBreaches(),
      ...judge.ofTheRest(new Set(changed.map(({ now }) => now))),
      ...(await judge.ofApis(moves)),
    ],
    options.accept,
  ).sort((a, b) => Number(a.severity === "warning") - Number(b.severity === "warning"));
  const open = openBlockers({ findings });
  const verdict = open.some(({ code }) => !UNKNOWN.has(code)) ? "invalid" : open.length > 0 ? "unknown" : "valid";
  return { verdict, kubernetes: options.kubernetes, toKubernetes: options.toKubernetes, moves, findings };
}

const pinOf = (addon: RepositoryAddon | undefined): string | undefined =>
  addon &&
  JSON.stringify([
    addon.version,
    addon.chartVersion ?? addon.declarations[0].version?.value,
    addon.declarations[0].digest?.value,
    addon.declarations[0].version?.doubt,
  ]);

/** A release that was renamed, or moved to another file or form, is still the same add-on. */
function paired(before: RepositoryAddon[], after: RepositoryAddon[]): Pair[] {
  const left = new Set(before);
  const pairs: Pair[] = after.map((now) => ({ now }));
  const release = ({ declarations: [{ name, namespace }] }: RepositoryAddon): string => `${namespace}/${name}`;
  for (const key of [release, ({ name }: RepositoryAddon) => name, ({ pkg }: RepositoryAddon) => pkg?.name]) {
    for (const pair of pairs) {
      const { now } = pair;
      pair.was ??= [...left].find(
        (was) => now && was.pkg === now.pkg && key(was) !== undefined && key(was) === key(now),
      );
      if (pair.was) left.delete(pair.was);
    }
  }
  return [...pairs, ...[...left].map((was) => ({ was }))];
}

/** Within a series the charts say more, since one that is not listed has no known patch. */
function orderOf(was: RepositoryAddon, now: RepositoryAddon, from: string, to: string): number {
  const isByChart = seriesOf(from) === seriesOf(to) && [from, to].includes(seriesOf(to) ?? "");
  return isByChart ? compareVersions(now.chartVersion ?? to, was.chartVersion ?? from) : compareVersions(to, from);
}

function moveOf({ was, now }: Pair): Changed[] {
  const addon = now ?? was;
  if (!addon) return [];
  const written = (each?: RepositoryAddon): string | undefined =>
    each?.pkg ? each.version : each?.declarations[0].version?.certain;
  const [from, to] = [written(was), written(now)];
  const order = was && now && from && to ? orderOf(was, now, from, to) : 1;
  const action = !now ? "remove" : !was ? "install" : order > 0 ? "upgrade" : order < 0 ? "downgrade" : "reconfigure";
  const changes =
    addon.pkg && from && to ? changesBetween(addon.pkg, (was && atLeast(was)) ?? from, atLeast(addon) ?? to) : [];
  const { notes, irreversible } =
    to && order > 0 ? knownFacts(addon.pkg, to).facts : { notes: undefined, irreversible: undefined };
  const move = { addon: addon.name, action, from, to, chartVersion: now?.chartVersion, notes, irreversible } as const;
  return [{ ...move, ...(changes.length > 0 && { changes }), place: addon.place }];
}

function unconfirmed({ name, pkg, version, place }: RepositoryAddon): Finding[] {
  if (!version || hasUpperBound(knownFacts(pkg, version).facts.kubernetes)) return [];
  const message = `${name} ${shownVersion(version)} states no highest Kubernetes version, so its support is unconfirmed.`;
  return [{ code: "unconfirmed", severity: "warning", subject: name, message, remedies: [], place }];
}

class Judge {
  private readonly before: ClusterState;
  private readonly after: ClusterState;
  private readonly excused: Set<string>;
  private readonly accepted: string[];

  constructor(
    private readonly base: Repository,
    private readonly work: Repository,
    private readonly pairs: Pair[],
    private readonly options: CheckOptions,
  ) {
    this.before = stateOf(base, options.kubernetes);
    const after = stateOf(work, options.kubernetes);
    // Objects that were applied already show that their API is served. New ones, or a provider that has left, do not.
    this.after = { ...after, apis: apisFromElsewhere(base, work.addons) };
    this.accepted = options.allowUnsupported ?? [];
    this.excused = new Set(breachesOf(work.catalog, this.before).map(({ key }) => key));
  }

  ofMove({ was, now }: Pair): Finding[] {
    if (!now) return [];
    const { catalog } = this.work;
    const { name, pkg, version } = now;
    const state = this.after.addons.find((each) => each.name === name);
    if (!state || !pkg || !version || !isKnownAt(catalog, state)) return this.unknown(now, this.whyUnknown(now), true);
    const { allowDowngrade } = this.options;
    const isInSeries =
      was?.version &&
      seriesOf(was.version) === seriesOf(version) &&
      [was.version, version].includes(seriesOf(version) ?? "");
    const isBack = isInSeries && !allowDowngrade && orderOf(was, now, was.version ?? "", version) < 0;
    const hop = isBack
      ? { code: "downgrade", message: `${name} goes back from the chart ${was.chartVersion} to ${now.chartVersion}` }
      : badHop(catalog, pkg, was && !isInSeries ? atLeast(was) : undefined, version, allowDowngrade);
    const findings = hop ? [this.blocker(hop.code, now, hop.message, [name])] : [];
    // --allow-unsupported would also waive the range of the version that it moves to.
    const flag = `--accept unknown:${name}`;
    if (was && !was.version)
      findings.push(...this.unknown(now, `what it moves from is not known: ${was.doubt}`, true, flag));
    for (const other of unknownPartners(catalog, this.after, state).filter((each) => !this.accepted.includes(each)))
      findings.push(...this.unknown(now, `it has to fit ${other}, whose version is not known`, true, flag));
    return [...findings, ...unconfirmed(now)];
  }

  ofBreaches(): Finding[] {
    const { catalog, addons } = this.work;
    const { toKubernetes } = this.options;
    const breaches = breachesOf(catalog, this.after, this.accepted);
    const findingOf = ({ code, message, addons: names }: Breach, isNew: boolean, state = this.after): Finding[] => {
      const involved = addons.filter(({ name }) => names.includes(name));
      const moved = involved.find((addon) =>
        this.pairs.some(({ was, now }) => now === addon && pinOf(was) !== pinOf(now)),
      );
      const subject = moved ?? involved.find(({ name }) => name === names[0]);
      if (!subject) return [];
      if (isNew) return [this.blocker(code, subject, message, [...new Set([subject.name, ...names])], state)];
      const remedies = ["It was so before this change. addonctl plan --repo shows the way out."];
      return [
        { code, severity: "warning", subject: subject.name, message: `${message}.`, remedies, place: subject.place },
      ];
    };
    const isFollower = (name = ""): boolean => addons.some((each) => each.name === name && each.pkg?.followsKubernetes);
    const next = toKubernetes === undefined ? undefined : { ...this.after, kubernetes: toKubernetes };
    const ahead = (next ? breachesOf(catalog, next, this.accepted) : [])
      .filter(({ code, addons: [name] }) => code !== "kubernetes-range" || !isFollower(name))
      .filter(({ key }) => !breaches.some((breach) => breach.key === key))
      .map((breach) => ({
        ...breach,
        message: breach.message.replace("the cluster is on", "the cluster is to go to"),
      }));
    return [
      ...breaches.flatMap((breach) => findingOf(breach, next !== undefined || !this.excused.has(breach.key))),
      ...ahead.flatMap((breach) => findingOf(breach, true, next)),
    ];
  }

  /** What the change leaves alone matters only if Kubernetes is to move. A file that it touches may hide any move. */
  ofTheRest(changed: Set<RepositoryAddon | undefined>): Finding[] {
    const isStrict = this.options.toKubernetes !== undefined;
    const { addons, catalog, problems } = this.work;
    const unknown = addons.filter(
      (addon) =>
        !changed.has(addon) && !this.after.addons.some((each) => each.name === addon.name && isKnownAt(catalog, each)),
    );
    const wasUnreadable = new Set(unreadableIn(this.base).map(({ file }) => file));
    const unreadable = (repository: Repository, when: string): Finding[] =>
      unreadableIn(repository).flatMap(({ name, file }): Finding[] => {
        const own = repository.problems.filter(({ place, hides }) => hides && place.file === file);
        const blocks = isStrict || !wasUnreadable.has(file) || this.differs(file);
        const remedies = [
          `Correct it, or check what it declares yourself and accept that: --allow-unsupported ${name}`,
        ];
        if (this.accepted.includes(name)) return [];
        return own.map(({ place, reason }) => ({
          code: "not-checked",
          severity: blocks ? "blocker" : "warning",
          subject: name,
          message: `${when}: ${reason}.`,
          remedies,
          place,
        }));
      });
    // An add-on that seems new may have stood in a file that could not be read.
    const seemsNew = this.pairs.some(({ was, now }) => !was && now?.pkg);
    const hidden = unreadable(this.base, "It could not be read before this change").filter(
      ({ place }) => seemsNew && !problems.some((each) => each.place.file === place?.file),
    );
    return [
      ...unknown.flatMap((addon) => this.unknown(addon, this.whyUnknown(addon), isStrict)),
      ...addons.flatMap((addon) =>
        isStrict && !changed.has(addon) && !unknown.includes(addon) ? unconfirmed(addon) : [],
      ),
      ...unreadable(this.work, "It cannot be read, so it may hide an add-on"),
      ...hidden,
      ...problems.flatMap(({ place, reason, hides }): Finding[] =>
        hides
          ? []
          : [
              {
                code: "not-checked",
                severity: "warning",
                subject: place.file,
                message: `It cannot be read: ${reason}.`,
                remedies: [],
                place,
              },
            ],
      ),
    ];
  }

  async ofApis(moves: Changed[]): Promise<Finding[]> {
    const { kubernetes, toKubernetes } = this.options;
    const steps = moves.flatMap(({ addon, from, to }): Step[] =>
      from && to ? [{ id: addon, action: "upgrade", addon, from, to, after: [], reason: "" }] : [],
    );
    if (toKubernetes && minorNumber(toKubernetes) > minorNumber(kubernetes))
      steps.push({
        id: "kubernetes",
        action: "kubernetes",
        from: minorOf(kubernetes),
        to: minorOf(toKubernetes),
        after: [],
        reason: "",
      });
    const addons = this.after.addons.map((each) => ({
      ...each,
      version: moves.find(({ addon }) => addon === each.name)?.from ?? each.version,
    }));
    const catalog = withInstances(this.work.catalog, this.after);
    const findings = await removedApis(this.work, catalog, { ...this.after, addons }, steps);
    return findings.map(({ step: _, ...finding }): Finding => {
      const addon = this.work.addons.find(({ name }) => name === finding.addons?.[0]);
      const serves = (release: Release): boolean =>
        (release.provides ?? []).some((api) => finding.message.includes(`written as ${api.replace(/\/[^/]*$/, "")},`));
      const remedies = [...finding.remedies, ...(addon ? this.passing(addon, this.after, serves) : [])];
      return { ...finding, remedies, ...(this.isWrittenNow(finding.place) && { severity: "blocker" }) };
    });
  }

  /** Whether the change has added a line. */
  private isWrittenNow(place: Place | undefined): boolean {
    if (!place?.line || !this.differs(place.file)) return false;
    const linesIn = ({ tree }: Repository): string[] =>
      tree.resolve(".", place.file)
        ? String(tree.bytes(place.file))
            .split("\n")
            .map((line) => line.trim())
        : [];
    const [before, after] = [linesIn(this.base), linesIn(this.work)];
    const count = (lines: string[]): number => lines.filter((line) => line === after[(place.line ?? 0) - 1]).length;
    return count(after) > count(before) || before.length === 0;
  }

  private differs(file: string): boolean {
    return this.work.tree.differsFrom(this.base.tree, file);
  }

  private whyUnknown({ name, doubt }: RepositoryAddon): string {
    const state = this.after.addons.find((each) => each.name === name) ?? { name };
    const reason = whyUnknown(withInstances(this.work.catalog, this.after), { ...state, found: undefined });
    return doubt ?? reason.replace(/\. Did you mean.*/, "");
  }

  private unknown(
    { name, place }: RepositoryAddon,
    reason: string,
    blocks: boolean,
    flag = `--allow-unsupported ${name}`,
  ): Finding[] {
    if (this.accepted.includes(name)) return [];
    const remedies = blocks ? [`Check it yourself, and accept it: ${flag}`] : [];
    const message = `${name} cannot be checked: ${reason}.`;
    return [{ code: "unknown", severity: blocks ? "blocker" : "warning", subject: name, message, remedies, place }];
  }

  private blocker(
    code: string,
    addon: RepositoryAddon,
    message: string,
    movable: string[],
    state = this.after,
  ): Finding {
    const involved = movable.flatMap((name) => this.work.addons.filter((each) => each.name === name));
    const remedies = [
      ...involved.flatMap((each) => this.passing(each, state)),
      ...(code === "downgrade" ? ["If that is meant, add --allow-downgrade."] : []),
    ];
    if (remedies.length === 0)
      remedies.push("No single version would pass. addonctl plan --repo shows whether a route exists.");
    return {
      code,
      severity: "blocker",
      subject: addon.name,
      message: `${message.replace(/\.$/, "")}.`,
      remedies,
      place: addon.place,
    };
  }

  /** The newest release that passes in its place, and goes no further than the change meant to. */
  private passing(addon: RepositoryAddon, state: ClusterState, fits = (_: Release): boolean => true): string[] {
    const { name, pkg, version = "", numbering, place } = addon;
    const { was } = this.pairs.find(({ now }) => now === addon) ?? {};
    const from = was && atLeast(was);
    if (!pkg) return [];
    const excused = this.options.toKubernetes ? new Set<string>() : this.excused;
    const safeOn = (each: ClusterState): Release[] =>
      safeReleases(this.work.catalog, each, { name, pkg, from }, excused, this.accepted);
    const now = safeOn(this.after);
    const safe = (state === this.after ? now : safeOn(state).filter((each) => now.includes(each))).filter(
      (release) =>
        release.version !== version &&
        fits(release) &&
        (numbering !== "chart" || !addon.chartVersion || chartVersionOf(release)),
    );
    const best =
      safe.findLast((release) => compareVersions(release.version, version) < 0 && release.version !== from) ??
      safe.at(-1);
    if (!best) return [];
    const chart = numbering === "chart" && chartVersionOf(best);
    const what = `${name} ${best.version}${chart ? ` (chart ${chart})` : ""}`;
    return [`${what}${best.version === was?.version ? ", as it was," : ""} would pass, at ${formatPlace(place)}.`];
  }
}
