import { isSecret } from "../../change/kinds.ts";
import { fieldsThatDiffer, replaceFields, textsAt, unionOf } from "../../change/secret-fields.ts";
import { contentsOf, MASK, redactor, rewriteError, SHORTEST_SECRET, WORD } from "../../change/secrets.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { Values } from "../../model/fields.ts";
import { groupKind, isCrd, isMap, type KubeObject, keyOf } from "../../model/object.ts";
import type { RenderContext, RenderedObjects } from "../../model/rendering.ts";
import type { FoundSecrets, SecretFields } from "../../model/secrets.ts";
import { type Decoys, decoysFor, hasSecrets } from "./decoys.ts";

/** Renders the release with other `valuesFrom`, and with decoys for the Secrets that it looks up. `unchecked` leaves a chart's schema out, which a decoy may not fit. */
export type Rerender = (valuesFrom: Values[], unchecked: boolean) => Promise<RenderedObjects>;

/** What Helm, kustomize and addonctl say of a failure, for when only the real values bring it about. */
const FAILURE_WORDS = `Helm cannot render execution error at template executing calling parse YAML on converting to JSON yaml
  line the patches of do not apply Addon values don t meet specifications schema s in following chart does match pattern
  must be is this text was ended by did finish ms`;

/** `app/templates/a.yaml:3:14` */
const PLACE = /(\.(?:ya?ml|tpl|txt|json)(?::\d+){1,2}|\bline \d+)/;

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
const objectsOf = ({ objects, hooks }: RenderedObjects): KubeObject[] => [
  ...objects,
  ...hooks.map(({ object }) => object),
];

/**
 * Finds where the secret values of a release go, by rendering it again with decoys in their place. What comes out
 * differently is secret, whichever functions it went through.
 */
export class SecretTrace {
  private readonly openWords: Set<string>;
  private readonly decoys: Decoys;
  private fields: Map<KubeObject, SecretFields> | undefined;

  /** `openTexts` is all that the release is rendered from, but for the secret values and the Secrets in `lookedUp`. */
  constructor(
    private readonly context: RenderContext,
    openTexts: string[],
    private readonly rerender: Rerender,
    lookedUp: KubeObject[],
  ) {
    const contents = lookedUp.flatMap(contentsOf);
    this.openWords = new Set(hasSecrets(context) || contents.length > 0 ? openTexts.flatMap(wordsOf) : []);
    this.decoys = decoysFor(context, (key) => wordsOf(key).every((word) => this.openWords.has(word)));
    this.decoys.secrets.push(...contents);
  }

  /** `twin` is a second render with the same values. What differs there was generated, like a password. */
  async compare(rendered: RenderedObjects, twin: RenderedObjects | undefined): Promise<void> {
    const { secrets, keys, valuesFrom } = this.decoys;
    const others = twin ? [twin] : [];
    if (secrets.length + keys.length > 0) {
      const attempt = (values: Values[]): Promise<RenderedObjects | undefined> =>
        this.rerender(values, true).catch(unlessABug);
      const other = (await attempt(valuesFrom)) ?? (await attempt(this.context.openValuesFrom ?? []));
      if (!other) return;
      others.push(other);
    }
    const objects = objectsOf(rendered);
    const counterparts = others.map((other) => counterpartsOf(objects, objectsOf(other)));
    // The last of them holds none of this render's secrets. CRDs are long, and their words are of no use here.
    const open = others
      .slice(-1)
      .flatMap(objectsOf)
      .filter((object) => !isCrd(object));
    for (const word of wordsOf(JSON.stringify(open).replace(/\\./g, " "))) this.openWords.add(word);
    this.fields = new Map();
    for (const [index, object] of objects.entries()) {
      // Nobody chose a random name, and messages would be of no use without it.
      const isRandom = twin !== undefined && counterparts[0]?.[index]?.metadata.name !== object.metadata.name;
      if (isRandom) for (const word of wordsOf(object.metadata.name)) this.openWords.add(word);
      const comparable = (other: KubeObject | undefined): KubeObject => {
        const { apiVersion, kind, metadata } = object;
        if (other) return isRandom ? { ...other, metadata: { ...other.metadata, name: metadata.name } } : other;
        const isOpen = (name = ""): boolean => wordsOf(name).every((word) => this.openWords.has(word));
        const [name = "", namespace] = [metadata.name, metadata.namespace].map((each) => (isOpen(each) ? each : ""));
        return { apiVersion, kind, metadata: { name, namespace } };
      };
      this.fields.set(object, unionOf(counterparts.map((each) => fieldsThatDiffer(object, comparable(each[index])))));
    }
  }

