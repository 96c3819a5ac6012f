import pauseIcon from '../../resources/icons/pause.svg';
import playIcon from '../../resources/icons/play.svg';
import startIcon from '../../resources/icons/start.svg';
import type { Session } from '../session';
import { fill } from '../words';
import { iconButton, make, type Panel, rangeInput, setIcon, setText } from './dom';

export function timeline(session: Session): Panel {
  const { words } = session;
  const { length, fps } = session.stage.data;
  const play = iconButton('play', playIcon, words.play, () => session.setPlaying(!session.isPlaying));
  const ruler = rangeInput(words.frame, 0, length, 1, (tick) => session.seek(tick));
  const readout = make('span', 'readout');
  readout.style.minWidth = `${2 * String(length).length + 8}ch`;
  return {
    element: make(
      'div',
      'timeline',
      iconButton('to-start', startIcon, words.toStart, () => session.seek(0)),
      play,
      ruler,
      readout,
    ),
    refresh: () => {
      setIcon(play, session.isPlaying ? pauseIcon : playIcon, session.isPlaying ? words.pause : words.play);
      ruler.valueAsNumber = Math.floor(session.tick);
      setText(
        readout,
        `${Math.floor(session.tick)} / ${length}  ${fill(words.seconds, (session.tick / fps).toFixed(2))}`,
      );
    },
  };
}
