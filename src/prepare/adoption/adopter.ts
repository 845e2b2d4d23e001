import { isLoss } from "../../change/found-edits.ts";
import { splitValues } from "../../change/secret-fields.ts";
import { holdsOn } from "../../installers/helm/helm.ts";
import { releaseKey, secretsOf } from "../../installers/helm/records.ts";
import type { Maker } from "../../installers/installer.ts";
import { reconcilersOf } from "../../installers/installers.ts";
import type { Wish } from "../../model/addon.ts";
import { adoptedValuesOf, carrying, splitCarried } from "../../model/carried.ts";
import { findRelease } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { packageName } from "../../model/instances.ts";
import { type KubeObject, labelledFor } from "../../model/object.ts";
import { factsOf } from "../../model/package.ts";
import { choosePackaging, inPackaging } from "../../model/packaging.ts";
import { knownFacts, nearestPatch } from "../../model/series.ts";
import { gather } from "../../observe/live-objects.ts";
import { readValuesFrom } from "../../observe/values-from.ts";
import type { Declared } from "../../scan/installs.ts";
import { findAddons, type ScannedAddon } from "../../scan/scan.ts";
import { versionOfChart } from "../../scan/sightings.ts";
import { renderKeepingSecrets } from "../kept-secrets.ts";
import type { RenderedRevision } from "../renderer.ts";
import { asFound } from "./as-found.ts";
import { asPatches, type Carried, compareWithLive, isPassing } from "./carry.ts";
import {
  type AdopterTools,
  helmReleaseOf,
  isRunning,
  releaseNear,
  requestFor,
  type Subject,
  versionByLikeness,
} from "./running.ts";
import { isWithinValues, type SplitValues, specOver } from "./spec.ts";

/** How an add-on is taken over. */
export interface Adoption {
  /** The spec, with what was carried into it. */
  wish: Wish;
  /** For the plan, a line for each thing that was carried. */
  carried: string[];
  /** Absent: it is installed over whatever is there. */
  running?: {
    version: string;
    /** How it was seen to run. */
    found: string;
    /** Absent: the release is rendered as for any install. */
    revision?: RenderedRevision;
    /** Its spec asks for more than what runs. */
    differs?: boolean;
    /** Other add-ons that were found, and are no more than a Helm release of some of its objects, such as its CRDs. */
    absorbs?: string[];
  };
}

export function ownedElsewhere(addon: string, { name, wayOut, isCertain }: Maker): AddonctlError {
  return new AddonctlError("not-owned", `${addon} cannot be adopted, since it is managed by ${name}.`, {
    addons: [addon],
    remedies: [
      `${wayOut}${isCertain ? "" : "\n    Once that is done, adopt it with --released."}`,
      "Or leave it there, and give its Addon `managed: false`. It is still planned, as an external step.",
    ],
  });
}

/** Works out, by reading alone, what taking add-ons over means. */
export class Adopter {
  private scan: Promise<ScannedAddon[]> | undefined;

  /** `secretOf` names the Secret for an add-on's secret values. `scanned` spares a scan to whoever has made one. */
  constructor(
    private readonly tools: AdopterTools,
    private readonly declared: Declared[],
    private readonly secretOf = adoptedValuesOf,
    scanned?: ScannedAddon[],
  ) {
    this.scan = scanned && Promise.resolve(scanned);
  }

  /** Undefined if the add-on is not running, unless it is `planned` to be installed at that version. */
  async examine(name: string, wish: Wish, planned?: string): Promise<Adoption | undefined> {
    const { observed, renderer } = this.tools;
    const pkg = renderer.catalog.packages.get(name);
    if (!pkg) return undefined;
    // A step that has begun may have retired Helm's record, and has stored all that it found.
    const begun = observed.stored.addons.get(name)?.halfDone.find(({ adopted }) => adopted);
    if (begun) {
      const running = { version: begun.release.version, found: "an earlier run began to adopt it", revision: begun };
      return { wish: wish.carried ? wish : carrying(wish, splitCarried(begun.wish).carried), carried: [], running };
    }
    const { own } = splitCarried(wish);
    this.scan ??= findAddons(observed.cluster, renderer.catalog, this.declaredWithPackages());
    const scanned = (await this.scan).find((each) => each.name === name && !each.isOwn);
    const others = (await this.scan).filter(
      (each) => each.package === pkg.name && !this.declared.some((declared) => declared.name === each.name),
    );
    for (const other of scanned && name === pkg.name ? others : [])
      renderer.warnings.push(
        `${name} is the install in ${scanned?.wish.namespace}. Another runs in ${other.wish.namespace}: to adopt that too, write an Addon ${other.name} with package: ${name}.`,
      );
    this.refuseReconcilers(name, scanned?.maker ? [scanned.maker] : []);
    const ownSources = (await readValuesFrom(observed.cluster, name, own)).map(({ values }) => values);
    const subject = { name, pkg, own, ownSources, scanned };
    return scanned?.maker?.rewrites ? this.rewritten(subject, scanned) : this.inPlace(subject, planned);
  }

