// What the tests of the web page share: one browser, one folder, and the program that ORRERY_PROGRAM names.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launch } from './browser.js';

/** Runs the tests that `declare` makes with `it`, and then tidies up. */
export async function withTools(declare) {
  const folder = mkdtempSync(join(tmpdir(), 'orrery-'));
  const browser = await launch();
  const orrery = (...args) => execFileSync(process.env.ORRERY_PROGRAM, args, { cwd: folder, stdio: 'pipe' });
  const path = (name) => join(folder, name);
  const exported = (name, file) => {
    orrery('convert', file, `${name}.html`);
    return path(`${name}.html`);
  };
  try {
    await declare({
      browser,
      orrery,
      path,
      /** Writes NAME.orrery, and returns the path of its page. */
      pageOf: (name, project) => {
        writeFileSync(path(`${name}.orrery`), JSON.stringify({ orrery: 2, ...project }));
        return exported(name, `${name}.orrery`);
      },
      pageOfExample: (name) =>
        exported(name, fileURLToPath(new URL(`../../resources/examples/${name}.orrery`, import.meta.url))),
    });
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

/** The middle and the area of the pixels that are mostly red (0), green (1) or blue (2), in a pane or in a PNG. */
export function patchOf(page, channel, { pane = 0, png } = {}) {
  return page.evaluate(
    async ([channel, pane, base64]) => {
      let source = document.querySelectorAll('.pane canvas')[pane];
      if (base64) {
        source = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
        await source.decode();
      }
      const { width, height } = source;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(source, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      const patch = { x: 0, y: 0, area: 0 };
      for (let pixel = 0; pixel < width * height; ++pixel) {
        const [own, ...others] = [0, 1, 2].map((shift) => data[4 * pixel + ((channel + shift) % 3)]);
        if (own > 50 && own > 5 * Math.max(...others)) {
          patch.x += (pixel % width) + 0.5;
          patch.y += Math.floor(pixel / width) + 0.5;
          patch.area += 1;
        }
      }
      return { x: patch.x / patch.area, y: patch.y / patch.area, area: patch.area, width, height };
    },
    [channel, pane, png?.toString('base64')],
  );
}
