import type { Command } from "commander";

export function addSandboxCommands(_program: Command): void {}
