import { HEIGHT, type Op, WIDTH } from "./ops";
import { pngOf } from "./png";
import { Raster } from "./raster";

/** One full-size picture's memory, shared by a whole gallery. */
export class Easel {
  private raster = new Raster();
  private sheet = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });

  paintThumbnail(ops: Op[], target: HTMLCanvasElement): void {
    this.raster.paint(ops);
    this.sheet.getContext("2d")?.putImageData(new ImageData(this.raster.rgba, WIDTH, HEIGHT), 0, 0);
    const context = target.getContext("2d");
    if (!context) return;
    context.imageSmoothingQuality = "high";
    context.drawImage(this.sheet, 0, 0, target.width, target.height);
  }

  png(ops: Op[]): Promise<Blob> {
    this.raster.paint(ops);
    return pngOf(this.raster);
  }
}
