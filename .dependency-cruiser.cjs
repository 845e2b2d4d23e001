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
const reading = [...anyPure, "input", "cluster", "state", "installers", "scan", "observe"];
const core = [...reading, "fetch", "render", "catalog", "status", "findings", "engine.ts"];
const impure = {
  input: ["model"],
  fetch: ["model", "input"],
  render: ["model", "change", "input", "fetch"],
  catalog: [...anyPure, "input", "fetch", "render"],
  cluster: ["model", "input"],
  state: ["model", "change", "input", "cluster"],
  installers: ["model", "change", "input", "cluster"],
  scan: [...anyPure, "input", "cluster", "state", "installers"],
  observe: reading,
  findings: [...reading, "fetch", "render"],
  status: [...reading, "findings"],
  prepare: [...reading, "status", "findings"],
  preflight: [...reading, "findings", "prepare"],
  execute: [...reading, "findings", "status", "prepare", "preflight"],
  gitops: [...reading, "fetch", "findings"],
  sandbox: ["model", "input", "fetch", "cluster"],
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
      name: "only-the-engine-enters-the-pipeline",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/(engine\\.ts|prepare/|preflight/|execute/)" },
      to: { path: "^src/(prepare|preflight|execute)/" },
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
      to: { path: "^src/", pathNot: `^src/(${[folder, ...allowed].join("|")})(/|$)` },
    })),
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
