import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { drawn, launch, phone, withPage } from '../support/browser.js';
import { patchOf, withTools } from '../support/pages.js';

const ball = (color) => [{ kind: 'sphere', color, radius: 0.5 }];
const nodes = [
  {
    id: 1,
    name: 'Arm',
    position: [1, 0, -1],
    animators: [{ kind: 'linear', channel: 'rotate', axis: [0, 1, 0], rate: 50 }],
  },
  { id: 2, name: 'Red', parent: 1, position: [3, 1, 0], scale: [1, 2, 1], shapes: ball('#ff0000') },
  { id: 3, name: 'Green', position: [-2, 2, 2], shapes: ball('#00ff00') },
];

function stepFrom(from, pane = {}) {
  const cameras = [{ from, target: [0, 1, 0], yaw: 40, pitch: 30, distance: 15 }];
  return { name: `From ${from}`, view: { frame: 45, panes: [{ from, cameras, labels: 'none', ...pane }] } };
}

await withTools(async ({ browser, orrery, path, pageOf }) => {
  for (const axes of [{}, { up: 'z' }, { handedness: 'left' }]) {
    await test(`a node is at the pixel where render puts it, with ${JSON.stringify(axes)}`, () => {
      const steps = [stepFrom(0), stepFrom(1, { orthographic: true }), stepFrom(2, { fov: 60 })];
      return withPage(browser, pageOf('pixels', { ...axes, nodes, steps }), {}, async (page) => {
        for (const step of [1, 2, 3]) {
          await page.evaluate((number) => orrery.showStep(number), step);
          await drawn(page);
          const { width, height } = await patchOf(page, 0);
          orrery('render', 'pixels.orrery', '--step', step, '--size', `${width}x${height}`, '-o', 'pixels.png');
          for (const channel of [0, 1]) {
            const shown = await patchOf(page, channel);
            const rendered = await patchOf(page, channel, { png: readFileSync(path('pixels.png')) });
            const both = JSON.stringify({ step, shown, rendered });
            assert.ok(rendered.area > 100 && Math.hypot(shown.x - rendered.x, shown.y - rendered.y) < 1, both);
            assert.ok(Math.abs(shown.area / rendered.area - 1) < 0.1, both);
          }
        }
      });
    });
  }

  const scene = pageOf('scene', { nodes, steps: [stepFrom(0)] });

  await test('the mouse orbits and zooms, a click explains, and another frame holds its node still', () =>
    withPage(browser, scene, { step: 1 }, async (page) => {
      const red = async () => drawn(page).then(() => patchOf(page, 0));
      const canvas = page.locator('.pane canvas');
      const first = await red();
      await canvas.hover({ position: first });
      await page.mouse.wheel(0, -200);
      assert.ok((await red()).area > 1.4 * first.area);
      await page.click('.reset-view');
      assert.deepEqual(await red(), first);
      await canvas.dragTo(canvas, { sourcePosition: { x: 300, y: 300 }, targetPosition: { x: 420, y: 300 } });
      assert.ok(Math.abs((await red()).x - first.x) > 20);

      await page.selectOption('.pane select', { index: 1 });
      const [inArm, green] = [await red(), await patchOf(page, 1)];
      await page.locator('.timeline input').fill('100');
      const later = await red();
      assert.ok(Math.hypot(later.x - inArm.x, later.y - inArm.y) < 1);
      assert.ok(Math.abs((await patchOf(page, 1)).x - green.x) > 20);

      await canvas.click({ position: later });
      await drawn(page);
      assert.equal(await page.textContent('.product'), 'T(3, 1, 0) * S(1, 2, 1)');
    }));

  await test('one finger orbits, two zoom, and a tap explains', () =>
    withPage(browser, scene, { ...phone, step: 1 }, async (page) => {
      const screen = await page.context().newCDPSession(page);
      const box = await page.locator('.pane canvas').boundingBox();
      const stroke = async (...moments) => {
        for (const [index, xs] of [...moments, []].entries()) {
          await screen.send('Input.dispatchTouchEvent', {
            type: index === 0 ? 'touchStart' : xs.length > 0 ? 'touchMove' : 'touchEnd',
            touchPoints: xs.map((x, id) => ({ x, y: box.y + box.height / 2, id })),
          });
          await drawn(page);
        }
        return patchOf(page, 1);
      };
      const first = await patchOf(page, 1);
      const pinched = await stroke([130, 230], [115, 245], [105, 255]);
      assert.ok(pinched.area > 1.8 * first.area);
      const orbited = await stroke([170], [140], [110]);
      assert.ok(Math.abs(orbited.x - pinched.x) > 10);
      await page.touchscreen.tap(orbited.x / 2, box.y + orbited.y / 2);
      await drawn(page);
      assert.equal(await page.textContent('.product'), 'T(−2, 2, 2)');
    }));

  await test('without WebGL it says so, and the numbers still work', async () => {
    const plain = await launch('--disable-3d-apis');
    try {
      await withPage(plain, scene, {}, async (page) => {
        assert.match(await page.textContent('.pane .message'), /no WebGL/);
        await page.selectOption('.explain select', { index: 3 });
        await drawn(page);
        assert.equal(await page.textContent('.product'), 'T(−2, 2, 2)');
      });
    } finally {
      await plain.close();
    }
  });
});
