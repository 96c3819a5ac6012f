import './page.css';
import { unzlibSync } from 'three/addons/libs/fflate.module.js';
import type { PageData } from './data';
import { Page } from './page';
import { make } from './panels/dom';
import { watchKeyboard } from './panels/keys';
import { type ScriptInterface, scriptInterface } from './script_interface';
import { Session } from './session';

declare global {
  interface Window {
    orrery: ScriptInterface;
  }
}

const packed = atob(document.getElementById('orrery-data')?.textContent ?? '');
const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
const data: PageData = JSON.parse(new TextDecoder().decode(unzlibSync(bytes)));
document.head.append(make('script', '', data.program));
const session = new Session(data);

function followAddress(): void {
  const step = Number(new URLSearchParams(location.hash.slice(1)).get('step'));
  session.showStep(Number.isInteger(step) && step >= 1 && step <= session.stepCount ? step : 0);
}

new Page(session);
watchKeyboard(session);
window.addEventListener('hashchange', followAddress);
window.orrery = scriptInterface(session);
followAddress();
// A phone loads a page again when it has been in the background.
document.addEventListener('visibilitychange', () => history.replaceState(null, '', `#step=${session.step}`));
