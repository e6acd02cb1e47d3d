import { type Clock, SECOND } from "../../../engine/clock.ts";
import { illegal } from "../runtime/errors.ts";
import { TICK } from "./music.ts";

const DAY = 86400 * SECOND;
const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, "0");
const monthLength = (month: number, year: number): number =>
  month === 2 ? (year % 4 ? 28 : 29) : 30 + ((month + (month >> 3)) & 1);

/** The time of day, which moves in ticks of the timer chip, and the date. A run must not depend on the real ones. */
export class Calendar {
  private day = [6, 11, 1991];

  /** `offset` is the time of day when the clock showed 0. */
  constructor(
    private readonly clock: Clock,
    private offset: number,
  ) {}

  get ticks(): number {
    return Math.floor(((this.offset + this.clock.now) % DAY) / TICK);
  }

  /** DOS counts hundredths. */
  get seconds(): number {
    return Math.floor((this.ticks * TICK * 100) / SECOND) / 100;
  }

  get time(): string {
    const { seconds } = this;
    return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(twoDigits).join(":");
  }

  set time(text: string) {
    const [hours, minutes = 0, seconds = 0] = /^\d+([:.]\d+){0,2}$/.test(text.trim())
      ? text.split(/[:.]/).map(Number)
      : [24];
    if (hours > 23 || minutes > 59 || seconds > 59) illegal("A time is written hh:mm:ss.");
    this.offset = ((hours * 60 + minutes) * 60 + seconds) * SECOND + TICK - this.clock.now;
  }

  get date(): string {
    let [month, day, year] = this.day;
    day += Math.floor((this.offset + this.clock.now) / DAY);
    for (; day > monthLength(month, year); month = (month % 12) + 1) {
      day -= monthLength(month, year);
      if (month === 12) year++;
    }
    return [month, day, year].map(twoDigits).join("-");
  }

  set date(text: string) {
    const [month, day, written] = /^\d+([-/]\d+){2}$/.test(text.trim()) ? text.split(/[-/]/).map(Number) : [0, 0, 0];
    const year = written < 100 ? written + (written < 80 ? 2000 : 1900) : written;
    if (month < 1 || month > 12 || day < 1 || day > monthLength(month, year) || year < 1980 || year > 2099)
      illegal("A date is written mm-dd-yyyy.");
    this.day = [month, day, year];
    this.offset = ((this.offset + this.clock.now) % DAY) - this.clock.now;
  }
}
