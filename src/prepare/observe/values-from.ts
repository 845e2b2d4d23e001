import type { Cluster } from "../../cluster/cluster.ts";
import { CONFIG_MAP, SECRET } from "../../cluster/types.ts";
import { parseYaml } from "../../input/yaml.ts";
import type { Wish } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { Values } from "../../model/fields.ts";
import { describeObject, isMap, SYSTEM_NAMESPACE } from "../../model/object.ts";
import { listed } from "../../model/words.ts";

export async function readValuesFrom(
  cluster: Cluster,
  addon: string,
  { valuesFrom = [] }: Wish,
): Promise<{ values: Values; isSecret: boolean }[]> {
  return Promise.all(
    valuesFrom.map(async ({ secret, configMap = "", key = "values.yaml" }) => {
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
      const text = secret ? Buffer.from(stored, "base64").toString() : stored;
      const values = parseYaml(text, `${describeObject(ref)}, key ${key}`).find((document) => document !== null) ?? {};
      if (!isMap(values)) throw fail(`whose ${key} is not a map`, "Write it like a values file.");
      return { values, isSecret: secret !== undefined };
    }),
  );
}
