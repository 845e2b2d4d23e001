// Sorts the ways in which live objects differ from a release's into those that go into the Addon and those that do not.
import { isDeepStrictEqual } from "node:util";
import { foundEdits, looksSecret } from "../../change/found-edits.ts";
import { isNamespace, isOneShot, isSecret } from "../../change/kinds.ts";
import { fieldsThatDiffer, textsIn, unionOf } from "../../change/secret-fields.ts";
import { redactor } from "../../change/secrets.ts";
import { type Edit, edited, fieldOf, isEquivalent, pointerOf } from "../../change/strict-patch.ts";
import { toYaml } from "../../input/yaml.ts";
import { withoutMarks } from "../../installers/installers.ts";
import { PATCH_VALUES, type Patch } from "../../model/addon.ts";
import { digestOfData } from "../../model/digest.ts";
import type { Values } from "../../model/fields.ts";
import { describeObject, isCrd, isMap, type KubeObject, keyOf, splitImage } from "../../model/object.ts";
import type { FoundSecrets, SecretHolder } from "../../model/secrets.ts";
import { gather, type LiveObjects } from "../../observe/live-objects.ts";

/** A manifest, and the edits that make the live object of it. */
export interface Compared {
  manifest: KubeObject;
  edits: Edit[];
  isAbsent: boolean;
  /** It is a CRD with another release's schema. Helm never upgrades those of a chart's crds/. */
  isOutdated: boolean;
}

export function compareWithLive(manifests: KubeObject[], live: LiveObjects): Promise<Compared[]> {
  return gather(manifests, async (manifest): Promise<Compared[]> => {
    const object = await live.whole(manifest);
    if (!object) return [{ manifest, edits: [{ op: "remove", path: [] }], isAbsent: true, isOutdated: false }];
    const versions = isCrd(manifest) ? object.spec.versions : undefined;
    const isOutdated = versions !== undefined && !isEquivalent(manifest.spec.versions, versions, []);
    const comparable = versions ? { ...manifest, spec: { ...manifest.spec, versions } } : manifest;
    return [
      {
        manifest: comparable,
        edits: foundEdits(comparable, withoutMarks(object, manifest)),
        isAbsent: false,
        isOutdated,
      },
    ];
  });
}

/** Whether another comparison has the same edit, wherever in its list. Undefined if it lacks the object. */
export function hasEdit(others: Compared[], { manifest }: Compared, edit: Edit): boolean | undefined {
  const essence = (each: Edit): unknown => [each.op, fieldOf(each), each.value, each.was];
  return others
    .find((other) => keyOf(other.manifest) === keyOf(manifest))
    ?.edits.some((each) => isDeepStrictEqual(essence(each), essence(edit)));
}

/** A difference that is nobody's setting, and that would keep the next release from doing its work. */
export function isPassing({ manifest, isOutdated, isAbsent }: Compared, edit: Edit, version: string): boolean {
  const field = fieldOf(edit);
  if (isOneShot(manifest) || (isAbsent && isNamespace(manifest))) return true;
  if (isOutdated) return !field.startsWith("spec.conversion");
  if (edit.op === "replace" && edit.path.at(-1) === "image") {
    const [ours, theirs] = [edit.was, edit.value].map((image) => splitImage(String(image)));
    return ours?.repository === theirs?.repository && theirs?.tag?.replace(/^v/, "") === version.replace(/^v/, "");
  }
  return edit.op === "replace" && /template\.metadata\.annotations\..*(checksum|hash|rollme|timestamp)/i.test(field);
}

export interface Carried extends Required<FoundSecrets> {
  patches: Patch[];
  /** What their `valueFrom` names. */
  values: Values;
  /** A line for each object. */
  fields: string[];
}

/** The strict patches that make some edits. A secret value stays out of them. */
export function asPatches(compared: Compared[], rendered: SecretHolder): Carried {
  const secrets = redactor([rendered]);
  const hidden: Values = {};
  const secretFields = { ...rendered.secretFields };
  const changed = compared.filter(({ edits }) => edits.length > 0);
  const patches = changed.map(({ manifest, edits }): Patch => {
    const isOpen = (edit: Edit, value = edit.value): boolean => {
      const item = { name: isMap(value) ? value.name : undefined };
      const path = edit.path.map((part) => (typeof part === "number" || part === "-" ? item : part));
      const shown = secrets.value(manifest, edit.op === "remove" ? [...path, item] : path, value);
      const looksOpen = !looksSecret(manifest, { ...edit, value }, edits[edits.indexOf(edit) - 1]);
      return value === undefined || edit.op === "move" || (looksOpen && isDeepStrictEqual(shown, value));
    };
    const operations = edits.map((edit, index) => {
      const [{ op }, path] = [edit, pointerOf(edit.path)];
      const parts = (["was", "value"] as const).map((part) => {
        if (edit[part] === undefined || isOpen(edit, edit[part])) return [part, edit[part]];
        // A Secret's entry rests on nothing, and the chart may generate another each time.
        if (part === "was" && isSecret(manifest)) return [part, undefined];
        const key = `v${digestOfData([keyOf(manifest), path, index, part]).slice(-8)}`;
        hidden[key] = edit[part];
        return [`${part}From`, `${PATCH_VALUES}.${key}`];
      });
      return { op, path, ...Object.fromEntries(parts) };
    });
    const [whole, open] = [edits, edits.filter((edit) => isOpen(edit))].map((some) => edited(manifest, some).object);
    if (!isDeepStrictEqual(whole, open))
      secretFields[keyOf(manifest)] = unionOf([secretFields[keyOf(manifest)] ?? {}, fieldsThatDiffer(whole, open)]);
    const { name, namespace } = manifest.metadata;
    const target = { kind: manifest.kind, name, ...(namespace && { namespace }) };
    return { target, strict: true, patch: toYaml(JSON.parse(JSON.stringify(operations))) };
  });
  const fields = changed.map(({ manifest, edits, isAbsent }) => {
    const names = [...new Set(edits.map((edit) => secrets.copies(fieldOf(edit))))];
    return `${describeObject(secrets.ref(manifest))}: ${isAbsent ? "it is not there, and stays out" : names.join(", ")}`;
  });
  const values = Object.keys(hidden).length > 0 ? { [PATCH_VALUES]: hidden } : {};
  return { patches, values, fields, secrets: [...rendered.secrets, ...textsIn(hidden)], secretFields };
}
