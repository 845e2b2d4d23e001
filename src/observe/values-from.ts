import type { Cluster } from "../cluster/cluster.ts";
import { CONFIG_MAP, SECRET } from "../cluster/types.ts";
import { decodeText } from "../input/text.ts";
import { parseYaml } from "../input/yaml.ts";
import type { Wish } from "../model/addon.ts";
import { AddonctlError } from "../model/errors.ts";
import type { Values } from "../model/fields.ts";
import { describeObject, isMap, type KubeObject, SYSTEM_NAMESPACE } from "../model/object.ts";
import { listed } from "../model/words.ts";

/** `pending` are the Secrets that the run is yet to write, by name. */
export async function readValuesFrom(
  cluster: Cluster,
  addon: string,
  { valuesFrom = [] }: Wish,
  pending?: ReadonlyMap<string, Values>,
): Promise<{ values: Values; isSecret: boolean }[]> {
  return Promise.all(
    valuesFrom.map(async ({ secret, configMap = "", key = "values.yaml" }) => {
      const given = secret === undefined ? undefined : pending?.get(secret);
      if (given) return { values: given, isSecret: true };
      const ref = { ...(secret ? SECRET : CONFIG_MAP), namespace: SYSTEM_NAMESPACE, name: secret ?? configMap };
      const fail = (problem: string, remedy: string): AddonctlError =>
        new AddonctlError("invalid-input", `${addon} takes values from ${describeObject(ref)}, ${problem}.`, {
          addons: [addon],
          remedies: [remedy],
        });
      const object = await cluster.get(ref);
      const create = `kubectl -n ${SYSTEM_NAMESPACE} create ${secret ? "secret generic" : "configmap"} ${ref.name} --from-file=${key}`;
      if (!object) throw fail("which does not exist", `Create it: ${create}`);
      const stored: string | undefined = object.data?.[key];
      if (stored === undefined)
        throw fail(`which has no key ${key}`, `Its keys are ${listed(Object.keys(object.data ?? {})) || "none"}.`);
      const file = `${describeObject(ref)}, key ${key}`;
      const text = secret ? decodeText(Buffer.from(stored, "base64"), file) : stored;
      const values = parseYaml(text, file).find((document) => document !== null) ?? {};
      if (!isMap(values)) throw fail(`whose ${key} is not a map`, "Write it like a values file.");
      return { values, isSecret: secret !== undefined };
    }),
  );
}

/** A Secret that a spec's `valuesFrom` can name. */
export function valuesSecret(name: string, values: Values): KubeObject {
  const stringData = { "values.yaml": JSON.stringify(values, null, 2) };
  return { ...SECRET, metadata: { name, namespace: SYSTEM_NAMESPACE }, stringData };
}
