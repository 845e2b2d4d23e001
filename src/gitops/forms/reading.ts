import { AddonctlError, messageOf, type Place } from "../../model/errors.ts";
import { at, type Data, stringAt, textAt } from "../files/data.ts";
import { Text } from "../files/text.ts";
import type { Tree } from "../files/tree.ts";
import { readYaml } from "../files/yaml.ts";

export type Source =
  /** `chart` is absent where its name cannot be worked out. */
  | { kind: "chart"; chart: string | undefined; address?: string }
  /** A chart whose files lie in the repository. */
  | { kind: "own-chart"; chart: string; appVersion?: string }
  /** Manifests from a URL, another Git repository or an OCI artifact. */
  | { kind: "remote"; address: string; path?: string }
  | { kind: "image"; repository: string }
  /** Something that goes by the add-on's own name and version. */
  | { kind: "named" | "eks"; addon: string | undefined };

/** One thing that a repository installs, before any catalog says what it is. */
export interface Declaration {
  /** What it is called where it is written: `HelmRelease`, `helm_release`, `dependency`, … */
  form: string;
  name: string;
  namespace?: string;
  source: Source;
  /** Stands in the declaration itself, wherever its version comes from. */
  anchor: Text;
  /** As it is written, which may be a range or a branch. Absent: none is given. */
  version?: Text;
  /** Further places that have to name the same version, such as a lock file. */
  echoes?: Text[];
  /** Of the chart's manifest in a registry. It counts for more than the tag. */
  digest?: Text;
  /** A lock file's sum of its versions, and what that should be. */
  checksum?: { written: Text; expected: string };
  /** Values that run another image than the chart's own. */
  imageTag?: Text;
  /** Why its version cannot be rewritten. */
  fixed?: string;
  /** What its author should know before changing it. */
  caution?: string;
  /** Flux or Argo CD keeps the cluster at it. */
  isReconciled?: boolean;
  /** A helmfile's environment, an Argo CD destination, or a file of Terraform variables. */
  environment?: string;
  /** It stands for any number of clusters. */
  isFleet?: boolean;
}

/** Something that could not be read. One that `hides` may hold add-ons. */
export interface Problem {
  place: Place;
  reason: string;
  hides: boolean;
}

/** What following one entry through the repository finds. */
export class Reading {
  readonly declarations: Declaration[] = [];
  readonly problems: Problem[] = [];
  /** The files that it has come by, which are then no entries of their own. */
  readonly reached = new Set<string>();
  /** Those of them that hold Kubernetes objects. */
  readonly manifests = new Set<string>();
  readonly templates = new Set<string>();
  /** The directories that Flux or Argo CD applies. */
  readonly applied = new Set<string>();

  constructor(
    readonly tree: Tree,
    readonly entry: string,
  ) {}

  problem(where: Text | Place, reason: string, hides = true): void {
    const place = "file" in where ? where : (where.place ?? { file: this.entry });
    this.problems.push({ place, reason, hides });
  }

  /** A file that cannot be read is named, and the reading goes on. */
  parsed<T>(file: string, way: string, parse: (text: Text) => T, hides = true): T | undefined {
    this.reached.add(file);
    return this.attempt({ file }, () => this.tree.parse(file, way, () => parse(this.tree.text(file))), hides);
  }

  attempt<T>(where: Text | Place, read: () => T, hides = true): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof AddonctlError || error instanceof RangeError)) throw error;
      const { line } = (error instanceof AddonctlError && error.place) || {};
      const reason = messageOf(error).replace(/^.*?: /, "");
      this.problem("file" in where ? { ...where, line } : where, reason, hides);
      return undefined;
    }
  }

  yaml(file: string, hides = true): Data[] | undefined {
    return this.parsed(file, "yaml", (text) => readYaml(text, file), hides);
  }

  /** What a path in a file leads to. If that is nothing, it says so. */
  follow(from: string, path: Text): string | undefined {
    const found = path.doubt ? undefined : this.tree.resolve(from, path.value);
    if (!found)
      this.problem(path, `${path.value} ${path.doubt ? `is not known: ${path.doubt}` : "is not in the repository"}`);
    return found;
  }
}

const IMAGES = [["image"], ["controller", "image"], ["global", "image"]];

/** The tag that a chart's values give its main image, as `TAG@sha256:` where they pin a digest beside it. */
export function imageTagIn(values: Data): Text | undefined {
  const image = IMAGES.map((path) => at(values, ...path)).find((each) => stringAt(each, "tag"));
  const tag = textAt(image, "tag");
  return tag && (stringAt(image, "digest") || stringAt(image, "sha")) ? Text.join([tag, Text.of("@sha256:")]) : tag;
}

/** `oci://host/charts/NAME:TAG@DIGEST`, `repo/NAME` or `NAME`, with a version that may itself be `TAG@DIGEST`. */
export function chartAt(
  reference: Text | undefined,
  version: Text | undefined,
  repository?: string,
): Pick<Declaration, "source" | "version" | "digest"> {
  const [name] = reference?.groups(/([^/:@]+)(?::[^/@]*)?(?:@[^/]*)?\/?$/) ?? [];
  const [tag] = reference?.groups(/:([^/@:]+)(?:@[^/]*)?$/).filter(({ value }) => !/^[0-9a-f]{64}$/.test(value)) ?? [];
  const [digest] = [version, reference].flatMap((text) => text?.groups(/(?:^|@)(sha256:[0-9a-f]{64})$/) ?? []);
  const path = reference?.value.replace(/(:[^/@:]*)?(@[^/]*)?$/, "");
  const address = repository ? `${repository.replace(/\/$/, "")}/${path}` : path;
  return {
    source: { kind: "chart", chart: reference?.value.endsWith("}}") ? reference.certain : name?.certain, address },
    version: version?.groups(/^(?!sha256:)([^@]+)/s)[0] ?? tag,
    digest,
  };
}
