import type { Command } from "commander";

export function addRenderCommands(_program: Command): void {}
