import { ProcedureBuilder } from "../../../engine/builder.ts";
import { apply, binary, constant, isNonZero } from "../../../engine/expressions.ts";
import type { Expression as Code, Label, Procedure } from "../../../engine/ir.ts";
import { Detour, Unsupported } from "../../../engine/signals.ts";
import type { Command } from "../builtins/builtin.ts";
import { commandNamed } from "../builtins/index.ts";
import { COST } from "../costs.ts";
import { dimension } from "../machine/access.ts";
import { placeOf } from "../machine/flow.ts";
import { beginInput, endInput } from "../machine/input.ts";
import type { SinclairMachine as Machine } from "../machine/machine.ts";
import { report } from "../reports.ts";
import { DIRECT_LINE, type Line, type Statement, type Type } from "../syntax/ast.ts";
import { transfer } from "../tape/transfer.ts";
import type { Definitions, Pending } from "./definitions.ts";
import { ExpressionLowering } from "./expressions.ts";
import { lowerItems, openStream } from "./items.ts";
import { LOOP_OVER, startLoop, stepLoop } from "./loops.ts";
import { failure, invoke, paced } from "./primitives.ts";

/** The program, or a line typed at the prompt, as one procedure. */
export interface Routine {
  readonly procedure: Procedure;
  readonly lines: readonly Line[];
  /** For each line, the start of each statement and then the line's end. */
  readonly labels: readonly (readonly Label[])[];
}

type Of<Kind> = Extract<Statement, { kind: Kind }>;

const nextDatum = (m: Machine, type: Type): Pending => m.flow.definitions.read(type);

const prepareToDraw = (m: Machine): void => m.channels.prepareToDraw();

function pushReturn(m: Machine, place: number): void {
  m.memory.needRoom(20, "another GO SUB: too many have not returned");
  m.flow.returns.push(place);
}

function finish(m: Machine): never {
  throw new Detour(() => m.flow.end({ kind: "ended" }));
}

export const lowerLines = (machine: Machine, lines: readonly Line[], definitions: Definitions): Routine =>
  new LineLowering(machine, lines, definitions).lower();

class LineLowering {
  private readonly code = new ProcedureBuilder("main");
  private readonly expressions: ExpressionLowering;
  private readonly labels: Label[][];
  /** By loop variable: the body of the last FOR passed, and what follows each NEXT still to come, nearest last. */
  private readonly bodies = new Map<string, Label>();
  private readonly exits = new Map<string, Label[]>();
  private jumpsAnywhere = false;
  private index = 0;
  private position = 0;

  constructor(
    private readonly machine: Machine,
    private readonly lines: readonly Line[],
    private readonly definitions: Definitions,
  ) {
    this.expressions = new ExpressionLowering(machine, this.code, definitions);
    this.labels = lines.map(({ statements }) => [...statements.map(() => this.code.label()), this.code.label()]);
    for (let index = 0; index < lines.length; index++) {
      const { statements } = lines[index];
      for (let at = 0; at < statements.length; at++) {
        const statement = statements[at];
        if (statement.kind !== "next") continue;
        if (!this.exits.has(statement.name)) this.exits.set(statement.name, []);
        this.exits.get(statement.name)?.push(this.labels[index][at + 1]);
      }
    }
    for (const exits of this.exits.values()) exits.reverse();
  }

  lower(): Routine {
    const { code, lines, labels } = this;
    for (let index = 0; index < lines.length; index++) {
      const { number, row, statements } = lines[index];
      this.index = index;
      for (let at = 0; at < statements.length; at++) {
        const statement = statements[at];
        this.position = at + 1;
        this.expressions.place = { line: number, position: at + 1 };
        code.place(labels[index][at]);
        code.statement({ line: number, row, position: at + 1 }, COST.statement + (at === 0 ? COST.line : 0));
        this.statement(statement);
      }
      code.place(labels[index][statements.length]);
    }
    code.do(invoke(finish));
    if (this.jumpsAnywhere) for (const [start] of labels) code.publish(start);
    return { procedure: paced(code.finish(), this.machine.model), lines, labels };
  }

  /** The next statement, as a place to come back to. */
  private comeback(): { place: number; label: Label } {
    const label = this.code.publish(this.labels[this.index][this.position]);
    return { place: placeOf(this.lines[this.index].number, this.position + 1), label };
  }

