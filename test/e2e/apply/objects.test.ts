import "./objects/immutable.ts";
import "./objects/others.ts";
import "./objects/ownership.ts";
import "./objects/data.ts";
import "./objects/checks.ts";
import "./objects/server.ts";
import "./objects/health.ts";
import "./objects/timeouts.ts";
