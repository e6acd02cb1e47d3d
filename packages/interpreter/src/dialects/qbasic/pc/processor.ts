// As much of an 8086 as mouse routines use: moves, the stack, arithmetic, shifts, short jumps and interrupt 33h.

import { Unsupported } from "../../../engine/signals.ts";
import type { Pc } from "../machine/machine.ts";
import { DATA_SEGMENT } from "./memory.ts";

const [AX, CX, DX, BX, SP, BP, SI, DI] = [0, 1, 2, 3, 4, 5, 6, 7];
const [ES, CS, SS, DS] = [8, 9, 10, 11];
const ADDRESSING = [[BX, SI], [BX, DI], [BP, SI], [BP, DI], [SI], [DI], [BP], [BX]];
const ARGUMENTS = 0xf800;
const MOST_STEPS = 100_000;
const MOUSE = 0x33;

interface Operand {
  get(): number;
  set(value: number): void;
}

const hex = (value: number): string => `${value.toString(16).toUpperCase().padStart(2, "0")}h`;

export class Processor {
  private readonly registers = new Uint16Array(12);
  private zero = false;
  private carry = false;
  private less = false;

  constructor(
    private readonly pc: Pc,
    private ip: number,
  ) {
    this.registers.fill(DATA_SEGMENT, ES)[CS] = pc.memory.segment;
    this.registers[SP] = ARGUMENTS;
  }

  /** Makes a far call with INTEGER arguments, and gives them back as the routine leaves them. */
  call(values: readonly number[], byValue: readonly boolean[]): number[] {
    const cells = values.map((_, index) => this.memory(DS, ARGUMENTS + index * 2, true));
    for (const [index, value] of values.entries()) {
      cells[index].set(value);
      this.push(byValue[index] ? value : ARGUMENTS + index * 2);
    }
    this.push(0);
    this.push(0);
    for (let steps = 0; this.step(); steps++) {
      if (steps > MOST_STEPS) throw refusal("a routine that runs this long");
    }
    return cells.map((cell) => (cell.get() << 16) >> 16);
  }

  /** Returns false at the far return. */
  private step(): boolean {
    const code = this.fetch();
    const wide = (code & 1) === 1;
    if (code === 0xca || code === 0xcb) return false;
    if (code < 0x40 && (code & 7) < 6)
      this.calculate(
        code >> 3,
        ...(code & 4 ? ([this.register(AX, wide), this.fetch(wide)] as const) : this.pair(code)),
        wide,
      );
    else if (code < 0x20) this.stack(ES + (code >> 3), wide);
    else if (code >= 0x40 && code < 0x50) this.calculate(code < 0x48 ? 0 : 5, this.register(code & 7, true), 1, true);
    else if (code >= 0x50 && code < 0x60) this.stack(code & 7, code >= 0x58);
    else if ((code >= 0x72 && code < 0x78) || (code >= 0x7c && code < 0x80) || code === 0xeb) this.branch(code);
    else if (code >= 0x80 && code < 0x84) {
      const [operation, operand] = this.decode(wide);
      this.calculate(
        operation,
        operand,
        code === 0x83 ? ((this.fetch() << 24) >> 24) & 0xffff : this.fetch(wide),
        wide,
      );
    } else if (code >= 0x88 && code < 0x8c) {
      const [target, value] = this.pair(code);
      target.set(value);
    } else if (code === 0x8c || code === 0x8e) {
      const [segment, operand] = this.decode(true);
      if (code === 0x8c) operand.set(this.registers[ES + (segment & 3)]);
      else this.registers[ES + (segment & 3)] = operand.get();
    } else if (code >= 0x90 && code < 0x98) {
      const { registers } = this;
      [registers[AX], registers[code & 7]] = [registers[code & 7], registers[AX]];
    } else if (code >= 0xb0 && code < 0xc0) this.register(code & 7, code >= 0xb8).set(this.fetch(code >= 0xb8));
    else if (code === 0xc6 || code === 0xc7) this.decode(wide)[1].set(this.fetch(wide));
    else if (code === 0xc1 || code === 0xd1 || code === 0xd3) this.shift(code);
    else if (code === 0xcd) this.interrupt(this.fetch());
    else throw refusal(`the instruction ${hex(code)}`);
    return true;
  }

