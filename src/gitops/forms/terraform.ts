import { posix } from "node:path";
import { at, type Data, fieldsAt, isFields, listAt, merged, stringAt, textAt, withField } from "../files/data.ts";
import { type Block, isUnknown, readHcl, type Scope } from "../files/hcl.ts";
import { Text } from "../files/text.ts";
import { isWithin, type Tree } from "../files/tree.ts";
import { chartFileIn, readChart } from "./chart.ts";
import { chartAt, type Declaration, imageTagIn, type Reading } from "./reading.ts";
import { plainAddress } from "./remote.ts";

/** What a module is given for a variable, if anything. */
type Inputs = (name: string) => { value: Data } | undefined;

const ALWAYS_LOADED = /(^|\/)(terraform|[^/]*\.auto)\.tfvars$/;
const MOST_DEPTH = 20;

const parsed = (reading: Reading, file: string): Block[] =>
  [reading.parsed(file, "hcl", (text) => readHcl(text, file)) ?? []].flat();

/** The files that set variables and lie in no module, so that it is not known which one they are for. */
export function strayVariables(tree: Tree): string[] {
  const files = tree.filesUnder(".");
  const modules = [...new Set(files.filter((file) => file.endsWith(".tf")).map(posix.dirname))];
  return files.filter(
    (file) =>
      posix.basename(file) === "terragrunt.hcl" ||
      (file.endsWith(".tfvars") && !modules.some((module) => isWithin(module, file))),
  );
}

/** A root module, once for each file of variables that has to be named with `-var-file`. */
export function readTerraform(reading: Reading, directory: string, stray: string[]): void {
  const { tree } = reading;
  const isModule = (path: string): boolean => path !== directory && tree.glob(path, "*.tf").length > 0;
  const files = tree.glob(directory, "**/*.tfvars").filter((file) => !isModule(posix.dirname(file)));
  const always = files
    .filter((file) => posix.dirname(file) === directory && ALWAYS_LOADED.test(file))
    .sort((a, b) => Number(a.endsWith(".auto.tfvars")) - Number(b.endsWith(".auto.tfvars")));
  const named = files.filter((file) => !always.includes(file));
  const unread = [...stray, ...tree.glob(directory, "*.tfvars.json")];
  for (const file of named.length > 0 ? named : [undefined]) {
    const layers = [...always, ...(file ? [file] : [])].flatMap((each) => parsed(reading, each));
    const inputs: Inputs = (name) => {
      const other = unread.find((each) =>
        reading.parsed(each, "words", ({ value }) => new Set(value.match(/[\w-]+/g)))?.has(name),
      );
      if (other) return { value: Text.of(`var.${name}`).doubted(`${other} may set it, and is not read`) };
      const expression = layers.findLast(({ attributes }) => attributes.has(name))?.attributes.get(name);
      return expression && { value: expression(() => undefined) };
    };
    const own = file && (ALWAYS_LOADED.test(file) ? posix.dirname(file) : file.replace(/\.tfvars$/, ""));
    const environment = own && named.length > 1 ? posix.basename(own) : undefined;
    reading.declarations.push(...readModule(reading, directory, inputs, 0).map((each) => ({ ...each, environment })));
  }
}

