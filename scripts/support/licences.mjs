import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

const PACKAGE_DIRECTORY = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;
const HEADER = /^(\/\/.*\n)+/;

/** The licence and notices of each library that one of a bundle's input files belongs to. */
export function licencesOf(inputs) {
  const directories = new Set(inputs.flatMap((input) => PACKAGE_DIRECTORY.exec(input)?.[0] ?? []));
  const sections = [...directories].map((directory) =>
    sectionOf(
      directory,
      inputs.filter((input) => input.startsWith(`${directory}/`)),
    ),
  );
  return ["addonctl bundles these libraries.", ...new Set(sections.sort())].join(`\n\n${"=".repeat(80)}\n`);
}

function sectionOf(directory, inputs) {
  const read = (file) => readFileSync(resolve(directory, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const files = readdirSync(directory).filter((file) => LEGAL_FILE.test(file));
  // Some libraries state their terms only at the head of each source file, which bundling drops.
  const headers = () =>
    inputs.map((file) => HEADER.exec(read(file))?.[0] ?? "").filter((text) => /Copyright/.test(text));
  const texts = files.length > 0 ? files.map(read) : new Set(headers());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
