const escaped = (key: string): string => key.replaceAll("~", "~0").replaceAll("/", "~1");

export const pointerTo = (keys: string[]): string => keys.map((key) => `/${escaped(key)}`).join("");

export const keysOf = (pointer: string): string[] =>
  pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