function readModule(reading: Reading, directory: string, inputs: Inputs, depth: number): Declaration[] {
  for (const file of reading.tree.glob(directory, "*.tf.json")) {
    const declares = reading.parsed(file, "declares", ({ value }) => /helm_release|aws_eks_addon/.test(value));
    if (declares) reading.problem({ file }, "is Terraform in JSON, which is not read");
  }
  const blocks = reading.tree
    .glob(directory, "*.tf")
    .flatMap((file) => parsed(reading, file).flatMap((it) => it.blocks));
  const known = new Map<string, ReturnType<Scope>>();
  const lookUp: Scope = (kind, name) => {
    if (kind === "path") return { value: Text.of(".") };
    const given = kind === "var" ? inputs(name) : undefined;
    const variable = blocks.find(({ type, labels }) => type === "variable" && labels[0]?.value === name);
    const local = blocks.find(({ type, attributes }) => type === "locals" && attributes.has(name));
    const expression =
      kind === "var" ? variable?.attributes.get("default") : kind === "local" && local?.attributes.get(name);
    return given ?? (expression ? { value: expression(scope) } : undefined);
  };
  const scope: Scope = (kind, name) => {
    const key = `${kind}.${name}`;
    // It is marked first, so that a local that refers to itself is unknown.
    if (!known.has(key)) known.set(key, undefined).set(key, lookUp(kind, name));
    return known.get(key);
  };
  return blocks.flatMap((block) => {
    const kind = block.type === "resource" ? block.labels[0]?.value : block.type;
    const anchor = block.labels.at(-1);
    if (!anchor || !["helm_release", "aws_eks_addon", "module"].includes(kind ?? "")) return [];
    return instancesOf(block, scope).flatMap((inner) => {
      const argument = (name: string): Data => block.attributes.get(name)?.(inner);
      const text = (name: string): Text | undefined => textAt(argument(name));
      if (kind === "aws_eks_addon") return [eksAddon(text("addon_name")?.certain, text("addon_version"), anchor)];
      if (kind === "helm_release") return helmRelease(reading, directory, block, inner, "version");
      const source = stringAt(argument("source")) ?? "";
      if (!/^\.\.?\//.test(source)) return remoteModule(reading, directory, block, inner);
      const local = depth < MOST_DEPTH && reading.follow(directory, text("source") ?? anchor);
      const passed: Inputs = (name) => (block.attributes.has(name) ? { value: argument(name) } : undefined);
      return local ? readModule(reading, local, passed, depth + 1) : [];
    });
  });
}

/** Where `count` or `for_each` cannot be worked out, it counts as one. */
function instancesOf({ attributes }: Block, scope: Scope): Scope[] {
  if (textAt(attributes.get("count")?.(scope))?.certain === "0") return [];
  const each = attributes.get("for_each")?.(scope);
  if (!isFields(each)) return [scope];
  return Object.entries(each).map(([key, value]): Scope => {
    const name = key === "?" && isUnknown(value) ? value : Text.of(key);
    return (kind, field) => (kind === "each" ? { value: field === "key" ? name : value } : scope(kind, field));
  });
}

function eksAddon(addon: string | undefined, version: Text | undefined, anchor: Text): Declaration {
  return { form: "EKS add-on", name: addon ?? anchor.value, source: { kind: "eks", addon }, anchor, version };
}

function helmRelease(reading: Reading, directory: string, block: Block, scope: Scope, field: string): Declaration[] {
  const text = (name: string): Text | undefined => textAt(block.attributes.get(name)?.(scope));
  const anchor = block.labels.at(-1) ?? Text.of("");
  const own = { name: text("name")?.certain ?? anchor.value, namespace: text("namespace")?.certain };
  const [chart, repository] = [text("chart"), text("repository")];
  const settings = [
    ...listAt(block.attributes.get("set")?.(scope)),
    ...block.blocks
      .filter(({ type }) => type === "set")
      .map(({ attributes }) => ({ name: attributes.get("name")?.(scope), value: attributes.get("value")?.(scope) })),
  ];
  const values = merged(
    ...settings.map((it) => withField({}, (stringAt(it, "name") ?? "").split("."), at(it, "value"))),
  );
  const local = !repository && chart?.certain && reading.tree.resolve(directory, chart.value);
  if (local && chartFileIn(reading, local)) return readChart(reading, local, { ...own, values }).declarations;
  const pinned = chartAt(chart, text(field), repository?.value);
  return [{ form: "helm_release", ...own, anchor, ...pinned, imageTag: imageTagIn(values) }];
}

/** Its code is not at hand. The usual modules for EKS take their add-ons as arguments. */
function remoteModule(reading: Reading, directory: string, block: Block, scope: Scope): Declaration[] {
  const argument = (name: string): Data => block.attributes.get(name)?.(scope);
  const anchor = block.labels[0] ?? Text.of("");
  const address = plainAddress(stringAt(argument("source")) ?? "");
  if (block.attributes.has("chart")) return helmRelease(reading, directory, block, scope, "chart_version");
  if (!/eks|helm|kubernetes|k8s/.test(address) || /iam|pod-identity|irsa/.test(address)) return [];
  const addons = ["cluster_addons", "addons", "eks_addons"].flatMap((name) => {
    const map = argument(name);
    if (isUnknown(map)) return [eksAddon(undefined, map, anchor)];
    return Object.entries(fieldsAt(map)).map(([key, addon]) =>
      isUnknown(addon)
        ? eksAddon(key === "?" ? undefined : key, addon, anchor)
        : eksAddon(stringAt(addon, "name") ?? key, textAt(addon, "addon_version"), anchor),
    );
  });
  const switches = address.includes("blueprints-addons") ? [...block.attributes.keys()] : [];
  const charts = switches.flatMap((flag): Declaration[] => {
    const name = /^enable_(.+)/.exec(flag)?.[1];
    if (!name || textAt(argument(flag))?.certain === "false") return [];
    const chart = name.replace("argocd", "argo-cd").replaceAll("_", "-");
    const version = textAt(argument(name), "chart_version") ?? anchor.doubted("the module chooses its version");
    return [{ form: "module", name: chart, source: { kind: "chart", chart }, anchor, version }];
  });
  if (/eks/.test(address) && (addons.length + charts.length > 0 || /\/eks\/aws/.test(address)))
    return [...addons, ...charts];
  const version = anchor.doubted("a module that is not in the repository installs it");
  return [
    {
      form: "module",
      name: anchor.value.replaceAll("_", "-"),
      source: { kind: "chart", chart: undefined, address },
      anchor,
      version,
    },
  ];
}
