// Follows an entry's objects as Flux and Argo CD would: each may apply a directory that holds more of them.
import { at, listAt, stringAt, textAt } from "../files/data.ts";
import type { Text } from "../files/text.ts";
import { isWithin } from "../files/tree.ts";
import { applicationsOf } from "./application-set.ts";
import { destinationOf, readApplication } from "./argo.ts";
import {
  applyKustomization,
  type Find,
  hasItsVariables,
  isHelmRelease,
  isKustomization,
  readHelmRelease,
} from "./flux.ts";
import {
  anchorOf,
  type Build,
  declaredAlone,
  nameOf,
  namespaceOf,
  type Resource,
  Resources,
  together,
} from "./objects.ts";
import type { Declaration, Reading } from "./reading.ts";

/** What holds for all that comes by one way. */
type Way = Pick<Declaration, "isReconciled" | "environment" | "isFleet"> & { doubt?: string };

interface Pending {
  resource: Resource;
  way: Way;
}

const either =
  (first: Resources, second: () => Resources): Find =>
  (...reference) => {
    const found = first.find(...reference);
    return found.length > 0 ? found : second().find(...reference);
  };

/** The objects that one entry comes to. Its HelmReleases are read last, since their sources may come from another. */
export class Reconciled {
  readonly resources = new Resources();
  private readonly pending: Pending[] = [];
  private readonly releases: Pending[] = [];
  private readonly followed = new Map<Text, Set<string>>();

  constructor(
    private readonly reading: Reading,
    seed: Build,
    /** The objects in the files below the entry, for a ConfigMap that nothing is seen to apply. */
    private readonly nearby: () => Resources,
  ) {
    // Once Flux runs, it applies its own entry, and with that Kustomization's patches and variables.
    const own = seed.resources.find((resource) => {
      const path = isKustomization(resource) && reading.tree.resolve(".", stringAt(resource.data, "spec", "path"));
      return path && nameOf(resource) === "flux-system" && isWithin(path, reading.entry);
    });
    const applied = own && applyKustomization(reading, own, either(new Resources(seed.resources), nearby));
    if (own) this.isNew(own, {});
    const isWhole = applied?.resources.some((each) => isKustomization(each) && nameOf(each) === "flux-system");
    this.add(applied && isWhole ? applied : together([seed, ...(applied ? [applied] : [])]), { doubt: applied?.doubt });
    this.followAll();
  }

  /** `elsewhere` holds the objects of the other entries. */
  readReleases(elsewhere: Resources): void {
    const find = either(this.resources, () => elsewhere);
    for (const { resource, way } of this.releases) {
      this.add(readHelmRelease(this.reading, resource, find), { ...way, isReconciled: true });
      this.followAll();
    }
  }

  private add({ resources, declarations }: Build, way: Way): void {
    const { doubt, ...marks } = way;
    for (const each of [...declarations, ...resources.flatMap(declaredAlone)]) {
      const version = doubt ? (each.version ?? each.anchor).doubted(doubt) : each.version;
      this.reading.declarations.push({ ...marks, ...each, version });
    }
    for (const resource of resources) {
      const { group, kind, data } = resource;
      this.resources.add(resource);
      if (isHelmRelease(resource) && this.isNew(resource, way)) this.releases.push({ resource, way });
      if ((isKustomization(resource) || group === "argoproj.io") && this.isNew(resource, way))
        this.pending.push({ resource, way });
      const templated = kind === "ResourceSet" && textAt(data, "spec", "resourcesTemplate");
      const kinds = kind === "ResourceSet" ? listAt(data, "spec", "resources").map((it) => stringAt(it, "kind")) : [];
      if (/HelmRelease|Kustomization/.test([templated ? templated.value : "", ...kinds].join()))
        this.reading.problem(anchorOf(resource), "a ResourceSet is a template, and no template is run");
    }
  }

  /** An app of apps usually holds itself. */
  private isNew(resource: Resource, { environment }: Way): boolean {
    const targets = [["path"], ["source", "path"], ["targetNamespace"], ["chart", "spec", "version"]].map((path) =>
      stringAt(at(resource.data, "spec"), ...path),
    );
    const cluster = resource.group === "argoproj.io" ? destinationOf(resource) : environment;
    const key = [nameOf(resource), namespaceOf(resource), cluster, ...targets].join("\n");
    const keys = this.followed.get(anchorOf(resource)) ?? new Set<string>();
    this.followed.set(anchorOf(resource), keys);
    return !keys.has(key) && Boolean(keys.add(key));
  }

  /** A Kustomization whose variables are not there yet waits, since another one may bring them. */
  private followAll(): void {
    while (this.pending.length > 0) {
      const waiting: Pending[] = [];
      for (let next = this.pending.shift(); next; next = this.pending.shift()) {
        if (hasItsVariables(next.resource, this.resources)) this.follow(next);
        else waiting.push(next);
      }
      const dependencies = waiting.flatMap(({ resource }) => listAt(resource.data, "spec", "dependsOn"));
      const needed = new Set(dependencies.map((dependency) => stringAt(dependency, "name")));
      const isNeeded = ({ resource }: Pending): number => Number(needed.has(nameOf(resource)));
      for (const next of waiting.sort((a, b) => isNeeded(b) - isNeeded(a))) this.follow(next);
    }
  }

  private follow({ resource, way }: Pending): void {
    const { reading } = this;
    const add = (build: Build & Way, more: Way): void =>
      this.add(build, { ...way, ...more, isReconciled: true, doubt: way.doubt ?? build.doubt });
    if (isKustomization(resource)) {
      const remote = stringAt(resource.data, "spec", "kubeConfig", "secretRef", "name");
      add(
        applyKustomization(reading, resource, either(this.resources, this.nearby)),
        remote ? { environment: remote } : {},
      );
      return;
    }
    const made = resource.kind === "Application" ? [{ application: resource }] : applicationsOf(reading, resource);
    for (const { application, clusters } of made) {
      const destination = destinationOf(application);
      const isFleet = destination === undefined && clusters !== undefined;
      for (const build of readApplication(reading, application))
        add(build, { environment: destination ?? clusters, isFleet });
    }
  }
}
