import "./objects/immutable.ts";
import "./objects/others.ts";
import "./objects/ownership.ts";
import "./objects/checks.ts";
import "./objects/health.ts";
