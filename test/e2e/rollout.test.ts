import { describe } from "vitest";
import { controllerTests } from "./rollout/controller.ts";
import { corednsTests } from "./rollout/coredns.ts";
import { fleetTests } from "./rollout/fleet.ts";
import { provingTests } from "./rollout/proving.ts";

describe("a fleet", fleetTests);
// Each has a sandbox to itself, and mostly waits.
describe.concurrent("the command", provingTests);
describe.concurrent("the controller", controllerTests);
describe.concurrent("CoreDNS", corednsTests);
