// The bytes that have to change for an add-on to move, and nothing else.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { FetchOptions } from "../fetch/fetch-options.ts";
import { findRelease } from "../model/catalog.ts";
import { bareDigest } from "../model/digest.ts";
import { AddonctlError, formatPlace, messageOf } from "../model/errors.ts";
import { chartVersionOf, chartVersionsOf, type Package, type Release } from "../model/package.ts";
import { compareVersions, sameVersion } from "../model/version.ts";
import { describeDeclaration, type Identified, placeOf, type RepositoryAddon } from "./addons.ts";
import { type Span, spanKey, type Text } from "./files/text.ts";
import type { Tree } from "./files/tree.ts";
import { NUMBER, publishedCharts } from "./identify.ts";
import type { Declared } from "./read.ts";

export interface Edit {
  span: Span;
  text: string;
}

export interface Move {
  addon: RepositoryAddon;
  /** A release, or a version as EKS spells it. */
  to: string;
  /** Set where the plan says so. A chart is then never taken back. */
  isUpgrade?: boolean;
}

const RELEASE_NUMBER = /(?<![\d.])(\d+\.\d+\.\d+(?:-(?:alpha|beta|rc)(?:\.?\d+)?)?)/;
const withoutV = (version: string): string => version.replace(/^v/, "");

export function cannotMove(name: string, declaration: Declared, problem: string, ...remedies: string[]): AddonctlError {
  return new AddonctlError("refused", `${name} cannot be moved, since ${problem}. Nothing was written.`, {
    place: placeOf(declaration),
    addons: [name],
    remedies: remedies.length > 0 ? remedies : ["Make this change by hand."],
  });
}

/** The declarations that move with an add-on. One that only bootstraps it, at some other version, is left alone. */
export const movingParts = ({ declarations: [first, ...others], version }: RepositoryAddon): Identified[] => [
  first,
  ...others.filter(({ identity, isReconciled }) => identity.version === version || isReconciled === first.isReconciled),
];

/** Why an add-on's version can only be changed by hand, where that is so whatever the version. */
export const whyByHand = (addon: RepositoryAddon | undefined): string | undefined =>
  addon && movingParts(addon).find(({ fixed }) => fixed)?.fixed;

/** Every text of a declaration that a bump may rewrite. */
export function pinsOf({ version, echoes = [], digest, imageTag }: Declared): Span[] {
  const number = (text: Text): Text => text.groups(NUMBER)[0] ?? text;
  const texts = [version, imageTag, ...echoes].flatMap((text) => (text ? number(text) : []));
  return [...texts, ...(digest ? [digest] : [])].flatMap(({ span }) => span ?? []);
}

/** The add-ons of other packages that take their version from the same bytes, as Istio's charts often do. */
export function tiedTo(addon: RepositoryAddon, all: RepositoryAddon[]): RepositoryAddon[] {
  const pinOf = ({ declarations: [{ version }] }: RepositoryAddon): string => spanKey(version?.groups(NUMBER)[0]?.span);
  return all.filter(
    (other) =>
      other.pkg &&
      other.pkg !== addon.pkg &&
      other.version === addon.version &&
      pinOf(addon) &&
      pinOf(other) === pinOf(addon),
  );
}

export async function editsFor(move: Move, pkg: Package, fetch: FetchOptions): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const declaration of movingParts(move.addon)) edits.push(...(await editsOf(declaration, move, pkg, fetch)));
  return edits;
}

