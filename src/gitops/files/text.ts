import type { Place } from "../../model/errors.ts";

/** A stretch of a file's text. */
export interface Span {
  file: string;
  start: number;
  end: number;
  line: number;
}

type Locate = (start: number, end: number) => Span | undefined;

interface Piece {
  value: string;
  locate: Locate;
  doubt?: string;
}

/**
 * A string that knows where each part of it is written, through any number of patches and variables. That is how a
 * version is traced to the bytes that decide it. Places are worked out only when they are asked for.
 */
export class Text {
  readonly value: string;

  private constructor(private readonly pieces: Piece[]) {
    this.value = pieces.map(({ value }) => value).join("");
  }

  /** Without `locate`, it is written nowhere. */
  static of(value: string, locate: Locate = () => undefined): Text {
    return new Text([{ value, locate }]);
  }

  static ofFile(file: string, value: string): Text {
    return Text.of(value, (start, end) => ({ file, start, end, line: value.slice(0, start).split("\n").length }));
  }

  static join(parts: Text[]): Text {
    return new Text(parts.flatMap(({ pieces }) => pieces));
  }

  /** Why its value cannot be relied on. */
  get doubt(): string | undefined {
    return this.pieces.find(({ doubt }) => doubt)?.doubt;
  }

  /** Its value, unless that is in doubt. */
  get certain(): string | undefined {
    return this.doubt ? undefined : this.value;
  }

  /** Absent where it is put together from several places. */
  get span(): Span | undefined {
    return this.locate(0, this.value.length);
  }

  /** The line of its last part, which in `v${VERSION}` is the one that matters. */
  get place(): Place | undefined {
    for (const { value, locate } of this.pieces.toReversed()) {
      const span = locate(0, value.length) ?? locate(0, 0);
      if (span) return { file: span.file, line: span.line };
    }
    return undefined;
  }

  locate(start: number, end: number): Span | undefined {
    let offset = 0;
    for (const { value, locate } of this.pieces) {
      if (start >= offset && end <= offset + value.length) return locate(start - offset, end - offset);
      offset += value.length;
    }
    return undefined;
  }

  doubted(doubt: string): Text {
    return new Text(this.pieces.map((piece) => ({ ...piece, doubt: piece.doubt ?? doubt })));
  }

  slice(start: number, end = this.value.length): Text {
    let offset = 0;
    return new Text(
      this.pieces.flatMap(({ value, locate, doubt }): Piece[] => {
        const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, value.length)];
        offset += value.length;
        return from < to ? [{ value: value.slice(from, to), locate: (a, b) => locate(from + a, from + b), doubt }] : [];
      }),
    );
  }

  /** The first group of each match. */
  groups(pattern: RegExp): Text[] {
    return [...this.value.matchAll(new RegExp(pattern, `${pattern.flags}gd`))].flatMap(({ indices }) =>
      indices?.[1] ? this.slice(...indices[1]) : [],
    );
  }

  /** `pattern` has to be global. */
  replace(pattern: RegExp, replacement: (found: Text, match: RegExpExecArray) => Text): Text {
    if (this.value.search(pattern) < 0) return this;
    const parts: Text[] = [];
    let done = 0;
    for (const match of this.value.matchAll(pattern)) {
      const end = match.index + match[0].length;
      parts.push(this.slice(done, match.index), replacement(this.slice(match.index, end), match));
      done = end;
    }
    return Text.join([...parts, this.slice(done)]);
  }
}

export const spanKey = (span: Span | undefined): string => (span ? `${span.file}:${span.start}` : "");
