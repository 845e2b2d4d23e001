import type { Command } from "commander";

export function addWhyCommands(_program: Command): void {}
