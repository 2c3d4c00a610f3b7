const DRAW_EVERY_MS = 80;

/** Lines that scroll by and, on a terminal, a few under them that are drawn again as they change. */
export class Board {
  readonly #rows: () => string[];
  readonly #timer: NodeJS.Timeout | undefined;
  #drawn: string[] = [];
  /** While something else has the terminal, what was written meanwhile. */
  #held: string[] | undefined;

  /** `rows` and whatever is written must have been through `terminal/text.ts`. */
  constructor(isLive: boolean, rows: () => string[]) {
    this.#rows = rows;
    if (isLive) this.#timer = setInterval(() => this.#draw(), DRAW_EVERY_MS).unref();
  }

  write(lines: string[]): void {
    if (this.#held) this.#held.push(...lines);
    else this.#replace(lines, this.#drawn);
  }

  async lend(work: () => Promise<void>): Promise<void> {
    this.#replace([], []);
    const held: string[] = [];
    this.#held = held;
    try {
      await work();
    } finally {
      this.#held = undefined;
      this.write(held);
    }
  }

  close(): void {
    clearInterval(this.#timer);
    this.#replace(this.#held?.splice(0) ?? [], []);
  }

  #draw(): void {
    // The cursor cannot go back up to rows that have left the window.
    const rows = this.#held ? [] : this.#rows().slice(-Math.max((process.stdout.rows || 24) - 2, 1));
    if (rows.join("\n") !== this.#drawn.join("\n")) this.#replace([], rows);
  }

  #replace(lines: string[], rows: string[]): void {
    const joined = (texts: string[]): string => texts.map((text) => `${text}\n`).join("");
    const erase = this.#drawn.length > 0 ? `\r\u001b[${this.#drawn.length}A\u001b[J` : "";
    // With wrapping off, a long row is cut by the terminal and stays one line.
    const drawn = rows.length > 0 ? `\u001b[?7l${joined(rows)}\u001b[?7h` : "";
    this.#drawn = rows;
    process.stdout.write(erase + joined(lines) + drawn);
  }
}
