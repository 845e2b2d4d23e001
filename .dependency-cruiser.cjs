// What each folder of src/ may import besides itself. Data flows one way, and so do imports.
const pure = {
  model: [],
  resolve: ["model"],
  plan: ["model", "resolve"],
  health: ["model"],
  change: ["model", "health"],
  report: ["model", "change"],
};
const anyPure = Object.keys(pure);
const core = [...anyPure, "input", "source", "render", "catalog", "cluster", "state", "scan", "prepare", "execute"];
const impure = {
  input: ["model"],
  source: ["model", "input"],
  render: ["model", "input", "source"],
  catalog: [...anyPure, "input", "source", "render"],
  cluster: ["model", "input"],
  state: ["model", "input", "cluster"],
  scan: [...anyPure, "input", "cluster", "state"],
  prepare: [...anyPure, "input", "cluster", "state", "scan"],
  execute: [...anyPure, "input", "cluster", "state", "scan", "prepare"],
  sandbox: ["model", "input", "source", "cluster"],
  controller: core,
  rehearse: [...core, "sandbox"],
};

module.exports = {
  forbidden: [
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "pure-folders-do-no-io",
      severity: "error",
      from: { path: `^src/(${anyPure.join("|")})/` },
      to: { dependencyTypes: ["core"], pathNot: "^(node:)?(util|crypto)$" },
    },
    ...Object.entries({ ...pure, ...impure }).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: { path: "^src/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
    })),
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
