import { LIMITS } from "../../input/limits.ts";
import type { Values } from "../../model/fields.ts";
import { CLUSTER_FACTS, type ClusterFact } from "../../model/rendering.ts";
import { didYouMean, listed } from "../../model/words.ts";
import { isPlainMap, type LeafPath, mapLeaves, withoutNulls } from "./merge.ts";

const OPENING = "${{";
const REFERENCE = /\$\{\{([^{}]*)\}\}/g;
const WHOLE_REFERENCE = new RegExp(`^${REFERENCE.source}$`);
const UNCLOSED = /\$\{\{(?![^{}]*\}\})\s*(values|addon|cluster)\./;

export interface Scope {
  /** May hold `Template`s. */
  values: Values;
  addon: { namespace: string; version: string };
  cluster: Partial<Record<ClusterFact, string>>;
}

/** A default value with references in it. A user's own text is never one, so it stays as it was written. */
export class Template {
  constructor(readonly text: string) {}
}

export class BadReference extends Error {
  /** Where it stands in the data that was given. */
  path: LeafPath = [];

  constructor(
    message: string,
    readonly remedies: string[],
    readonly code: "render-failed" | "limit-exceeded" = "render-failed",
  ) {
    super(message);
  }
}

export function withTemplates(defaults: Values): Values {
  return mapLeaves(defaults, (leaf) => (hasReference(leaf) ? new Template(leaf) : leaf));
}

export function referencesIn(text: string): string[] {
  return text.match(REFERENCE) ?? [];
}

/** What the references in a text name: `${{ values.image.tag }}` gives `["values", "image", "tag"]`. */
export function pathsNamedIn(text: string): string[][] {
  return [...text.matchAll(REFERENCE)].map(([, name = ""]) => name.trim().split("."));
}

/** The cluster facts that a file may refer to, found without parsing it. */
export function factsNamedIn(text: string | Buffer): ClusterFact[] {
  return CLUSTER_FACTS.filter((fact) => text.includes(`cluster.${fact}`));
}

const hasReference = (leaf: unknown): leaf is string => typeof leaf === "string" && leaf.includes(OPENING);

/** Replaces references inside parsed strings, so that no value can add a key or a document. */
export class Substitution {
  private readonly open = new Set<Template>();
  private inserted = 0;

  constructor(private readonly scope: Scope) {}

  values(): Values {
    return this.settle(this.scope.values);
  }

  /** `literal` holds references that are to stay as they are. */
  in<T>(data: T, literal?: ReadonlySet<string>): T {
    return mapLeaves(data, (leaf, path) => {
      try {
        return hasReference(leaf) ? this.fill(leaf, literal) : leaf;
      } catch (error) {
        if (error instanceof BadReference) error.path = path;
        throw error;
      }
    });
  }

  private fill(text: string, literal?: ReadonlySet<string>): unknown {
    if (UNCLOSED.test(text)) throw new BadReference(`a reference that begins with ${OPENING} has no end`, ["Add }}."]);
    const whole = WHOLE_REFERENCE.exec(text)?.[1];
    if (whole !== undefined && !literal?.has(text)) return this.valueOf(whole.trim());
    return text.replace(REFERENCE, (written, name: string) => {
      if (literal?.has(written)) return written;
      const value = this.valueOf(name.trim());
      if (typeof value !== "object") return String(value);
      throw new BadReference(`${name.trim()} is a ${Array.isArray(value) ? "list" : "map"}, and cannot stand in text`, [
        "Make the reference the whole scalar, or refer to a single item.",
      ]);
    });
  }

  private valueOf(name: string): unknown {
    const optional = CLUSTER_FACTS.find((fact) => name === `cluster.${fact}?`);
    if (optional) return this.scope.cluster[optional] ?? "";
    const parts = name.split(".");
    let value: unknown = this.scope;
    for (const [depth, part] of parts.entries()) {
      const children = childrenOf(value instanceof Template ? this.settle(value) : value);
      value = children.get(part);
      if (value === undefined || value === null) throw unknownReference(parts, depth, [...children.keys()]);
    }
    const settled = this.settle(value);
    this.count(JSON.stringify(settled).length);
    return isPlainMap(settled) ? withoutNulls(settled) : settled;
  }

  private settle<T>(data: T): T {
    return mapLeaves(data, (leaf) => {
      if (!(leaf instanceof Template)) return leaf;
      if (this.open.has(leaf) || this.open.size > LIMITS.nesting) {
        throw new BadReference(`the default value with ${listed(referencesIn(leaf.text))} leads back to itself`, [
          "Give one of the values on the way a value of its own.",
        ]);
      }
      this.open.add(leaf);
      const value = this.fill(leaf.text);
      this.open.delete(leaf);
      return value;
    });
  }

  /** Values that repeat each other grow as fast as YAML aliases do. */
  private count(length: number): void {
    this.inserted += length + 32;
    if (this.inserted <= LIMITS.fileBytes) return;
    const problem = `references expand to more than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`;
    throw new BadReference(problem, ["Look for values that repeat one another."], "limit-exceeded");
  }
}

function childrenOf(value: unknown): Map<string, unknown> {
  return new Map(Array.isArray(value) || isPlainMap(value) ? Object.entries(value) : []);
}

function unknownReference(parts: string[], depth: number, siblings: string[]): BadReference {
  const name = parts.join(".");
  const [root, part = ""] = [parts[0], parts[depth]];
  if (root === "cluster" && depth === 1 && CLUSTER_FACTS.some((fact) => fact === part)) {
    return new BadReference(`${name} is not known for this cluster`, [`Set it with --cluster ${part}=VALUE.`]);
  }
  const known = root === "cluster" ? [...CLUSTER_FACTS] : siblings.filter((sibling) => sibling !== part);
  const remedy =
    root === "values"
      ? `Set ${parts.slice(1).join(".")} in the Addon's values, or give it a default in the package.`
      : `Here a reference can name ${listed(known) || "nothing more"}.`;
  return new BadReference(`unknown reference ${OPENING} ${name} }}`, [...didYouMean(part, known), remedy]);
}
