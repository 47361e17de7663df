import { Easel } from "./easel";
import { HEIGHT, type Op, WIDTH } from "./ops";

const INK = "#2b1b3d";
const RULED_EVERY = 48;

const canvasOf = (width: number, height: number) =>
  Object.assign(document.createElement("canvas"), { width, height });

/** A sheet of squared paper to lay out cards, words and drawings on, and save. */
export class Poster {
  private easel = new Easel();

  private constructor(readonly context: CanvasRenderingContext2D) {}

  /** Nothing where the device has no memory for it. */
  static of(width: number, height: number): Poster | undefined {
    const context = canvasOf(width, height).getContext("2d");
    if (!context) return undefined;
    context.fillStyle = "#fffaf0";
    context.fillRect(0, 0, width, height);
    context.fillStyle = "#e2edf5";
    for (let x = 0; x < width; x += RULED_EVERY) context.fillRect(x, 0, 2, height);
    for (let y = 0; y < height; y += RULED_EVERY) context.fillRect(0, y, width, 2);
    return new Poster(context);
  }

  card(color: string, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = INK;
    this.context.fillRect(x - 4, y - 4, width + 8, height + 16);
    this.context.fillStyle = color;
    this.context.fillRect(x, y, width, height);
  }

  drawing(ops: Op[], x: number, y: number, width: number): void {
    const page = canvasOf(width, (width * HEIGHT) / WIDTH);
    this.easel.paintThumbnail(ops, page);
    this.context.drawImage(page, x, y);
  }

  pen(size: number, textAlign: CanvasTextAlign = "center"): CanvasRenderingContext2D {
    const font = `900 ${size}px ${getComputedStyle(document.body).fontFamily}`;
    return Object.assign(this.context, { font, fillStyle: INK, textBaseline: "middle", textAlign });
  }

  /** One line around a point, in smaller type if it would be wider than `width`. */
  write(text: string, size: number, x: number, y: number, width: number): void {
    const fitting = (size * width) / this.pen(size).measureText(text).width;
    this.pen(Math.max(size / 2, Math.min(size, fitting))).fillText(text, x, y, width);
  }

  png(): Promise<Blob | null> {
    return new Promise((resolve) => this.context.canvas.toBlob(resolve, "image/png"));
  }
}
