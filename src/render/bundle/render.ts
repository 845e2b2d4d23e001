import { checked } from "../../input/documents.ts";
import type { Values } from "../../model/fields.ts";
import { describeObject, type KubeObject, keyOf } from "../../model/object.ts";
import { didYouMean, listed } from "../../model/words.ts";
import { type Csv, csvSchema, type Placement } from "./csv.ts";
import { deploymentOf } from "./deployment.ts";
import { withKnownFields } from "./known-fields.ts";
import { readManifests } from "./manifests.ts";
import { accessObjects } from "./rbac.ts";
import { servingObjects } from "./serving.ts";
import { parseValues, VALUE_NAMES, watchedNamespaces } from "./settings.ts";

export interface BundleInput {
  name: string;
  namespace: string;
  values: Values;
  /** The add-on's objects so far, whose certificates are kept. */
  previous?: KubeObject[];
  now: Date;
}

/** Turns an OLM registry+v1 bundle into the plain objects that OLM would have made of it. */
export async function renderBundle(
  directory: string,
  input: BundleInput,
): Promise<{ objects: KubeObject[]; warnings: string[]; renewAt?: string }> {
  const { name, namespace, values } = input;
  const manifests = await readManifests(directory);
  const csv = await checked(csvSchema, manifests.csv, "invalid-package");
  const { watchNamespaces, config = {} } = parseValues(name, values);
  const placement = { name, namespace, watched: watchedNamespaces(csv, name, namespace, watchNamespaces) };

  const operator = [
    ...accessObjects(csv, placement),
    ...manifests.shipped.map((object) => relocated(object, namespace)),
    ...csv.spec.install.spec.deployments.map((each) => deploymentOf(csv, each, placement, config)),
  ];
  const serving = await servingObjects(csv, operator, placement, input);
  // The last of two wins: a shipped ServiceAccount over a generated one, and a generated Service over a shipped one.
  const identity = (object: KubeObject): string =>
    keyOf({ ...object, metadata: { ...object.metadata, namespace: object.metadata.namespace ?? namespace } });
  const distinct = new Map([...operator, ...serving.objects].map((object) => [identity(object), object]));
  const decoded = [...distinct.values()].map(withKnownFields);

  const warnings = [
    ...unusedValues(name, values),
    ...conversionWarnings(csv, placement),
    ...manifests.samples.map(
      (sample) =>
        `${csv.metadata.name}: ${describeObject(sample)} is a sample of ${sample.apiVersion}, and is left out.`,
    ),
    ...decoded
      .filter(({ dropped }) => dropped.length > 0)
      .map(
        ({ object, dropped }) =>
          `${csv.metadata.name}: ${describeObject(object)} has unknown fields, which are left out: ${listed(dropped)}.`,
      ),
  ];
  const [renewAt] = serving.renewals.map((date) => date.toISOString()).sort();
  return { objects: decoded.map(({ object }) => object), warnings, ...(renewAt && { renewAt }) };
}

/** Whatever namespace a shipped manifest names, it goes to the operator's. */
function relocated({ status: _, ...object }: KubeObject, namespace: string): KubeObject {
  return { ...object, metadata: { ...object.metadata, namespace: object.metadata.namespace ? namespace : undefined } };
}

function unusedValues(name: string, values: Values): string[] {
  return Object.keys(values)
    .filter((key) => !VALUE_NAMES.includes(key))
    .map((key) => {
      const [hint = `A bundle reads ${listed(VALUE_NAMES)}.`] = didYouMean(key, VALUE_NAMES);
      return `The bundle of ${name} does not use the value ${key}. ${hint}`;
    });
}

function conversionWarnings(csv: Csv, { watched }: Placement): string[] {
  const converted = csv.spec.webhookdefinitions.flatMap(({ type, conversionCRDs }) =>
    type === "ConversionWebhook" ? conversionCRDs : [],
  );
  if (converted.length === 0 || watched.length === 0) return [];
  return [
    `${csv.metadata.name} converts ${listed(converted)} in every namespace, but watches only ${listed(watched)}.`,
  ];
}
