import { saveFile } from "../lib/share";
import type { Op } from "./ops";
import { contextOf, type Paper, paperOf } from "./paper";

const INK = "#2b1b3d";
const RULED_EVERY = 48;

/** A sheet of squared paper to lay out cards, words and drawings on, and save. */
export class Poster {
  private paper: Paper;
  private ruler = contextOf(1, 1);
  private family = getComputedStyle(document.body).fontFamily;

  constructor(width: number, height: number) {
    this.paper = paperOf(width, height);
    this.paper.rect("#fffaf0", { x: 0, y: 0, width, height });
    for (let x = 0; x < width; x += RULED_EVERY) this.paper.rect("#e2edf5", { x, y: 0, width: 2, height });
    for (let y = 0; y < height; y += RULED_EVERY) this.paper.rect("#e2edf5", { x: 0, y, width, height: 2 });
  }

  card(color: string, x: number, y: number, width: number, height: number): void {
    this.paper.rect(INK, { x: x - 4, y: y - 4, width: width + 8, height: height + 16 });
    this.paper.rect(color, { x, y, width, height });
  }

  drawing(ops: Op[], x: number, y: number, width: number): Promise<void> {
    return this.paper.drawing(ops, x, y, width);
  }

  widthOf(text: string, size: number): number {
    return (this.ruler && Object.assign(this.ruler, { font: this.font(size) }).measureText(text).width) ?? 0;
  }

  /** One line around a point or from it, in smaller type if it would be wider than `most`. */
  write(text: string, size: number, x: number, y: number, most: number, isCentred = true): void {
    const fitting = Math.max(size / 2, Math.min(size, (size * most) / this.widthOf(text, size)));
    const width = Math.min(most, this.widthOf(text, fitting));
    this.paper.line(text, x, y, { font: this.font(fitting), color: INK, isCentred, width });
  }

  /** False where the device has no memory for it. */
  async save(name: string): Promise<boolean> {
    const file = await this.paper.file();
    if (file) saveFile(`${name}.${file.type === "image/png" ? "png" : "svg"}`, file);
    return !!file;
  }

  private font(size: number): string {
    return `900 ${size}px ${this.family}`;
  }
}