  private interrupt(number: number): void {
    if (number !== MOUSE) throw refusal(`interrupt ${hex(number)}`);
    const order = [AX, BX, CX, DX];
    const results = this.pc.mouse.serve(order.map((register) => this.registers[register]));
    for (const [index, register] of order.entries()) this.registers[register] = results[index];
  }

  /** The operations are ADD, OR, ADC, SBB, AND, SUB, XOR and CMP. */
  private calculate(operation: number, target: Operand, b: number, wide: boolean): void {
    const [a, carry, bits] = [target.get(), Number(this.carry), wide ? 16 : 24];
    const result = [a + b, a | b, a + b + carry, a - b - carry, a & b, a - b, a ^ b, a - b][operation];
    const signed = (value: number): number => (value << bits) >> bits;
    this.zero = signed(result) === 0;
    this.carry = result >>> (32 - bits) !== 0;
    this.less = operation === 5 || operation === 7 ? signed(a) < signed(b) : signed(result) < 0;
    if (operation !== 7) target.set(result);
  }

  private shift(code: number): void {
    const [operation, operand] = this.decode(true);
    const count = (code === 0xd1 ? 1 : code === 0xd3 ? this.registers[CX] : this.fetch()) & 31;
    const value = operand.get();
    if (operation < 4) throw refusal("a rotation");
    operand.set(operation === 5 ? value >> count : operation === 7 ? ((value << 16) >> 16) >> count : value << count);
  }

  private branch(code: number): void {
    const distance = (this.fetch() << 24) >> 24;
    const { carry, zero, less } = this;
    const holds = { 1: carry, 2: zero, 3: carry || zero, 6: less, 7: less || zero }[(code >> 1) & 7];
    if (code === 0xeb || holds !== ((code & 1) === 1)) this.ip += distance;
  }

  private stack(register: number, pops: boolean): void {
    if (pops) {
      this.registers[SP] += 2;
      this.registers[register] = this.memory(SS, this.registers[SP] - 2, true).get();
    } else this.push(this.registers[register]);
  }

  private push(value: number): void {
    this.registers[SP] -= 2;
    this.memory(SS, this.registers[SP], true).set(value);
  }

  private fetch(wide = false): number {
    this.ip += wide ? 2 : 1;
    return this.memory(CS, this.ip - (wide ? 2 : 1), wide).get();
  }

  /** The target and the source's value, for an instruction whose low bits give the width and the direction. */
  private pair(code: number): [Operand, number] {
    const [number, operand] = this.decode((code & 1) === 1);
    const register = this.register(number, (code & 1) === 1);
    return code & 2 ? [register, operand.get()] : [operand, register.get()];
  }

  /** Reads a ModRM byte: its middle field, and the operand that the rest names. */
  private decode(wide: boolean): [number, Operand] {
    const byte = this.fetch();
    const [mode, middle, low] = [byte >> 6, (byte >> 3) & 7, byte & 7];
    if (mode === 3) return [middle, this.register(low, wide)];
    const bases = mode === 0 && low === 6 ? [] : ADDRESSING[low];
    const displacement =
      mode === 1 ? (this.fetch() << 24) >> 24 : mode === 2 || bases.length === 0 ? this.fetch(true) : 0;
    const offset = bases.reduce((sum, base) => sum + this.registers[base], displacement);
    return [middle, this.memory(bases[0] === BP ? SS : DS, offset, wide)];
  }

  private register(number: number, wide: boolean): Operand {
    const view = wide ? this.registers : new Uint8Array(this.registers.buffer);
    const index = wide ? number : (number & 3) * 2 + (number >> 2);
    return { get: () => view[index], set: (value) => view.set([value], index) };
  }

  private memory(segment: number, offset: number, wide: boolean): Operand {
    const { memory } = this.pc;
    const address = this.registers[segment] * 16 + (offset & 0xffff);
    return {
      get: () => memory.read(address) | (wide ? memory.read(address + 1) << 8 : 0),
      set(value) {
        memory.write(address, value & 255);
        if (wide) memory.write(address + 1, (value >> 8) & 255);
      },
    };
  }
}

const refusal = (what: string): Unsupported =>
  new Unsupported(`CALL ABSOLUTE runs only mouse routines: machine code with ${what} is not supported.`);
