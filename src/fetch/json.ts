import type * as z from "zod";

/** Nothing if the content is not JSON of that shape. The reason is dropped, since it would quote what may be secret. */
export function parseJson<T>(schema: z.ZodType<T>, content: string | Buffer): T | undefined {
  try {
    return schema.parse(JSON.parse(content.toString()));
  } catch {
    return undefined;
  }
}
