// Settings of V8, for the commands that its defaults do not suit.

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

/**
 * On a machine with much memory, V8 lets the heap grow to four times what is live before it collects. A process that
 * runs for months is better off collecting often and staying the same size.
 */
export async function collectForLongRun(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--heap-growing-percent=50");
}
