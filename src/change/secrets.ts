import { AddonctlError } from "../model/errors.ts";
import { isCrd, isMap, type KubeObject, keyOf, labelledFor, type ObjectRef, refOf } from "../model/object.ts";
import type { SecretFields, SecretHolder } from "../model/secrets.ts";
import { isSecret } from "./kinds.ts";
import { type FieldPart, fieldsBelow, replaceFields, textsAt, textsIn, unionOf } from "./secret-fields.ts";

export const MASK = "(hidden)";
export const WORD = /[\p{L}\p{N}]+/gu;

/** Inside other text, anything shorter would mostly be there by chance. */
export const SHORTEST_SECRET = 4;
const SHORTEST_PIECE = 8;

export interface Redactor {
  /** A copy of what stands at a path of an object, whoever wrote it there, with its secret parts hidden. */
  value(object: KubeObject, path: FieldPart[], value: unknown): unknown;
  /** Whether a field is secret by where it came from. */
  isSecret(object: KubeObject, path: FieldPart[]): boolean;
  /** A reference to the object, whose name a chart may have made of a secret. */
  ref(object: KubeObject): ObjectRef;
  /** A message. Whoever wrote it may have quoted any field: the API server, for one, quotes what it refuses. */
  text(message: string): string;
  /** A name or a value that is not secret itself, though someone may have copied a secret into it. */
  copies(text: string, standIn?: (secret: string) => string): string;
  /** Hides secrets in an error and its causes, in place. */
  error<T>(error: T): T;
}

/**
 * Decides what may be shown, or stored outside a Secret, of some releases. A field is secret by where it came from,
 * which rendering has noted. Messages have no fields, so they are searched for what those fields hold, in the manifests
 * and in the `live` objects.
 */
export function redactor(holders: SecretHolder[], live: KubeObject[] = []): Redactor {
  const fieldsAt = (object: KubeObject, path: FieldPart[]): SecretFields =>
    path.reduce(fieldsBelow, unionOf([dataFieldsOf(object), ...holders.map((holder) => fieldsOf(holder, object))]));
  const known = (): Texts[] => holders.map(textsOf);
  const inCopies = once(() => replacer(known().flatMap(({ copied }) => copied)));
  const inMessages = once(() => {
    const edited = live.flatMap((object) => [
      ...holders.flatMap((holder) => editedTexts(holder, object)),
      ...contentsOf(object).filter(({ length }) => length >= SHORTEST_SECRET),
    ]);
    const texts = [...known().flatMap(({ quoted }) => quoted), ...edited.flatMap(spellingsOf)];
    return { replace: replacer(texts), pieces: known().flatMap(({ pieces }) => pieces) };
  });

  const copies: Redactor["copies"] = (text, standIn = () => MASK) =>
    known().some(({ contents }) => contents.has(text)) ? standIn(text) : inCopies()(text, standIn);
  const inData = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(inData);
    if (isMap(value))
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [copies(key), inData(each)]));
    if (typeof value === "number") return copies(String(value)) === MASK ? MASK : value;
    return typeof value === "string" ? copies(value) : value;
  };
  const text = (message: string): string => {
    const { replace, pieces } = inMessages();
    // A long value is often quoted in part.
    const isPiece = (word: string): boolean => word.length >= SHORTEST_PIECE && pieces.some((p) => p.includes(word));
    return replace(message, () => MASK).replace(WORD, (word) => (isPiece(word) ? MASK : word));
  };
  return {
    value(object, path, value) {
      // Which keys a Secret has is no secret.
      const hide = (secret: unknown): unknown =>
        isSecret(object) && path.length === 1 && isMap(secret)
          ? Object.fromEntries(Object.keys(secret).map((key) => [key, MASK]))
          : MASK;
      return inData(replaceFields(value, fieldsAt(object, path), hide));
    },
    isSecret: (object, path) => fieldsAt(object, path) === true,
    ref(object) {
      const ref = refOf(object);
      for (const part of ["name", "namespace"] as const)
        if (ref[part] && fieldsAt(object, ["metadata", part]) === true) ref[part] = MASK;
      return holders.some(isUntraced) ? { ...ref, name: copies(ref.name) } : ref;
    },
    text,
    copies,
    error: (error) => rewriteError(error, text),
  };
}

/** A Secret's `data` as the server would store it. */
export function secretData({ data, stringData }: KubeObject): Record<string, string> {
  const written = Object.entries(stringData ?? {}).map(([key, text]) => [key, encoded(String(text ?? ""))]);
  return { ...data, ...Object.fromEntries(written) };
}

/** Rewrites all that printing an error shows. Whatever else it carries, such as an object, is no longer printed. */
export function rewriteError<T>(thrown: T, rewrite: (text: string) => string): T {
  for (let error: unknown = thrown; error instanceof Error; error = error.cause) {
    const message = rewrite(error.message);
    if (message !== error.message) {
      error.stack = error.stack?.replace(error.message, () => message);
      Object.defineProperty(error, "message", { value: message });
    }
    for (const [key, value] of Object.entries(error)) {
      if (isMap(value)) Object.defineProperty(error, key, { enumerable: false });
    }
    if (error instanceof AddonctlError) error.remedies.splice(0, Infinity, ...error.remedies.map(rewrite));
  }
  return thrown;
}

const encoded = (text: string): string => Buffer.from(text).toString("base64");
const objectsOf = ({ objects, hooks = [] }: SecretHolder): KubeObject[] => [
  ...objects,
  ...hooks.map(({ object }) => object),
];

