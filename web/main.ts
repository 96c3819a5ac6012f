import './page.css';
import type { PageData } from './data';
import { Page } from './page';
import { watchKeyboard } from './panels/keys';
import { type ScriptInterface, scriptInterface } from './script_interface';
import { Session } from './session';

declare global {
  interface Window {
    orrery: ScriptInterface;
  }
}

const data: PageData = JSON.parse(document.getElementById('orrery-data')?.textContent ?? '');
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
