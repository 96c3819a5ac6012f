import { byRows } from './motion/matrices';
import { clamp } from './numbers';
import type { Session } from './session';

/** What scripts in the page have as `orrery`. Each function throws an error that says why it cannot do as asked. */
export interface ScriptInterface {
  poseAt(seconds: number): Record<number, number[]>;
  setJoint(name: string, value: number): void;
  showStep(number: number): void;
}

function requireNumber(value: number, what: string): void {
  if (!Number.isFinite(value)) {
    throw new TypeError(`${what} must be a finite number`);
  }
}

export function scriptInterface(session: Session): ScriptInterface {
  return {
    poseAt(seconds) {
      requireNumber(seconds, 'The time');
      const { stage } = session;
      const pose = stage.poseAt(stage.tickOf(seconds));
      return Object.fromEntries(stage.nodes.slice(1).map((node, index) => [node.id, byRows(pose[index + 1])]));
    },

    setJoint(name, value) {
      requireNumber(value, 'The value');
      const { joints } = session.stage.data;
      const namesakes = joints.filter((each) => each.name === name);
      const [joint, other] =
        namesakes.length > 0 ? namesakes : joints.filter((each) => `${each.node}:${each.name}` === name);
      if (!joint || other) {
        throw new Error(
          `"${name}" must name one of these joints: ${joints.map((each) => `${each.node}:${each.name}`).join(', ')}`,
        );
      }
      if (joint.place === undefined) {
        throw new Error(
          `The joint "${name}" ${joint.mimics ? 'mimics another' : 'is off, or has a say in baked motion'}`,
        );
      }
      session.give(joint.place, clamp(value, joint.min ?? -Infinity, joint.max ?? Infinity));
    },

    showStep(number) {
      if (!Number.isInteger(number) || number < 0 || number > session.stepCount) {
        throw new RangeError(`There is no step ${number}. The lesson has ${session.stepCount}`);
      }
      session.showStep(number);
    },
  };
}
