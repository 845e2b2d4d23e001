// Installs bundled add-ons on a real API server and walks their route: node scripts/walk-catalog.mjs [--catalog DIR] NAME…
import { bundle } from "./support/bundle.mjs";
import { build, installLibraries } from "./support/set-up.mjs";

await installLibraries();
await build();
await import(await bundle("scripts/catalog/walk.ts"));
