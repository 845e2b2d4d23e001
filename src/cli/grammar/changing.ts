import type { Command } from "commander";

export function addChangingCommands(_program: Command): void {}
