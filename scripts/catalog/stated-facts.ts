// Writes what upstream's own documents say into a package: for old series too, since ranges change afterwards.

import { existsSync } from "node:fs";
import { HORIZON, minorsIn } from "../../src/catalog/minors.ts";
import { pathOfRelease } from "../../src/catalog/package-file.ts";
import { type Draft, edited } from "../../src/catalog/update/draft.ts";
import { minimumOf, withMinimum } from "../../src/catalog/update/ranges.ts";
import type { FetchOptions } from "../../src/fetch/fetch-options.ts";
import { installedPath } from "../../src/input/installation.ts";
import type { YamlEditor } from "../../src/input/yaml-editor.ts";
import { AddonctlError } from "../../src/model/errors.ts";
import { oldestFirst } from "../../src/model/expand-package.ts";
import type { Series } from "../../src/model/package-file.ts";
import { hasUpperBound, parseRange, seriesOf } from "../../src/model/version.ts";
import { endsOfLife, PRODUCTS } from "./end-of-life.ts";
import type { Reader } from "./reader.ts";
import { readUpstreamFile } from "./upstream-file.ts";

interface Statement {
  range?: string;
  endOfLife?: string | true;
  url: string;
}

export async function readerOf(name: string): Promise<Reader | undefined> {
  if (!existsSync(installedPath(`scripts/catalog/readers/${name}.ts`))) return undefined;
  return (await import(`./readers/${name}.ts`)).default;
}

export async function withStatedFacts(draft: Draft, fetch: FetchOptions): Promise<Draft> {
  const { name } = draft.pkg;
  const reader = await readerOf(name);
  const statements = reader ? await statementsOf(reader, draft, fetch) : new Map<string, Statement>();
  const product = PRODUCTS[name];
  const ends = product ? await endsOfLife(product, fetch) : undefined;
  return edited(draft, (editor) => {
    for (const [index, series] of (draft.written.series ?? []).entries()) {
      const stated = oldestFirst(series.releases ?? []).flatMap(({ version }) => statements.get(version) ?? []);
      const newest = stated.findLast(({ range }) => range);
      if (reader && newest) writeRanges(editor, draft, { index, series, newest, kind: reader.kind }, statements);
      const end = stated.at(-1)?.endOfLife ?? ends?.get(series.version);
      // A date says more than "past".
      if (end !== undefined && (end || undefined) !== series.endOfLife && !(end === true && series.endOfLife))
        editor.set(["series", index], "endOfLife", end || undefined, series.changes ? "changes" : "releases");
    }
  });
}

/** A series has the range of its newest patch, and a patch that differs has its own. */
function writeRanges(
  editor: YamlEditor,
  { written }: Draft,
  { index, series, newest, kind }: { index: number; series: Series; newest: Statement; kind: Reader["kind"] },
  statements: Map<string, Statement>,
): void {
  const { kubernetes, evidence } = { ...written.common, ...series };
  const before = series.changes ? "changes" : "releases";
  if (kubernetes !== newest.range)
    editor.set(["series", index], "kubernetes", newest.range, series.evidence ? "evidence" : before);
  // A link to an earlier commit still shows the same range, and so it stays.
  const isShown =
    evidence?.kind === kind && (evidence.url === newest.url || (evidence.url && kubernetes === newest.range));
  if (!isShown) editor.set(["series", index], "evidence", { kind, url: newest.url }, before);
  for (const { version, kubernetes: own } of series.releases ?? []) {
    // Its own minimum may be its chart's, which Helm enforces whatever the table says.
    const range = withMinimum(statements.get(version)?.range ?? newest.range, minimumOf(own));
    const wanted = range === newest.range ? undefined : range;
    if (wanted !== own && (statements.get(version)?.range || !hasUpperBound(own)))
      editor.set(pathOfRelease(written, version), "kubernetes", wanted);
  }
}

export async function statementsOf(
  reader: Reader,
  { pkg }: Pick<Draft, "pkg">,
  fetch: FetchOptions,
): Promise<Map<string, Statement>> {
  const changedForm = (problem: string): AddonctlError =>
    new AddonctlError("invalid-input", `${reader.path} of ${reader.repository} has changed its form: ${problem}`, {
      remedies: [`Mend scripts/catalog/readers/${pkg.name}.ts.`],
    });
  const statements = new Map<string, Statement>();
  for (const { version } of pkg.releases) {
    const release = { version, series: seriesOf(version) ?? "" };
    const file = await readUpstreamFile(reader, release, fetch);
    if (!file) continue;
    try {
      const range = reader.range(file.text, release);
      if (range !== undefined && (!parseRange(range) || minorsIn(range, HORIZON).length === 0))
        throw new Error(`"${range}" is no range`);
      statements.set(version, { range, endOfLife: reader.endOfLife?.(file.text, release), url: file.url });
    } catch (error) {
      throw changedForm(`for ${version}, ${(error as Error).message}`);
    }
  }
  if (![...statements.values()].some(({ range }) => range)) throw changedForm("it gives no release a range");
  return statements;
}
