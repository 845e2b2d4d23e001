// Brings the bundled catalog up to date: node scripts/update-catalog.mjs [--catalog DIR] [--date DAY] [NAME…]
import { bundle } from "./support/bundle.mjs";

await import(await bundle("scripts/catalog/update.ts"));