async function editsOf(declaration: Identified, move: Move, pkg: Package, fetch: FetchOptions): Promise<Edit[]> {
  const { version: written, echoes = [], digest, imageTag, fixed, checksum, identity, source } = declaration;
  const { name } = move.addon;
  const refuse = (problem: string, ...remedies: string[]): AddonctlError =>
    cannotMove(name, declaration, problem, ...remedies);
  if (fixed) throw refuse(fixed);
  if (checksum && checksum.written.value !== checksum.expected)
    throw refuse("its lock file is out of date", "Run helm dependency update, commit, and try again.");
  if (written?.doubt || !(written?.value || (digest && identity.version)))
    throw refuse(identity.doubt ?? `${describeDeclaration(declaration)} gives no version`, "Write its version there.");
  const edit = (text: Text | undefined, replacement: string): Edit[] => {
    if (text?.span) return [{ span: text.span, text: replacement }];
    throw refuse("its version is put together from several places, or has escapes in it");
  };
  const release = findRelease(pkg, move.to);
  if (source.kind === "eks") {
    if (/-eksbuild\.\d+$/.test(move.to)) return edit(written?.groups(NUMBER)[0], withoutV(move.to));
    throw refuse(
      `only EKS knows its builds of ${move.to}`,
      `Find one with aws eks describe-addon-versions --addon-name ${source.addon}, and name it: ${name}@v${withoutV(move.to)}-eksbuild.N`,
    );
  }
  if (!release) throw refuse(`the catalog does not list ${move.to}`, `See addonctl catalog show ${pkg.name}.`);
  const toRelease = (text: Text): Edit[] => edit(text.groups(RELEASE_NUMBER)[0], withoutV(release.version));
  if (identity.numbering === "release") return [...(written ? [written] : []), ...echoes].flatMap(toRelease);

  const hasCharts = pkg.releases.some((each) => chartVersionOf(each));
  const chart = hasCharts ? chartVersionOf(release) : release.version;
  if (!chart) {
    const newest = pkg.releases
      .filter(chartVersionOf)
      .map(({ version }) => version)
      .sort(compareVersions)
      .at(-1);
    throw refuse(`the catalog lists no chart for ${release.version}`, `The newest release that has one is ${newest}.`);
  }
  if (identity.doubt?.includes("chart") && !identity.chartVersion) throw refuse(identity.doubt);
  const now = identity.chartVersion;
  if (move.isUpgrade && now && compareVersions(chart, now) < 0)
    throw refuse(
      `its chart ${now} is newer than ${chart}, which the catalog lists for ${release.version}`,
      "Use a newer catalog.",
    );
  if (imageTag && !/^v?\d+\.\d+\.\d+$/.test(imageTag.certain ?? "")) {
    const where = formatPlace(imageTag.place ?? placeOf(declaration));
    throw refuse(`${where} pins an image of its own, or a digest, which addonctl cannot work out`);
  }
  const isInRegistry = source.kind === "chart" && source.address?.startsWith("oci://") === true;
  const rewritten = (text: Text): { tag: string; edits: Edit[] } => {
    const isTag = isInRegistry && !text.value.includes("+");
    const number = withoutV(isTag ? chart.replace("+", "_") : chart);
    const [old] = /^[\w/=-]*?v?\d+\.\d+\.\d+[\w.+-]*$/.test(text.value) ? text.groups(NUMBER) : [];
    if (!old) return { tag: chart, edits: edit(text, chart) };
    // A maker may drop or add the `v`. A mirror that spells it otherwise than the catalog keeps its own way.
    const isAsListed = pkg.releases.some((each) => chartVersionsOf(each).includes(text.value));
    const prefix = isAsListed ? (chart.startsWith("v") ? "v" : "") : text.value.slice(0, -old.value.length);
    const tag = prefix + number;
    return { tag, edits: text.value === prefix + old.value ? edit(old, number) : edit(text, tag) };
  };
  const edits = [...(written ? [written] : []), ...echoes].flatMap((text) => rewritten(text).edits);
  if (imageTag) edits.push(...toRelease(imageTag));
  if (!digest) return edits;
  const tag = written ? rewritten(written).tag : chart.replace("+", "_");
  const found = await digestFor(declaration, pkg, release, tag, fetch).catch((error) => {
    if (!(error instanceof AddonctlError)) throw error;
    throw refuse(`the digest of ${tag} cannot be had: ${messageOf(error).replace(/\.$/, "")}`, ...error.remedies);
  });
  return [...edits, ...edit(digest, found)];
}

/**
 * The digest of the chart's manifest in the registry that the repository uses. A catalog's counts only where it is a
 * manifest's too, and that registry is seen to keep upstream's digests.
 */
async function digestFor(
  { source, digest }: Declared,
  pkg: Package,
  release: Release,
  tag: string,
  fetch: FetchOptions,
): Promise<string> {
  const { chartAddress } = await import("../fetch/charts/pull.ts");
  const address = ("address" in source && source.address) || "";
  const inRegistry = (each: Release) => publishedCharts(each).filter((helm) => chartAddress(helm).startsWith("oci://"));
  const [listed] = inRegistry(release);
  const isFaithful = pkg.releases
    .flatMap(inRegistry)
    .some(
      (helm) => chartAddress(helm) === address || bareDigest(helm.digest ?? "-") === bareDigest(digest?.value ?? ""),
    );
  if (listed?.digest && isFaithful) return `sha256:${bareDigest(listed.digest)}`;
  const [{ parseReference }, { Repository }] = await Promise.all([
    import("../fetch/oci/reference.ts"),
    import("../fetch/oci/repository.ts"),
  ]);
  return (await new Repository(parseReference(address), fetch).manifest(tag)).digest;
}

/** The new contents of the files, in the encoding and with the byte order mark that each had. */
export function applied(tree: Tree, edits: Edit[]): Map<string, Buffer> {
  const distinct = new Map<string, Edit>();
  for (const edit of edits) {
    const rival = distinct.get(spanKey(edit.span));
    if (rival && rival.text !== edit.text && !sameVersion(rival.text, edit.text)) {
      const message = `${formatPlace(edit.span)} would have to be both ${rival.text} and ${edit.text}. Nothing was written.`;
      throw new AddonctlError("refused", message, { remedies: ["Give each of them a version of its own."] });
    }
    distinct.set(spanKey(edit.span), rival ?? edit);
  }
  const texts = new Map<string, string>();
  for (const { span, text } of [...distinct.values()].sort((a, b) => b.span.start - a.span.start)) {
    const before = texts.get(span.file) ?? tree.text(span.file).value;
    texts.set(span.file, before.slice(0, span.start) + text + before.slice(span.end));
  }
  const encoded = (file: string, text: string): Buffer => {
    const encoding = getBOMEncoding(tree.bytes(file));
    const bytes = Buffer.from(encoding ? `\uFEFF${text}` : text, encoding?.startsWith("utf-16") ? "utf16le" : "utf8");
    return encoding === "utf-16be" ? bytes.swap16() : bytes;
  };
  return new Map(
    [...texts].flatMap(([file, text]) =>
      text === tree.text(file).value ? [] : [[file, encoded(file, text)] as const],
    ),
  );
}
