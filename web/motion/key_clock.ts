import type { ClockData, ClockPiece } from '../data';

/** The time of the waves that one key runs. It plays the recorded presses until the reader takes over. */
export class KeyClock {
  private pieces: ClockPiece[];

  constructor(readonly data: ClockData) {
    this.pieces = data.pieces;
  }

  /** 1, 0 or -1, on the way to the next frame. */
  rateAfter(tick: number): number {
    return this.pieceAt(Math.floor(tick) + 1).rate;
  }

  /** In frames. */
  ticksAt(tick: number): number {
    const piece = this.pieceAt(tick);
    return piece.before + piece.rate * (tick - Math.max(piece.first - 1, 0));
  }

  /** It drops all that was to come after this frame. */
  setRateAfter(tick: number, rate: number): void {
    const present = Math.floor(tick);
    const next = { first: present + 1, rate, before: this.ticksAt(present) };
    this.pieces = [...this.pieces.filter((piece) => piece.first <= present), next];
  }

  /** When the timeline loops, what the reader has set going goes on without a jump. */
  carryOver(lastTick: number): void {
    if (this.pieces !== this.data.pieces) {
      this.pieces = [{ first: 0, rate: this.rateAfter(lastTick), before: this.ticksAt(lastTick) }];
    }
  }

  private pieceAt(tick: number): ClockPiece {
    const later = this.pieces.findIndex((piece, index) => index > 0 && piece.first > Math.ceil(tick));
    return this.pieces[(later < 0 ? this.pieces.length : later) - 1];
  }
}
