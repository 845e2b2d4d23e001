/** Below this, nothing gets hot, and changing a flag only makes node discard its own modules' compiled code. */
const MANY_ADDONS = 50;

/**
 * V8 inlines as if every hot function were to run for hours. Planning runs many of them once, for a fraction of a
 * second, and compiling them that way costs more processor time than it saves.
 */
export async function compileForShortRun(addons: number): Promise<void> {
  if (addons < MANY_ADDONS) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=60 --no-turbo-inline-array-builtins");
}
