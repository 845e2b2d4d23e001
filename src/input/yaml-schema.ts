import yaml from "js-yaml";

// kubectl reads YAML 1.1 without its dates and sexagesimals. js-yaml reads 1.2, so the scalars are defined here.
const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NULL = /^(~|null|Null|NULL|)$/;
const PLAIN_INTEGER = /^[1-9]\d*$/;
const INTEGER = /^[-+]?(0[xX][\da-fA-F]+|0[oO]?[0-7]+|0[bB][01]+|0|[1-9]\d*)$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const NUMBER_START = /^[-+.\d]/;

/** A number with the text that it was written as, for fields in which `1.30` must not become 1.3. */
export class WrittenNumber {
  constructor(
    readonly text: string,
    readonly value: number,
  ) {}

  // js-yaml turns a plain object that is used as a key into "[object Object]".
  get [Symbol.toStringTag](): string {
    return "WrittenNumber";
  }

  toString(): string {
    return String(this.value);
  }
}

function numberOf(text: string): number {
  if (PLAIN_INTEGER.test(text)) return Number(text);
  const digits = text.replaceAll("_", "");
  if (!INTEGER.test(digits)) return FLOAT.test(digits) ? Number(digits) : Number.NaN;
  const magnitude = Number(digits.replace(/^[-+]/, "").replace(/^0(?=\d)/, "0o"));
  return digits.startsWith("-") ? -magnitude : magnitude;
}

function scalar(tag: string, resolve: (text: string) => boolean, construct: (text: string) => unknown): yaml.Type {
  return new yaml.Type(`tag:yaml.org,2002:${tag}`, {
    kind: "scalar",
    resolve: (text: string | null) => resolve(text ?? ""),
    construct: (text: string | null) => construct(text ?? ""),
  });
}

const isNumber = (text: string): boolean => NUMBER_START.test(text) && Number.isFinite(numberOf(text));
const written = (text: string): WrittenNumber => new WrittenNumber(text, numberOf(text));
const anything = (): boolean => true;

export const KUBECTL_SCHEMA = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar(
      "null",
      (text) => NULL.test(text),
      () => null,
    ),
    scalar(
      "bool",
      (text) => text.length < 6 && (TRUE.test(text) || FALSE.test(text)),
      (text) => TRUE.test(text),
    ),
    scalar("float", isNumber, written),
    scalar("merge", (text) => text === "<<", String),
  ],
  explicit: [
    scalar("int", isNumber, written),
    scalar("timestamp", anything, String),
    scalar("value", anything, String),
    scalar("binary", anything, (text) => Buffer.from(text, "base64").toString()),
  ],
});

/** For writing: quotes every string that either kubectl or a YAML 1.2 reader would take for something else. */
export const WRITING_SCHEMA = yaml.DEFAULT_SCHEMA.extend({
  implicit: [scalar("kubectl-number", isNumber, written)],
});
