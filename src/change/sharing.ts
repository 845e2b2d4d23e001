import { byKey, type KubeObject, keyOf } from "../model/object.ts";
import type { Hook } from "../model/rendering.ts";
import { compareVersions } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import { isNamespace } from "./kinds.ts";

/** One release of an add-on, stored or only rendered. */
export interface Instance {
  addon: string;
  package?: string;
  release: { version: string };
  objects: KubeObject[];
  hooks: Hook[];
}

export const packageOf = (instance: Pick<Instance, "addon" | "package">): string => instance.package ?? instance.addon;

/** The newest version leads, and among equals the first name. */
const byRank = (a: Instance, b: Instance): number =>
  compareVersions(a.release.version, b.release.version) || compareText(b.addon, a.addon);

/**
 * What one release has in common with the other instances of its package. An object that several render follows the
 * newest, and stays until the last one goes. It rests on the revisions alone, so the order of the steps does not matter.
 * Any add-ons may share a Namespace, which has its own rules.
 */
export class Sharing<Other extends Instance = Instance> {
  /** The releases of the other instances, the newest last. */
  readonly siblings: Other[];
  private readonly held = new Map<string, KubeObject>();
  private readonly leading = new Map<string, KubeObject>();

  constructor(own: Instance, all: Other[]) {
    this.siblings = all.filter((each) => each.addon !== own.addon && packageOf(each) === packageOf(own)).sort(byRank);
    const rendered = byKey(this.siblings.length > 0 ? own.objects : []);
    for (const sibling of this.siblings) {
      for (const { object } of sibling.hooks) this.held.set(keyOf(object), object);
      for (const [key, object] of byKey(sibling.objects.filter((each) => !isNamespace(each)))) {
        this.held.set(key, object);
        if (!rendered.has(key) || byRank(sibling, own) > 0) this.leading.set(key, object);
      }
    }
  }

  /** Another instance's manifest of an object or a hook, if one has it. */
  readonly sharedAs = (object: KubeObject): KubeObject | undefined => this.held.get(keyOf(object));

  /** The manifest that an object follows, if that is another instance's. */
  readonly follows = (object: KubeObject): KubeObject | undefined => this.leading.get(keyOf(object));

  /** Those among some objects that follow no other instance. */
  led(objects: KubeObject[]): KubeObject[] {
    return objects.filter((object) => !this.follows(object));
  }
}
