import { afterEach, describe, expect, test, vi } from "vitest";
import { Clock, MILLISECOND, MOST_FUEL } from "../../src/engine/clock.ts";

function runningAtFullSpeed() {
  const wall = vi.spyOn(performance, "now").mockReturnValue(100);
  const clock = new Clock();
  clock.speed = Infinity;
  clock.beginSlice(Infinity, MOST_FUEL);
  return { clock, wall };
}

describe("at full speed", () => {
  afterEach(() => vi.restoreAllMocks());

  test("time follows the wall, which is not read at every statement", () => {
    const { clock, wall } = runningAtFullSpeed();
    wall.mockClear().mockReturnValue(107);
    const times = Array.from({ length: 1000 }, () => {
      clock.spend(40);
      return clock.now;
    });
    expect(times.at(-1)).toBe(7 * MILLISECOND);
    expect(wall).toHaveBeenCalledTimes(10);
  });

  test("a slice counts in full however little work it did, and the gap after it does not", () => {
    const { clock, wall } = runningAtFullSpeed();
    wall.mockReturnValue(103);
    clock.endSlice();
    wall.mockReturnValue(200);
    clock.beginSlice(Infinity, MOST_FUEL);
    wall.mockReturnValue(202);
    clock.endSlice();
    expect(clock.now).toBe(5 * MILLISECOND);
  });
});
