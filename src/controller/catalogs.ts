import { isDeepStrictEqual } from "node:util";
import { type CatalogLayer, type CatalogSource, layersOf, mergeCatalogs, openLayer } from "../catalog/open.ts";
import { chooseSources } from "../catalog/sources/choose.ts";
import { packageOf } from "../change/sharing.ts";
import { ignoring } from "../cluster/api-error.ts";
import { CATALOG } from "../cluster/types.ts";
import type { CatalogObject } from "../model/addon.ts";
import { BUNDLED } from "../model/catalog.ts";
import { digestOfData } from "../model/digest.ts";
import { messageOf } from "../model/errors.ts";
import { withInstances } from "../model/instances.ts";
import type { KubeObject } from "../model/object.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import { counted } from "../model/words.ts";
import { withPullSecret } from "../observe/catalog-sources.ts";
import { withConditions } from "../state/addon-objects.ts";
import { installedPackage, type Stored } from "../state/stored.ts";
import type { Context } from "./context.ts";
import { recordEvent } from "./telemetry/events.ts";

interface Polled {
  source: CatalogSource;
  /** The last copy that could be read. */
  good?: { catalog: CatalogLayer; digest: string };
  problem?: string;
}

/** The catalogs as one. */
export interface Offer extends OpenCatalog {
  /** Of the catalogs that each package comes from. */
  digests: Map<string, string>;
  /** Why a package may be missing. */
  outage?: string;
}

/** Polls the catalogs, keeps the last good copy of each, and says on the Catalog objects how they are. */
export class Catalogs {
  private polled?: Polled[];
  private isDefault = false;
  private changes = 0;
  private changesSeen = -1;

  constructor(private readonly context: Context) {}

  /** False from the change of a Catalog object until the poll that follows it has ended. */
  get areCurrent(): boolean {
    return this.changes === this.changesSeen;
  }

  outdate(): void {
    this.changes++;
  }

  async poll(): Promise<void> {
    const { cluster, settings, metrics } = this.context;
    const { changes } = this;
    await cluster.checkReady();
    await cluster.discovery({ refresh: true });
    const objects = await cluster.list(CATALOG);
    const declared = chooseSources(settings.catalogs, objects as CatalogObject[]);
    const sources = declared.map((source) => ({ ...source, fromCluster: !settings.catalogs }));
    const polled = await Promise.all((sources.length ? sources : [{ source: BUNDLED }]).map((each) => this.open(each)));
    const isDefault = !settings.catalogs && !objects.some(({ spec }) => spec.source === BUNDLED);
    [this.polled, this.isDefault, this.changesSeen] = [polled, isDefault, changes];
    metrics.catalogReady.reset();
    for (const each of polled) {
      const object = objects.find(({ metadata }) => metadata.name === each.source.name);
      if (object) await this.report(object, each);
    }
  }

  /** Undefined until the first poll has ended. */
  offer({ addons }: Stored): Offer | undefined {
    if (!this.polled) return undefined;
    // A catalog that was never read may hold any package, so none falls through to those behind it.
    const unread = this.polled.find(({ good }) => !good);
    const usable = this.polled.slice(0, unread && this.polled.indexOf(unread)).flatMap(({ good }) => good ?? []);
    const installed = [...addons.values()].flatMap(({ current }) => current ?? []);
    // A catalog that nobody asked for must not take over a namesake that came from another.
    const isNamesake = (name: string, origin: string): boolean =>
      this.isDefault &&
      origin === BUNDLED &&
      installed.some((each) => packageOf(each) === name && (each.origin ?? BUNDLED) !== BUNDLED);
    const outage =
      unread && `The catalog ${unread.source.name ?? "given by --catalog"} cannot be read: ${unread.problem}`;
    const specs = [...addons.values()].map((addon) => ({
      name: addon.name,
      wish: addon.wish,
      ...installedPackage(addon),
    }));
    const offer = withInstances(merged(usable, isNamesake), { addons: specs });
    const digests = new Map(offer.digests);
    for (const [name, of] of offer.instances ?? []) digests.set(name, offer.digests.get(of) ?? "");
    return { ...offer, digests, outage };
  }

  private async open(source: CatalogSource): Promise<Polled> {
    const { cluster, settings, log } = this.context;
    const before = this.polled?.find(
      ({ source: { name, source: address, publicKey } }) =>
        name === source.name && address === source.source && publicKey === source.publicKey,
    );
    const polled: Polled = { source, good: before?.good };
    try {
      let staleCopy: string | undefined;
      const warn = (message: string): void => {
        staleCopy = message;
      };
      const catalog = await openLayer(await withPullSecret(cluster, source), { ...settings.fetch, warn });
      polled.good = { catalog, digest: catalog.digest ?? catalog.contentDigest ?? digestOfData([...catalog.packages]) };
      polled.problem = staleCopy;
    } catch (error) {
      this.context.signal.throwIfAborted();
      polled.problem = `${polled.good ? "Using the last good copy: " : ""}${messageOf(error)}`;
    }
    const { problem, good } = polled;
    if (problem && problem !== before?.problem) log.warn({ catalog: source.name }, problem);
    if (good && good.digest !== before?.good?.digest)
      log.info(
        { catalog: source.name, digest: good.digest },
        `Read ${counted(good.catalog.packages.size, "package")}.`,
      );
    return polled;
  }

  private async report(object: KubeObject, { good, problem }: Polled): Promise<void> {
    const { cluster, metrics } = this.context;
    const { name, generation: observedGeneration } = object.metadata;
    metrics.catalogReady.set({ catalog: name }, Number(!problem));
    const packages = good?.catalog.packages.size;
    const reason = !problem ? "Read" : good ? "UsingLastGoodCopy" : "Unreadable";
    const message =
      problem ?? [counted(packages ?? 0, "package"), ...(good?.catalog.warnings ?? []).slice(0, 3)].join("; ");
    const before = object.status?.conditions ?? [];
    const conditions = withConditions(
      before,
      [{ type: "Ready", holds: !problem, reason, message }],
      observedGeneration,
    );
    const status = JSON.parse(JSON.stringify({ digest: good?.digest, packages, observedGeneration, conditions }));
    if (isDeepStrictEqual(status, object.status)) return;
    await cluster.replace({ ...object, status }, { subresource: "status", metadataOnly: true }).catch(ignoring(404));
    if (problem && before[0]?.reason !== reason) await recordEvent(this.context, object, "Warning", reason, problem);
  }
}

function merged(copies: NonNullable<Polled["good"]>[], isLeftOut: (name: string, origin: string) => boolean): Offer {
  const kept = <T>(entries: Map<string, T>, origin: string): Map<string, T> =>
    new Map([...entries].filter(([name]) => !isLeftOut(name, origin)));
  const layers = copies.map(({ catalog, digest }) => ({
    ...catalog,
    packages: kept(catalog.packages, catalog.origin),
    broken: kept(catalog.broken, catalog.origin),
    contentDigest: digest,
  }));
  const catalog = mergeCatalogs(layers);
  const digestOf = (name: string): string =>
    layersOf(name, layers)
      .map(({ contentDigest }) => contentDigest)
      .join();
  const names = [...catalog.packages.keys(), ...(catalog.broken?.keys() ?? [])];
  return { ...catalog, digests: new Map(names.map((name) => [name, digestOf(name)])) };
}
