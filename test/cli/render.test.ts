import { expect, test } from "vitest";
import { parseYaml, toYaml } from "../../src/input/yaml.ts";
import { addonctl } from "../support/command.ts";
import { addonDocument, writeCatalog } from "../support/files.ts";
import { configMap, deployment, job } from "../support/objects.ts";

const objects = [
  configMap("a", { text: "${{ addon.version }} ${{ cluster.version }} ${{ cluster.dnsIP? }} ${{ values.word }}" }),
  deployment("web"),
  job("clean", { annotations: { "addonctl.dev/hook": "pre-remove" } }),
  job("prepare", { annotations: { "addonctl.dev/hook": "pre-install" } }),
];
const release = (version, fields = {}) => ({
  version,
  objects,
  manifests: { path: `${version}.yaml`, substitute: true },
  ...fields,
});
const catalog = writeCatalog({
  app: {
    values: { word: "default" },
    releases: [
      release("1.0.0", { kubernetes: "<=1.30" }),
      release("2.0.0", { kubernetes: ">=1.31 <=1.33" }),
      release("2.0.1", { manifests: undefined }),
      release("2.1.0", { withdrawn: "broken" }),
      release("3.0.0-rc.1"),
    ],
  },
});
const render = (args, options = {}) => addonctl(["render", ...args, "--catalog", catalog], options);

test("prints the newest release that has manifests in the order of an install, without what runs at removal", async () => {
  const { status, stdout, stderr } = await render(["app"]);
  const printed = parseYaml(stdout, "output");
  expect(printed.map(({ metadata }) => metadata.name)).toEqual(["prepare", "a", "web"]);
  expect([status, printed[1].data.text]).toEqual([0, "2.0.0 1.33  default"]);
  expect(stderr).toBe("Warning: Job app/clean is left out: it runs at removal.\n");
});

test("takes the spec, the cluster's facts and mirrors", async () => {
  const input = toYaml(
    addonDocument("app", { namespace: "mine", values: { word: "own" }, valuesFrom: [{ secret: "s" }] }),
  );
  const flags = [
    "--kube-version",
    "v1.29.4",
    "--cluster",
    "dnsIP=10.0.0.10",
    "--image-mirror",
    "example.com=m.example",
  ];
  const result = await render(["app", "-f", "-", ...flags, "-o", "json"], { input });
  const [, settings, web] = result.json().items;
  expect(settings).toMatchObject({ metadata: { namespace: "mine" }, data: { text: "1.0.0 1.29.4 10.0.0.10 own" } });
  expect(web.spec.template.spec.containers[0].image).toBe("m.example/app:1");
  expect(result.stderr).toContain("valuesFrom is left out");
});

test.each([
  [["ap"], 2, "no catalog has a package named ap"],
  [["app@9"], 3, "the channel stable of app has no release in the range 9"],
  [["app@x.y!"], 2, '"x.y!" is not a version range'],
  [["app", "--cluster", "dns=1"], 2, "Write FACT=VALUE"],
])("%j fails", async (args, status, message) => {
  expect(await render(args)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});
