import assert from 'node:assert/strict';
import test from 'node:test';
import { drawn, laptop, phone, withPage } from '../support/browser.js';
import { withTools } from '../support/pages.js';

// The tip is at (2 cos a, 2 sin a, z).
const crank = {
  notes: 'A crank.',
  nodes: [
    { id: 1, name: 'Crank', animators: [{ kind: 'joint', name: 'turn', channel: 'rotate', axis: [0, 0, 1] }] },
    { id: 2, name: 'Tip', parent: 1, position: [2, 0, 0], shapes: [{ kind: 'box' }] },
  ],
  steps: [
    { name: 'Look', caption: '**Not** Markdown', values: [{ node: 2, position: [2, 0, 1] }] },
    {
      name: 'Lift',
      markdown: true,
      caption: 'y_1 = **{{y}}**',
      inputs: [{ name: 'y', node: 2, quantity: 'y' }],
      sliders: [{ node: 1, animator: 0, key: 'value', min: -180, max: 180, name: 'a' }],
      goal: { node: 2, position: [0, 2, 0], distance: 0.02, hint: 'A *quarter* turn' },
    },
    {
      name: 'Count',
      sliders: [{ node: 2, key: 'position', axis: 'z', min: 0, max: 100, name: 'z' }],
      goal: { formula: '4 * z == 2' },
    },
  ],
};

async function textOf(page, selector) {
  await drawn(page);
  return page.textContent(selector);
}

