import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import test from 'node:test';
import { drawn, phone, withPage } from '../support/browser.js';
import { withTools } from '../support/pages.js';

const up = [0, 1, 0];
const nodes = [
  {
    id: 1,
    name: 'Base',
    position: [1, 0, 0],
    animators: [
      { kind: 'sine', channel: 'move', axis: up, amplitude: 1, period: 2 },
      { kind: 'bounce', channel: 'move', axis: up, speed: 5, gravity: 10 },
    ],
  },
  { id: 2, name: 'Arm', parent: 1, animators: [{ kind: 'joint', channel: 'rotate', axis: up, min: 20, max: 90 }] },
  {
    id: 3,
    name: 'Cart',
    scale: [1, 2, 3],
    animators: [{ kind: 'path', points: [up, [3, 0, 1], [1, 2, 2]], axis: up }],
  },
  { id: 4, name: 'Eye', position: [0, 3, 1], animators: [{ kind: 'lookAt', target: 3, weight: 0 }] },
  { id: 5, name: 'Part', parent: 2, position: [1, 1, 0], animators: [{ kind: 'handover', times: [0.5], to: [3] }] },
];

/** Each slider, with the value to which it is set, if any. */
const trials = [
  ...['position', 'rotation', 'scale', 'shear'].flatMap((key) =>
    [1, 4].map((node) => [{ node, key, axis: 'z' }, -1.5]),
  ),
  [{ node: 1, animator: 0, key: 'phase' }, 2],
  [{ node: 1, animator: 1, key: 'gravity', max: 20 }, 1],
  [{ node: 2, animator: 0, key: 'value', max: 180 }],
  [{ node: 3, animator: 0, key: 'speed' }, 0.5],
  [{ node: 3, key: 'shear' }],
  [{ node: 4, animator: 0, key: 'weight' }, 0.5],
];

/** By the keys that a reader would press. */
async function slideTo(page, index, value) {
  const row = page.locator('.slider').nth(index);
  const read = async () => drawn(page).then(async () => Number.parseFloat(await row.locator('.readout').textContent()));
  const before = await read();
  await row.locator('input').press('ArrowLeft');
  const wasFirst = (await read()) === before;
  if (wasFirst) {
    await row.locator('input').press('ArrowRight');
  }
  const notch = Number(await row.locator('input').inputValue());
  const now = await read();
  await row.locator('input').fill(String(notch + Math.round((value - now) / Math.abs(now - before))));
  await drawn(page);
}

await withTools(async ({ browser, orrery, path, pageOf, pageOfExample }) => {
  await test('a slider moves the scene as that value in the file does', () => {
    const steps = trials.map(([slider]) => ({ name: slider.key, sliders: [{ min: -2, max: 2, ...slider }] }));
    return withPage(browser, pageOf('sliders', { nodes, steps }), phone, async (page) => {
      for (const [index, [{ node, animator, key }, value]] of trials.entries()) {
        const edited = structuredClone(nodes);
        await page.evaluate((number) => orrery.showStep(number), index + 1);
        if (value !== undefined) {
          await slideTo(page, 0, value);
          const owner = edited[node - 1].animators[animator] ?? edited[node - 1];
          const [x, y] = edited[node - 1][key] ?? Array(2).fill(key === 'scale' ? 1 : 0);
          owner[key] = animator === undefined ? [x, y, value] : value;
        }
        writeFileSync(path('edited.orrery'), JSON.stringify({ orrery: 2, nodes: edited }));
        const pose = await page.evaluate(() => orrery.poseAt(1.3));
        for (const { id, matrix } of JSON.parse(orrery('eval', 'edited.orrery', '--json', '--time', '1.3')).nodes) {
          const isNear = (number, cell) => Math.abs(number - pose[id][cell]) < 1e-8;
          assert.ok(matrix.flat().every(isNear), `${key} of ${node} moves ${id} wrongly`);
        }
      }
    });
  });

  await test('a comparison that is just true in the editor is true here', () => {
    const step = {
      name: 'Edge',
      inputs: [{ name: 'x', node: 5, in: 1, quantity: 'x' }],
      sliders: [{ node: 2, animator: 0, key: 'value', min: 0, max: 90 }],
      goal: { formula: 'x <= 0' },
    };
    return withPage(browser, pageOf('edge', { nodes, steps: [step] }), { step: 1 }, async (page) => {
      await slideTo(page, 0, 90);
      assert.ok(await page.isVisible('.goal.met'));
    });
  });

  for (const [example, step, answer] of [
    ['arm-and-sphere', 6, [2, 3]],
    ['bouncing-ball', 5, [4, 2]],
    ['yaw-pitch-roll', 7, [70, -30, 45]],
  ]) {
    await test(`the goal of ${example} is met by its answer, in view`, () =>
      withPage(browser, pageOfExample(example), { ...phone, step }, async (page) => {
        await page.keyboard.press('Space');
        for (const [index, value] of answer.entries()) {
          await slideTo(page, index, value);
        }
        await page.locator('.sheet').evaluate((sheet) => sheet.scrollTo(0, sheet.scrollHeight));
        const [goal, sheet] = [
          await page.locator('.goal.met').boundingBox(),
          await page.locator('.sheet').boundingBox(),
        ];
        assert.ok(goal.y >= sheet.y - 1);
      }));
  }

  await test('a scroll that starts on a slider leaves it alone', () =>
    withPage(browser, pageOfExample('yaw-pitch-roll'), { ...phone, step: 7 }, async (page) => {
      const screen = await page.context().newCDPSession(page);
      const before = await page.locator('.slider .readout').allTextContents();
      const { x, y } = await page.locator('.slider input').first().boundingBox();
      for (const [type, rise] of [['touchStart', 0], ['touchMove', 30], ['touchMove', 70], ['touchEnd']]) {
        const touchPoints = rise === undefined ? [] : [{ x: x + 30, y: y + 15 - rise }];
        await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
        await drawn(page);
      }
      assert.ok((await page.locator('.sheet').evaluate((sheet) => sheet.scrollTop)) > 0);
      assert.deepEqual(await page.locator('.slider .readout').allTextContents(), before);
    }));

  await test('stepping through lights the line of the present factor', () => {
    const step = { name: 'Code', show: { node: 2, code: 'glm', stepThrough: true }, view: { frame: 10 } };
    return withPage(browser, pageOf('code', { nodes, steps: [step] }), { step: 1 }, async (page) => {
      await page.locator('.step-through input').fill('1');
      await drawn(page);
      assert.equal(await page.textContent('.listing .lit'), 'mArm *= rotate(radians(Arm), dvec3(0, 1, 0));');
    });
  });
});
