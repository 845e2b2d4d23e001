// Chart.lock and helmfile.lock, which share a format.
import { posix } from "node:path";
import { digestOf } from "../../model/digest.ts";
import { rangeOfConstraint, sameVersion, satisfies } from "../../model/version.ts";
import { at, type Data, isFields, listAt, stringAt, textAt } from "../files/data.ts";
import { Text } from "../files/text.ts";
import type { Declaration, Reading } from "./reading.ts";

export const isExact = (version: string): boolean => /^v?\d+\.\d+\.\d+([-+_][\w.+-]*)?$/.test(version);

export class Lock {
  private readonly unused: Set<Data>;

  private constructor(
    private readonly file: string,
    private readonly data: Data,
  ) {
    this.unused = new Set(listAt(data, "dependencies"));
  }

  static at(reading: Reading, directory: string, name: string): Lock | undefined {
    const file = reading.tree.resolve(directory, name);
    return file === undefined ? undefined : new Lock(file, reading.yaml(file)?.[0]);
  }

  /** What the lock adds to a declaration. It decides where the declaration gives a range. */
  of(chart: string | undefined, wanted: Text | undefined): Partial<Declaration> {
    const entries = listAt(this.data, "dependencies").filter((entry) => stringAt(entry, "name") === chart);
    if (entries.length === 0 || wanted?.doubt) return {};
    const fitting = entries.filter((entry) => {
      const version = stringAt(entry, "version") ?? "";
      return !wanted || sameVersion(version, wanted.value) || satisfies(version, rangeOfConstraint(wanted.value));
    });
    const entry = fitting.find((each) => this.unused.has(each)) ?? fitting[0];
    this.unused.delete(entry);
    const locked = textAt(entry, "version");
    if (!locked) return { fixed: `${posix.basename(this.file)} is out of step with it, and has to be made anew first` };
    return wanted && isExact(wanted.value) ? { echoes: [locked] } : { version: locked };
  }

  /** Helm's sum of the wanted and the locked dependencies, by which it sees that a lock is out of date. */
  checksum(wanted: Data[]): Declaration["checksum"] {
    const written = textAt(this.data, "digest");
    const lists = [wanted, listAt(this.data, "dependencies")].map((list) => list.map(asInHelm));
    const json = JSON.stringify(lists).replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
    return written && { written, expected: digestOf(json) };
  }
}

function asInHelm(dependency: Data): unknown {
  const field = (name: string): unknown => {
    const value = plain(at(dependency, name));
    return value === "" || (Array.isArray(value) && value.length === 0) ? undefined : value;
  };
  return {
    name: field("name"),
    version: field("version"),
    repository: field("repository") ?? "",
    condition: field("condition"),
    tags: field("tags"),
    enabled: field("enabled") === "true" || undefined,
    "import-values": field("import-values"),
    alias: field("alias"),
  };
}

function plain(data: Data): unknown {
  if (data instanceof Text) return data.value;
  if (!isFields(data)) return data?.map(plain);
  return Object.fromEntries(
    Object.keys(data)
      .sort()
      .map((key) => [key, plain(data[key])]),
  );
}