  private declaredWithPackages(): Declared[] {
    const { catalog } = this.tools.renderer;
    return this.declared.map((each) => ({ ...each, wish: { ...each.wish, package: packageName(catalog, each.name) } }));
  }

  private refuseReconcilers(name: string, makers: Maker[]): void {
    const owner = makers.find(({ wayOut, isCertain }) => wayOut && (isCertain || !this.tools.options.released));
    if (owner) throw ownedElsewhere(name, owner);
  }

  /** Only its settings can be carried, since its objects are made anew. */
  private rewritten(
    subject: Subject,
    { version, wish: { namespace, channel, values = {} }, evidence }: ScannedAddon,
  ): Adoption {
    const isListed = version !== undefined && this.tools.renderer.has(subject.name, version);
    const adoption = this.specFor(subject, { namespace, channel }, splitValues(values, []));
    return { ...adoption, running: isListed ? { version, found: evidence[0] ?? "" } : undefined };
  }

  private async inPlace(subject: Subject, planned: string | undefined): Promise<Adoption | undefined> {
    const { name, pkg, own, ownSources, scanned } = subject;
    const { observed, renderer, live, options } = this.tools;
    const helm = await helmReleaseOf(this.tools, subject, planned);
    const likely = releaseNear(pkg, scanned?.version ?? planned, own);
    if (!likely) return undefined;
    const packaging = choosePackaging(likely, { wanted: own.packaging, fromHelm: helm !== undefined });
    const isElsewhere = scanned?.wish.namespace !== (likely.namespace ?? pkg.namespace ?? name);
    const place: Wish = {
      namespace: helm?.namespace ?? (isElsewhere ? scanned?.wish.namespace : undefined),
      releaseName: helm?.name,
      packaging: packaging === "chart" ? packaging : undefined,
      channel: scanned?.wish.channel,
    };
    const values = splitValues(helm?.values ?? {}, helm ? secretsOf(helm) : []);
    const { wish } = this.specFor(subject, place, values);
    const objectsAt = async (version: string): Promise<KubeObject[]> =>
      (await renderer.trial().render(requestFor(observed, name, version, wish))).objects;

    let version = scanned?.version ?? (helm && versionOfChart(pkg, helm.chart));
    if (!version) {
      const objects = await objectsAt(likely.version);
      await this.refuseReconcilersOf(name, objects);
      if (!scanned && !(await isRunning(objects, live)))
        return planned ? this.overLeftovers(subject, planned) : undefined;
      const orNone = (each: string): Promise<KubeObject[] | undefined> => objectsAt(each).catch(() => undefined);
      version = await versionByLikeness(pkg, { version: likely.version, objects }, live, orNone);
    }
    const packaged = inPackaging(pkg, packaging);
    const renderable = { ...packaged, releases: packaged.releases.filter(({ manifests }) => manifests) };
    const release =
      version &&
      (findRelease(renderable, version) ??
        nearestPatch(renderable.releases, version) ??
        (helm && releaseNear(renderable, version, own)));
    if (!version || !release) {
      if (options.overwrite) return planned ? this.specFor(subject, place, values) : undefined;
      throw unknownVersion(name, version);
    }

    const request = {
      ...requestFor(observed, name, release.version, wish),
      isUpgrade: (helm?.revision ?? 1) > 1,
      helmRevision: helm?.revision,
    };
    const bare = {
      ...subject,
      own: { ...own, values: undefined, valuesFrom: undefined, patches: undefined },
      ownSources: [],
    };
    const found = this.specFor(bare, place, values, undefined, `${name}-as-found`).wish;
    const hasOwnSettings =
      Boolean(own.patches?.length) || !isWithinValues([...ownSources, own.values ?? {}], helm?.values ?? {});
    const install = { version, request, found, hasOwnSettings, helm, workloads: scanned?.workloads ?? [] };
    const result = await asFound(install, { observed, renderer, live, overwrite: options.overwrite });
    renderer.pendingValues.delete(`${name}-as-found`);
    await this.refuseReconcilersOf(name, result.revision.objects);
    const adoption = this.specFor(subject, place, values, result.carried);
    const { sourceDigest, inputDigest } = await renderer.load({
      ...request,
      wish: adoption.wish,
      before: result.revision,
    });
    const revision = {
      ...result.revision,
      release: factsOf(knownFacts(pkg, version).facts),
      // With other digests than its spec's, it counts as yet to be brought into line.
      ...(result.differs
        ? { wish: { ...adoption.wish, values: found.values, patches: result.carried.patches }, inputDigest: "" }
        : { wish: adoption.wish, inputDigest }),
      sourceDigest,
    };
    const seen = helm
      ? `the Helm release ${releaseKey(helm)} runs it`
      : (scanned?.evidence[0] ?? "its objects are in the cluster");
    const absorbs = await this.absorbedBy(name, result.revision.objects);
    return { ...adoption, running: { version, found: seen, revision, differs: result.differs, absorbs } };
  }