function dataFieldsOf(object: KubeObject): SecretFields {
  return isSecret(object) ? { ".data": true, ".stringData": true } : {};
}

export function contentsOf(object: KubeObject): string[] {
  return isSecret(object) ? textsIn(secretData(object)).map((value) => Buffer.from(value, "base64").toString()) : [];
}

/** It was rendered from secret values, and nothing says where they went. */
function isUntraced({ secretFields, secrets, wish, inherited }: SecretHolder): boolean {
  return !secretFields && Boolean(secrets.length > 0 || inherited || wish?.valuesFrom?.some(({ secret }) => secret));
}

function fieldsOf(holder: SecretHolder, object: KubeObject): SecretFields {
  if (!isUntraced(holder)) return holder.secretFields?.[keyOf(object)] ?? {};
  return textsOf(holder).keys.has(keyOf(object)) ? anyField(object) : {};
}

/** All but what identifies the object. */
function anyField(object: KubeObject): SecretFields {
  const { apiVersion: _apiVersion, kind: _kind, status: _status, metadata: _metadata, ...rest } = object;
  const parts = ["spec", "data", ...Object.keys(rest)].map((key) => [`.${key}`, true]);
  return { ...Object.fromEntries(parts), ".metadata": { ".labels": true, ".annotations": true } };
}

/** What an edit has put into the secret fields of a live object. */
function editedTexts(holder: SecretHolder, live: KubeObject): string[] {
  const texts = textsAt(live, fieldsOf(holder, live)).filter(({ length }) => length >= SHORTEST_SECRET);
  if (texts.length === 0) return [];
  const written = new Set(textsIn(objectsOf(holder).find((object) => keyOf(object) === keyOf(live))));
  return texts.filter((text) => !written.has(text));
}

interface Texts {
  keys: Set<string>;
  /** The entries of its Secrets. */
  contents: Set<string>;
  /** Looked for in the values of other fields. */
  copied: string[];
  /** Looked for in messages. */
  quoted: string[];
  /** Single words, of which a message may hold a part. */
  pieces: string[];
}

const textsByHolder = new WeakMap<SecretHolder, Texts>();

function textsOf(holder: SecretHolder): Texts {
  const texts = textsByHolder.get(holder) ?? gatherTexts(holder);
  textsByHolder.set(holder, texts);
  return texts;
}

function gatherTexts(holder: SecretHolder): Texts {
  const objects = objectsOf(holder);
  // A secret often repeats a name, which anyone who lists objects can see. Hiding that would only give it away.
  const names = new Set(objects.flatMap((object) => [labelledFor(object), ...textsIn(refOf(object))]));
  const hasOpenName = (object: KubeObject): boolean =>
    !isUntraced(holder) &&
    textsAt({ metadata: refOf(object) }, holder.secretFields?.[keyOf(object)] ?? {}).length === 0;
  const openNames = new Set(
    objects.flatMap((object) => [labelledFor(object), ...(hasOpenName(object) ? textsIn(refOf(object)) : [])]),
  );
  const isLong = (text: string): boolean => text.length >= SHORTEST_SECRET;
  const contents = objects.flatMap(contentsOf).filter((text) => !names.has(text));
  const untraced = (isUntraced(holder) ? objects : [])
    .flatMap((object) => textsAt(isCrd(object) ? { metadata: object.metadata } : object, anyField(object)))
    .filter((text) => isLong(text) && !names.has(text));
  const secrets = holder.secrets.filter((text) => !openNames.has(text));
  return {
    keys: new Set(objects.map(keyOf)),
    contents: new Set(contents),
    copied: [...secrets.filter(isLong), ...contents.filter(({ length }) => length >= SHORTEST_PIECE)].flatMap(
      spellingsOf,
    ),
    quoted: [...secrets, ...contents.filter(isLong), ...untraced].flatMap(spellingsOf),
    pieces: secrets.filter((text) => text.match(WORD)?.[0] === text && text.length > 2 * SHORTEST_PIECE),
  };
}

/** A text as it is, and as a program is likely to quote it. */
function spellingsOf(text: string): string[] {
  const lines = text.split("\n").map((line) => line.trim());
  const quoted = [text, ...lines].map((each) => JSON.stringify(each).slice(1, -1));
  const others = [encoded(text), encodeURIComponent(Buffer.from(text).toString()), ...lines, ...quoted];
  return [text.trim(), ...others.filter(({ length }) => length >= SHORTEST_PIECE)].filter(Boolean);
}

/** Replaces the longest texts first, and a short one only where it stands alone. */
function replacer(texts: string[]): (text: string, standIn: (secret: string) => string) => string {
  const longestFirst = [...new Set(texts)].sort((a, b) => b.length - a.length);
  return (text, standIn) => {
    // Odd parts are secrets, and are not searched again.
    let parts = [text];
    for (const secret of longestFirst.filter((each) => text.includes(each))) {
      const alone = (): RegExp => new RegExp(`(?<![\\w./[-])${secret.replace(/\W/g, "\\$&")}(?![\\w/-]|\\.\\w)`);
      const split = (part: string): string[] => part.split(secret.length < SHORTEST_SECRET ? alone() : secret);
      parts = parts.flatMap((part, index) =>
        index % 2
          ? part
          : split(part)
              .flatMap((rest) => [secret, rest])
              .slice(1),
      );
    }
    return parts.map((part, index) => (index % 2 ? standIn(part) : part)).join("");
  };
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
