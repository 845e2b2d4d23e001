import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import yaml from "js-yaml";
import semver from "semver";
import { describe, expect, test } from "vitest";
import { openCatalogs } from "../../../src/catalog/open.ts";
import { plan } from "../../../src/plan/plan.ts";
import { corpus, corpusIsAbsent } from "../../support/files.ts";

const root = join(corpus, "olm/catalog");
const names = existsSync(root) ? readdirSync(root) : [];
const catalog = names.length > 0 ? await openCatalogs([{ source: root }]) : undefined;
const kubernetes = "1.34.3";

/** What a plain cluster lacks, and no package of the catalog provides. */
const LACKING = {
  "alloydb-omni-operator": {
    addons: [{ name: "cert-manager", version: "1.19.0" }],
    apis: ["Certificate", "ClusterIssuer", "Issuer"].map((kind) => `cert-manager.io/v1/${kind}`),
  },
  "openshift-integration-operator": { apis: ["console.openshift.io/v1/ConsolePlugin", "route.openshift.io/v1/Route"] },
};

/** The default channel as OLM's own documents give it, read without the code under test. */
function channelOf(name) {
  const documents = yaml.loadAll(readFileSync(join(root, name, "catalog.yaml"), "utf8"));
  const { defaultChannel } = documents.find(({ schema }) => schema === "olm.package");
  const { entries } = documents.find((each) => each.schema === "olm.channel" && each.name === defaultChannel);
  const versionOf = ({ name }) =>
    documents
      .find((each) => each.schema === "olm.bundle" && each.name === name)
      .properties.find(({ type }) => type === "olm.package").value.version;
  const names = (entry) => [entry.replaces ?? [], entry.skips ?? []].flat();
  const entryAt = (version) => entries.find((entry) => versionOf(entry) === version);
  return {
    head: versionOf(entries.find(({ name }) => !entries.some((entry) => names(entry).includes(name)))),
    hasEdge(from, to) {
      const { skipRange } = entryAt(to);
      return (
        names(entryAt(to)).includes(entryAt(from).name) ||
        semver.satisfies(from, skipRange ?? "<0.0.0-0", { includePrerelease: true })
      );
    },
  };
}

describe.skipIf(corpusIsAbsent())("OLM's published catalog", () => {
  test("is read whole, with no warning", () => {
    expect([[...catalog.packages.keys()], catalog.warnings]).toEqual([names, []]);
  });

  test.each(names)("%s installs its head, and reaches it from its oldest entry along real edges", (name) => {
    const { head, hasEdge } = channelOf(name);
    const { channels, defaultChannel } = catalog.packages.get(name);
    const oldest = channels.find((each) => each.name === defaultChannel).entries[0].version;
    const { apis = [], addons = [] } = LACKING[name] ?? {};
    const movesOf = (state, request) =>
      plan(catalog, { kubernetes, ...state }, request).spec.steps.filter(({ addon }) => addon === name);
    if (apis.length > 0) {
      expect(() => movesOf({ addons: [] }, { targets: [{ name }] })).toThrow(new RegExp(apis.join("|")));
    }
    expect(movesOf({ addons, apis }, { targets: [{ name }] })).toMatchObject([{ action: "install", to: head }]);

    const hops = movesOf(
      { addons: [...addons, { name, version: oldest }], apis },
      { targets: [{ name }], latest: true },
    );
    expect(hops.at(-1)?.to ?? oldest).toBe(head);
    expect(hops.map(({ from }) => from)).toEqual([oldest, ...hops.map(({ to }) => to)].slice(0, -1));
    expect(hops.filter(({ action, from, to }) => action !== "upgrade" || !hasEdge(from, to))).toEqual([]);
  });
});
