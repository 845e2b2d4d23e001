import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const PACKAGE_DIRECTORY = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;

/** The licence and notices of each library that one of a bundle's input files belongs to. */
export function licencesOf(inputs, root) {
  const directories = new Set(inputs.flatMap((input) => PACKAGE_DIRECTORY.exec(input)?.[0] ?? []));
  const sections = new Set([...directories].map((directory) => sectionOf(resolve(root, directory))));
  return ["addonctl bundles these libraries.", ...[...sections].sort()].join(`\n\n${"=".repeat(80)}\n`);
}

function sectionOf(directory) {
  const read = (file) => readFileSync(join(directory, file), "utf8").trim();
  const { name, version, license, author, repository } = JSON.parse(read("package.json"));
  const texts = readdirSync(directory)
    .filter((file) => LEGAL_FILE.test(file))
    .map(read);
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
    const origin = [author?.name ?? author, repository?.url ?? repository].filter(Boolean).join(", ");
    texts.push(`Its package holds no licence file. From: ${origin}`);
  }
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}