  private statement(statement: Statement): void {
    const { code, expressions, definitions } = this;
    const { store } = this.machine;
    switch (statement.kind) {
      case "empty":
      case "remark":
        break;
      case "data":
      case "define":
        code.charge(COST.byteSearched * (statement.end - statement.start));
        break;
      case "command":
        this.command(statement);
        break;
      case "let":
        expressions.target(statement.target)(expressions.value(statement.value));
        break;
      case "if":
        this.condition(statement);
        break;
      case "for":
        this.loop(statement);
        break;
      case "next":
        this.next(statement);
        break;
      case "dim": {
        const { name, sizes } = statement;
        code.charge(COST.dimension);
        code.do(
          invoke(
            dimension,
            constant(name.endsWith("$") ? store.string(name) : store.array(name)),
            ...expressions.all(sizes),
          ),
        );
        break;
      }
      case "read":
        for (const target of statement.targets) {
          expressions.target(target)(definitions.evaluated(invoke(nextDatum, constant(target.type))));
        }
        break;
      case "print":
        code.charge(COST.print);
        code.do(invoke(openStream, constant(statement.stream)));
        lowerItems(statement.items, code, expressions, definitions);
        break;
      case "input":
        code.do(invoke(beginInput));
        lowerItems(statement.items, code, expressions, definitions);
        code.do(invoke(endInput));
        break;
      case "tape": {
        const args = expressions.all([statement.name, ...(statement.part.kind === "array" ? [] : statement.part.args)]);
        code.do(invoke(transfer, constant(statement), ...args));
        break;
      }
      case "nonsense":
        code.do(failure(report("C", statement.message)));
        break;
      case "unsupported":
        code.do(failure(new Unsupported(statement.message)));
        break;
    }
  }

  private command({ name, args, colours }: Of<"command">): void {
    const { code, expressions } = this;
    const command = commandNamed(name);
    if (colours) code.do(invoke(prepareToDraw));
    lowerItems(colours ?? [], code, expressions, this.definitions);
    const values = expressions.all(args);
    if (command.jumps) this.jump(command, values);
    else code.do(apply(command, ...values));
  }

  private jump(command: Command, values: readonly Code[]): void {
    const { code, machine } = this;
    const { name } = command;
    const line = values[0]?.kind === "constant" ? (values[0].value as number) : -1;
    const fixed = name.startsWith("GO") && Number.isInteger(line) && line >= 0 && this.lines[0].number !== DIRECT_LINE;
    const index = fixed ? machine.program.indexOf(line) : this.lines.length;
    const target = index < this.lines.length ? this.labels[index][0] : undefined;
    const held = name === "GO SUB" ? values.map((value) => code.hold(value)) : values;
    if (name === "GO SUB") code.do(invoke(pushReturn, constant(this.comeback().place)));
    if (target) {
      code.charge((command.cost ?? 0) + COST.rounding + COST.jump + COST.lineSkipped * index);
      code.jump(target);
    } else {
      this.jumpsAnywhere ||= name !== "RETURN";
      code.jumpTo(apply(command, ...held));
    }
  }

  private condition({ test }: Of<"if">): void {
    const { code, labels, index } = this;
    code.charge(COST.condition);
    const holds = isNonZero(this.expressions.value(test));
    if (index < labels.length - 1) code.jumpUnless(holds, labels[index + 1][0]);
    else {
      // The report names the statement that the program ended in.
      code.jumpIf(holds, labels[index][this.position]);
      code.do(invoke(finish));
    }
  }

  private loop({ name, first, limit, step }: Of<"for">): void {
    const { code, expressions } = this;
    const { place, label } = this.comeback();
    const counter = constant(this.machine.store.number(name));
    const bounds = [...expressions.all([first, limit]), step ? expressions.value(step) : constant(1)];
    const passes = invoke(startLoop, counter, constant(place), ...bounds);
    const exit = this.exits.get(name)?.at(-1);
    code.charge(COST.loopStart);
    this.bodies.set(name, label);
    if (exit) code.jumpUnless(passes, exit);
    else {
      code.jumpIf(passes, label);
      code.do(failure(report("I", `The loop has no pass to make, and no NEXT ${name} follows.`)));
    }
  }

  private next({ name }: Of<"next">): void {
    const { code } = this;
    const body = this.bodies.get(name);
    this.exits.get(name)?.pop();
    code.charge(COST.loopStep);
    const address = code.hold(invoke(stepLoop, constant(this.machine.store.number(name))), "int");
    // The usual way back is a plain jump, which compiles to a loop.
    if (body) code.jumpIf(binary(address, "===", code.addressOf(body)), body);
    code.jumpIf(binary(address, "===", constant(LOOP_OVER)), this.labels[this.index][this.position]);
    code.jumpTo(address);
  }
}
