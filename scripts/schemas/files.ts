import * as z from "zod";
import { toYaml } from "../../src/input/yaml.ts";
import { addonSchema, catalogObjectSchema, snapshotSchema } from "../../src/model/addon.ts";
import { packageFileSchema } from "../../src/model/package-file.ts";
import { installPlanSchema } from "../../src/model/plan.ts";
import { type Column, crdOf } from "./crd.ts";

const column = (name: string, jsonPath: string, type = "string", priority?: number): Column => ({
  name,
  type,
  jsonPath,
  priority,
});
const condition = (type: string): Column => column(type, `.status.conditions[?(@.type=="${type}")].status`);
const WIDE_ONLY = 1;

const CRDS = [
  crdOf("Addon", addonSchema, "An add-on that is installed, or wanted, in this cluster.", [
    column("Version", ".status.version"),
    column("Wanted", ".spec.version"),
    condition("Ready"),
    column("Reason", '.status.conditions[?(@.type=="Ready")].reason'),
    condition("Upgradeable"),
    column("Message", '.status.conditions[?(@.type=="Ready")].message', "string", WIDE_ONLY),
  ]),
  crdOf("Catalog", catalogObjectSchema, "A source of packages.", [
    column("Source", ".spec.source"),
    column("Priority", ".spec.priority", "integer"),
    column("Packages", ".status.packages", "integer"),
    condition("Ready"),
  ]),
  crdOf("InstallPlan", installPlanSchema, "The ordered steps from the cluster's state to the wanted one.", [
    column("Phase", ".status.phase"),
    column("Approved", ".spec.approved", "boolean"),
    column("Message", ".status.message", "string", WIDE_ONLY),
  ]),
];

const FOR_EDITORS = {
  addon: addonSchema,
  catalog: catalogObjectSchema,
  "wanted-state": z.union([addonSchema, catalogObjectSchema]),
  package: packageFileSchema,
  snapshot: snapshotSchema,
  plan: installPlanSchema,
};

/** The text of every generated file, by its path. */
export function generatedFiles(): Record<string, string> {
  const header = "# Generated from src/model by scripts/generate.mjs.\n";
  return Object.fromEntries([
    ...CRDS.map((crd) => [`crds/${crd.spec.names.plural}.yaml`, header + toYaml(crd)]),
    ...Object.entries(FOR_EDITORS).map(([name, schema]) => {
      // A package has the fields of a release in four places.
      const reused = schema === packageFileSchema ? "ref" : "inline";
      const jsonSchema = z.toJSONSchema(schema, { target: "draft-7", io: "input", reused });
      return [`schemas/${name}.json`, `${JSON.stringify(jsonSchema, null, 2)}\n`];
    }),
  ]);
}
