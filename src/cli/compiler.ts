/**
 * V8 inlines as if every hot function were to run for hours. Planning runs many of them once, for a fraction of a
 * second, and compiling them that way costs more processor time than it saves.
 */
export async function compileForShortRun(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=60 --no-turbo-inline-array-builtins");
}