await withTools(async ({ browser, pageOf, pageOfExample }) => {
  const lesson = pageOf('crank', crank);
  const tipAt = (page) => page.evaluate(() => [3, 7, 11].map((cell) => +orrery.poseAt(0)[2][cell].toFixed(9) + 0));

  for (const [way, device] of [
    ['click', laptop],
    ['tap', phone],
  ]) {
    await test(`a lesson is completed by ${way}s`, () =>
      withPage(browser, lesson, device, async (page) => {
        const press = (selector, options) => page.locator(selector)[way](options);
        assert.equal(await textOf(page, '.caption'), 'A crank.');
        await press('.start');
        assert.equal(await textOf(page, '.caption .text'), '**Not** Markdown');
        assert.deepEqual(await tipAt(page), [2, 0, 1]);
        assert.equal(await page.locator('.slider').count(), 0);

        await press('.next');
        assert.equal(await textOf(page, '.nearness'), '2.83 from the ghost');
        assert.ok(await page.locator('.hint i').isHidden());
        await press('.hint summary');
        assert.equal(await page.locator('.hint i').innerText(), 'quarter');
        await press('.more');
        await press('.try-again');
        assert.deepEqual(await tipAt(page), [2, 0, 0]);

        const { width, height } = await page.locator('.slider input').boundingBox();
        await press('.slider input', { position: { x: 0.73 * width, y: height / 2 } });
        const off = 90 - Number.parseFloat(await textOf(page, '.slider .readout'));
        assert.ok(Math.abs(off) < 15);
        for (let notch = 0; notch < Math.abs(off); ++notch) {
          assert.equal(await textOf(page, '.goal strong'), 'Goal');
          await press(off > 0 ? '.more' : '.less');
        }
        assert.equal(await textOf(page, '.goal strong'), '✓ Goal met');
        assert.deepEqual(await tipAt(page), [0, 2, 0]);
        assert.match(await page.innerHTML('.caption .text'), /y<sub>1<\/sub> = <b>2<\/b>/);

        await press('.onward');
        assert.deepEqual(await tipAt(page), [2, 0, 0]);
        assert.equal(await textOf(page, '.nearness'), 'off by 2');
        await press('.more');
        assert.equal(await textOf(page, '.goal strong'), '✓ Goal met. That was the last step.');
      }));
  }

  await test('a lesson is completed by keyboard', () =>
    withPage(browser, lesson, {}, async (page) => {
      const tabTo = async (selector) => {
        for (let tabs = 0; !(await page.evaluate((css) => document.activeElement.matches(css), selector)); ++tabs) {
          assert.ok(tabs < 30, `Tab never comes to ${selector}`);
          await page.keyboard.press('Tab');
        }
      };
      await tabTo('.start');
      for (const key of ['Enter', 'Enter', 'PageDown']) {
        await page.keyboard.press(key);
      }
      assert.equal(await textOf(page, 'h2'), 'Count');
      await tabTo('.slider input');
      await page.keyboard.press('ArrowRight');
      assert.match(await textOf(page, '.goal strong'), /Goal met/);
    }));

  await test('the address, the scripts and the browser choose the step, the joints, the language and the theme', () =>
    withPage(browser, lesson, { step: 2, locale: 'ja-JP', colorScheme: 'light' }, async (page) => {
      const brightness = () =>
        page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
      assert.equal(await textOf(page, 'h2'), 'Lift');
      await page.evaluate(() => orrery.setJoint('turn', 90));
      assert.equal(await textOf(page, '.goal strong'), '✓ ゴール達成');
      assert.ok((await brightness()) > 200);
      await page.click('.language');
      await page.click('.theme');
      assert.equal(await textOf(page, '.goal strong'), '✓ Goal met');
      assert.ok((await brightness()) < 60);
      await assert.rejects(
        page.evaluate(() => orrery.setJoint('elbow', 1)),
        /must name one of these joints: Crank:turn/,
      );
      await assert.rejects(
        page.evaluate(() => orrery.showStep(4)),
        /There is no step 4/,
      );
    }));

  await test("a button does what the scene's key does", () =>
    withPage(browser, pageOfExample('propeller-ride'), {}, async (page) => {
      const poleTurns = () => page.evaluate(() => orrery.poseAt(1000)[1][0] !== orrery.poseAt(1001)[1][0]);
      assert.equal(await poleTurns(), false);
      await page.click('.key:has(kbd:text-is("J"))');
      assert.equal(await poleTurns(), true);
      await page.keyboard.press('j');
      assert.equal(await poleTurns(), false);
    }));

  await test('names and captions stay text', () => {
    const nasty = `</script><img src=x onerror=alert(1)><!-- <b>&amp; \${alert(2)} "\u2028*/`;
    const project = {
      notes: nasty,
      nodes: [
        {
          id: 1,
          name: nasty,
          animators: [{ kind: 'joint', name: nasty, channel: 'move', axis: [1, 0, 0] }],
          shapes: [{ kind: 'box' }],
        },
      ],
      steps: [false, true].map((markdown) => ({
        name: nasty,
        markdown,
        caption: `${nasty}\n\n![far](https://example.invalid/a.png) [link](javascript:alert(3))`,
        sliders: [{ node: 1, animator: 0, key: 'value', label: nasty, min: 0, max: 1 }],
        show: { node: 1, product: true, symbols: true, code: 'three', screen: true },
        goal: { node: 1, position: [0, 1, 0], hint: nasty },
        view: { overlays: [{ kind: 'plot', node: 1 }] },
      })),
    };
    return withPage(browser, pageOf('<b>&title', project), {}, async (page) => {
      assert.equal(await page.title(), '<b>&title');
      for (const step of [0, 1, 2]) {
        await page.evaluate((number) => orrery.showStep(number), step);
        for (const part of [
          '.caption',
          '.slider .name',
          '.pane select',
          ...(step > 0 ? ['h2', '.hint', '.plot'] : []),
        ]) {
          assert.ok((await textOf(page, part)).includes('</script><img src=x onerror=alert(1)>'), `${step} ${part}`);
        }
        assert.equal(await page.locator('img, b, a').count(), 0);
      }
    });
  });

  await test('at 360 pixels, nothing of a long lesson sticks out sideways', () =>
    withPage(browser, pageOfExample('yaw-pitch-roll'), { ...phone, locale: 'ja-JP' }, async (page) => {
      for (let step = 0; step <= 7; ++step) {
        await page.evaluate((number) => orrery.showStep(number), step);
        await drawn(page);
        const outside = await page.$$eval('.page :not(.wide *)', (all) =>
          all.filter((each) => each.getBoundingClientRect().right > 360.5).map((each) => each.outerHTML.slice(0, 80)),
        );
        assert.deepEqual(outside, [], `step ${step}`);
      }
    }));
});
