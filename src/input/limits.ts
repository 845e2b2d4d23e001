/** What input may weigh. Each lies well above anything published, and well below what would exhaust a 512 MiB heap. */
export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  nesting: 200,
  /** The parser joins a text from a piece for each of these, and a piece weighs far more than its characters. */
  linesAndEscapes: 2_000_000,
  /** Values in one file once its aliases are expanded. */
  values: 1_000_000,
  objectsInRelease: 10_000,
} as const;
