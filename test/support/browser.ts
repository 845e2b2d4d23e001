import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { binariesOnPath } from "../../src/fetch/binaries/find.ts";
import { writeTree } from "./files.ts";

const [executablePath] = ["chromium", "chromium-browser", "google-chrome"].flatMap(binariesOnPath);

/** For `describe.skipIf`. */
export function browserIsAbsent() {
  if (!executablePath) console.warn("Skipping the tests that need Chromium, which is not on PATH.");
  return !executablePath;
}

export function launchBrowser() {
  const quiet = ["gpu", "quic", "background-networking", "component-update", "sync"].map((name) => `--disable-${name}`);
  return chromium.launch({ executablePath, args: quiet });
}

/** Opens a page from a file. `incidents` gathers its requests, dialogs, errors and console messages. */
export async function openPage(browser, html, options = {}) {
  const url = pathToFileURL(join(writeTree({ "report.html": html }), "report.html")).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  const incidents = [];
  page.on("request", (request) => request.url() === url || incidents.push(request.url()));
  page.on("dialog", (dialog) => incidents.push(dialog.message()) && dialog.dismiss());
  page.on("console", (message) => incidents.push(message.text()));
  page.on("pageerror", (error) => incidents.push(error.message));
  await page.goto(url);
  return { page, incidents };
}