  /** To ask once the objects are final. */
  found(): FoundSecrets {
    if (!this.fields) return { secrets: [...new Set([...this.decoys.secrets, ...this.decoys.keys])] };
    const secretFields: Record<string, SecretFields> = {};
    const texts: string[] = [];
    for (const [object, fields] of this.fields) {
      if (Object.keys(fields).length === 0) continue;
      // Hooks for different events may share a name.
      secretFields[keyOf(object)] = unionOf([secretFields[keyOf(object)] ?? {}, fields]);
      texts.push(...textsAt(isSecret(object) ? { ...object, data: undefined } : object, fields));
      texts.push(...secretKeysOf(object, fields));
    }
    const isOwn = (word: string): boolean => !this.openWords.has(word);
    const made = texts.filter((text) => wordsOf(text).some(isOwn));
    const { secrets } = this.decoys;
    const words = [...secrets, ...made]
      .flatMap(wordsOf)
      .filter((word) => word.length >= SHORTEST_SECRET && isOwn(word));
    return { secrets: [...new Set([...secrets, ...made, ...words])], secretFields };
  }

  /** For an error that names places in the values, and quotes none. */
  withoutKeys<T>(error: T): T {
    const words = new Set(this.decoys.keys.flatMap(wordsOf).filter((word) => !this.openWords.has(word)));
    return rewriteError(error, (text) => text.replace(WORD, (word) => (words.has(word) ? MASK : word)));
  }

  /** Of a failed render's message, keeps the words that the release holds, or that it also fails with given the decoys. */
  async withoutSecrets(error: unknown): Promise<unknown> {
    if (this.decoys.secrets.length + this.decoys.keys.length === 0) return error;
    const failures = await Promise.all(
      [false, true].map((unchecked) =>
        this.rerender(this.decoys.valuesFrom, unchecked).then(
          () => [],
          (other) => [other.message, ...(other.remedies ?? [])],
        ),
      ),
    );
    const said = new Set(wordsOf([FAILURE_WORDS, ...failures.flat()].join(" ")));
    const shown = (word: string): string => (said.has(word) || this.openWords.has(word) ? word : MASK);
    const remedies = error instanceof AddonctlError ? [...error.remedies] : [];
    const given = redactor([{ objects: [], secrets: this.decoys.secrets, secretFields: {} }]);
    return rewriteError(error, (text) => {
      // Remedies are our own sentences, which name no value.
      if (remedies.includes(text)) return given.copies(text);
      const inPart = (part: string): string =>
        given
          .text(part)
          .split(MASK)
          .map((rest) => rest.replace(WORD, shown))
          .join(MASK)
          .replace(/\(hidden\)(?:[^\p{L}\p{N}\n]{0,3}\(hidden\))+/gu, MASK);
      return text
        .split(PLACE)
        .map((part, index) => (index % 2 ? part : inPart(part)))
        .join("");
    });
  }
}

function unlessABug(error: unknown): undefined {
  if (error instanceof AddonctlError) return undefined;
  throw error;
}

/** Each object's other self. Those whose names differ are paired by kind, in order. */
function counterpartsOf(objects: KubeObject[], others: KubeObject[]): (KubeObject | undefined)[] {
  const left = new Set(others);
  const take = (fits: (other: KubeObject) => boolean): KubeObject | undefined => {
    const other = [...left].find(fits);
    if (other) left.delete(other);
    return other;
  };
  const namesakes = objects.map((object) => take((other) => keyOf(other) === keyOf(object)));
  return objects.map((object, index) => namesakes[index] ?? take((other) => groupKind(other) === groupKind(object)));
}

/** The keys of the secret fields. Those that the release does not spell out came from the secret values. */
function secretKeysOf(object: KubeObject, fields: SecretFields): string[] {
  const keys: string[] = [];
  const inFields = (each: SecretFields): void => {
    for (const [part, below] of each === true ? [] : Object.entries(each)) {
      if (below === true && part.startsWith(".")) keys.push(part.slice(1));
      inFields(below);
    }
  };
  const inValue = (value: unknown): void => {
    if (isMap(value)) keys.push(...Object.keys(value));
    if (typeof value === "object" && value) Object.values(value).forEach(inValue);
  };
  inFields(fields);
  replaceFields(object, fields, inValue);
  return keys;
}
