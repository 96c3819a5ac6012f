// Usage: node page_poses.js ASKED.json
// That file has [{"page": PATH, "step": NUMBER, "times": [SECONDS...], "joints": {NAME: VALUE}}], with the entries of one
// page together. It prints, for each entry, what the page's orrery.poseAt gives at each time.
import { readFileSync } from 'node:fs';
import { launch, withPage } from './browser.js';

function posesFor(entries) {
  return entries.map(({ step, times, joints = {} }) => {
    orrery.showStep(step);
    for (const [name, value] of Object.entries(joints)) {
      orrery.setJoint(name, value);
    }
    return times.map((seconds) => orrery.poseAt(seconds));
  });
}

const asked = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const browser = await launch();
const poses = [];
try {
  for (const path of new Set(asked.map(({ page }) => page))) {
    const entries = asked.filter(({ page }) => page === path);
    const small = { viewport: { width: 400, height: 300 } };
    poses.push(...(await withPage(browser, path, small, (page) => page.evaluate(posesFor, entries))));
  }
} finally {
  await browser.close();
}
console.log(JSON.stringify(poses));