  /** Their Helm records are retired with the add-on's own. */
  private async absorbedBy(addon: string, objects: KubeObject[]): Promise<string[]> {
    const others = ((await this.scan) ?? []).filter(({ name, workloads }) => name !== addon && !workloads?.length);
    return gather(others, async ({ name, helm }) => {
      if (!helm?.objects.some((its) => objects.some(({ metadata }) => metadata.name === its.name))) return [];
      const holding = { addon, namespace: helm.namespace, objects, live: [] };
      const holds = await holdsOn(this.tools.observed.cluster, holding);
      return holds.some(({ release, others }) => release.name === helm.name && others.length === 0) ? [name] : [];
    });
  }

  private async refuseReconcilersOf(addon: string, objects: KubeObject[]): Promise<void> {
    const { observed, live } = this.tools;
    const existing = await gather(objects, async (object) => [(await live.metadata(object)) ?? []].flat());
    const others = existing.filter((object) => !labelledFor(object) && object.kind !== "Namespace");
    const namespace = objects.find(({ metadata }) => metadata.namespace)?.metadata.namespace ?? "default";
    this.refuseReconcilers(addon, await reconcilersOf(observed.cluster, { addon, namespace, objects, live: others }));
  }

  private specFor(
    subject: Subject,
    place: Wish,
    values: SplitValues,
    carried?: Carried,
    secretName = this.secretOf(subject.name),
  ): Adoption {
    const { secret, ...adoption } = specOver(subject, { place, values, carried }, secretName);
    if (secret) this.tools.renderer.pendingValues.set(secretName, secret);
    return adoption;
  }

  /** An install that takes over what is left of an earlier one, or what was made for it beforehand. */
  private async overLeftovers(subject: Subject, version: string): Promise<Adoption> {
    const { observed, renderer, live, options } = this.tools;
    if (options.overwrite) return this.specFor(subject, {}, [undefined, undefined]);
    const rendered = await renderKeepingSecrets(
      renderer.trial(),
      observed,
      requestFor(observed, subject.name, version, subject.own),
    );
    const compared = (await compareWithLive(rendered.objects, live)).map((each) => ({
      ...each,
      edits: each.edits.filter((edit) => !isPassing(each, edit, version) && isLoss(edit)),
    }));
    return this.specFor(subject, {}, [undefined, undefined], asPatches(compared, rendered));
  }
}

function unknownVersion(addon: string, version: string | undefined): AddonctlError {
  const problem = version
    ? `${addon} runs at ${version}, and the catalog has no manifests of that series to compare it with.`
    : `${addon} is running, and its images are those of no release in the catalog.`;
  return new AddonctlError("refused", `${problem} So it cannot be adopted as it is.`, {
    addons: [addon],
    remedies: [
      "Add the release that it runs in a --catalog of your own, with extends: true.",
      "Or let a release replace what runs, with no upgrade rule checked and no edit kept: --overwrite.",
    ],
  });
}
