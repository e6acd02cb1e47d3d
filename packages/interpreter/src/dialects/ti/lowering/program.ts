// Lowers a whole program to one procedure, subprograms included: they keep their variables and never recurse, so a
// CALL is a GOSUB that first points the parameters at its arguments. Each DEF is a procedure of its own.

import { ProcedureBuilder } from "../../../engine/builder.ts";
import { apply, binary, constant, field, isNonZero } from "../../../engine/expressions.ts";
import type { Expression, Label, Procedure } from "../../../engine/ir.ts";
import type { Problem } from "../../../syntax/grammar.ts";
import { whole } from "../builtins/declaration.ts";
import { SUBPROGRAMS } from "../builtins/index.ts";
import { type Edition, microseconds } from "../edition.ts";
import { TiError } from "../errors.ts";
import { FLOW, LOOP_OVER } from "../machine/flow.ts";
import { OPERATORS, primitives } from "../machine/operators.ts";
import { TRANSFER } from "../machine/transfer.ts";
import type { DataItem, Line, Statement, StatementOf, Target } from "../syntax/ast.ts";
import { lowerArguments, lowerBuiltinCall } from "./calls.ts";
import { Context } from "./context.ts";
import { COSTS } from "./costs.ts";
import { argumentFor, numeric, placeOf, referenceTo, typed } from "./expressions.ts";
import type { Prescan } from "./prescan.ts";
import { isText } from "./scope.ts";
import { fileNumberOf, fileOf, lowerAccept, lowerInput, lowerOpen, lowerPrint } from "./transfer.ts";

export interface Datum extends DataItem {
  readonly line: number;
}

/** What a program's statements refer to by line number. A line typed at the prompt refers to the program's. */
export class LineIndex {
  readonly data: Datum[] = [];
  readonly images = new Map<number, string>();
  readonly positions = new Map<number, number>();

  constructor(readonly lines: readonly Line[]) {
    for (const [position, { number, statements }] of lines.entries()) {
      const [first] = statements;
      this.positions.set(number, position);
      if (first.kind === "data") for (const item of first.items) this.data.push({ ...item, line: number });
      if (first.kind === "image") this.images.set(number, first.image);
    }
  }
}

export interface Lowered {
  /** The main one first. */
  readonly procedures: Procedure[];
  readonly lineLabels: ReadonlyMap<number, Label>;
  readonly problems: Problem[];
}

interface Step {
  readonly line: Line;
  readonly statement: Statement;
  readonly position: number;
  readonly label: Label;
}

const { state, machine } = primitives({ state: (owner) => owner.state, machine: (owner) => owner });

const ONLY_IN_A_PROGRAM: ReadonlySet<string> = new Set(
  "goto gosub return def sub subend subexit onError onWarning onBreak optionBase data image input accept".split(" "),
);

export class ProgramLowering {
  private readonly code = new ProcedureBuilder("main");
  private readonly functions: Procedure[] = [];
  private readonly problems: Problem[] = [];
  private readonly steps: Step[];
  private readonly lineLabels = new Map<number, Label>();
  private readonly end = this.code.label();
  /** For each FOR, the step of the NEXT that a skipped loop goes to. */
  private readonly loopEnds = new Map<number, number>();
  private readonly heads = new Map<Statement, number>();

  constructor(
    private readonly edition: Edition,
    private readonly prescan: Prescan,
    private readonly index: LineIndex,
    lines: readonly Line[],
  ) {
    this.steps = lines.flatMap((line) =>
      line.statements.map((statement, position) => ({ line, statement, position, label: this.code.label() })),
    );
    const openLoops: number[] = [];
    for (const [at, { line, statement, position, label }] of this.steps.entries()) {
      if (position === 0) this.lineLabels.set(line.number, label);
      if (statement.kind === "sub") this.heads.set(statement, at);
      if (statement.kind === "for") openLoops.push(at);
      if (statement.kind === "next") this.loopEnds.set(openLoops.pop() ?? -1, at);
    }
  }

  lower(): Lowered {
    const { code } = this;
    for (const [at, { line, statement, position, label }] of this.steps.entries()) {
      const context = new Context(
        this.edition,
        code,
        this.prescan.scopes.get(statement) ?? this.prescan.main,
        line,
        this.problems,
      );
      code.place(label);
      const next = statement.kind === "if" ? this.nextLine(at) : this.labelAt(at + 1);
      code.statement({ line: line.number, row: line.row, position: position + 1, next });
      if (position === 0) context.charge("line");
      code.do(apply(position === 0 ? FLOW.startLine : FLOW.resumeLine, constant(line.number)));
      if (line.number === 0 && ONLY_IN_A_PROGRAM.has(statement.kind))
        context.fail("onlyInProgram", "Give it a line number.", statement);
      else this.lowerStatement(context, statement, at);
    }
    code.place(this.end);
    return { procedures: [code.finish(), ...this.functions], lineLabels: this.lineLabels, problems: this.problems };
  }

  private labelAt(at: number): Label {
    return this.steps[at]?.label ?? this.end;
  }

  private nextLine(at: number): Label {
    const { line, position } = this.steps[at];
    return this.labelAt(at + line.statements.length - position);
  }

  private lowerStatement(context: Context, statement: Statement, at: number): void {
    const { code } = this;
    switch (statement.kind) {
      case "remark":
      case "data":
      case "image":
      case "dim":
      case "optionBase":
        break;
      case "bad":
        if (statement.before)
          this.lowerStatement(context, { ...statement.before, start: statement.start, end: statement.end }, at);
        code.do(apply(OPERATORS.fail, constant(new TiError("syntax", statement.flaw.message))));
        break;
      case "end":
      case "sub":
        code.exit();
        break;
      case "let":
        lowerAssignment(context, statement as StatementOf<"let">);
        break;
      case "def":
        this.lowerFunction(context, statement as StatementOf<"def">);
        break;
      case "if":
        this.lowerIf(context, statement as StatementOf<"if">, at);
        break;
      case "else":
        code.jump(this.nextLine(at));
        break;
      case "goto":
      case "gosub":
        this.lowerJump(context, statement as StatementOf<"goto">, at);
        break;
      case "return":
        if (statement.to === undefined) code.jumpTo(apply(FLOW.return));
        else if (statement.to === "next") code.jumpTo(apply(FLOW.returnFromError));
        else {
          code.do(apply(FLOW.returnFromError));
          this.jumpToLine(context, statement.to);
        }
        break;
      case "for":
        this.lowerFor(context, statement as StatementOf<"for">, at);
        break;
      case "next": {
        context.charge("next");
        const { container, index } = referenceTo(context, statement.counter);
        const address = code.hold(apply(FLOW.next, container, index), "int");
        code.jumpIf(binary(address, "===", constant(LOOP_OVER)), this.labelAt(at + 1));
        code.jumpTo(address);
        break;
      }
      case "call":
        this.lowerCall(context, statement as StatementOf<"call">, at);
        break;
      case "subend":
      case "subexit":
        code.jumpTo(apply(FLOW.leaveSubprogram));
        break;
      case "onError": {
        const label = statement.target && this.labelOfLine(context, statement.target);
        code.set(field(apply(state), "handler"), label ? code.addressOf(label) : constant(undefined));
        break;
      }
      case "onWarning":
      case "onBreak":
        code.set(field(apply(state), statement.kind), constant(statement.action));
        break;
      case "trace":
        code.set(field(apply(machine), "tracing"), constant(statement.on));
        break;
      case "break":
      case "unbreak":
        if (statement.kind === "break" && statement.targets.length === 0) code.do(apply(FLOW.break));
        else
          code.do(
            apply(
              FLOW.setBreakpoints,
              constant(statement.kind === "break"),
              constant(statement.targets.map(({ line }) => line)),
            ),
          );
        break;
      case "run": {
        const { what } = statement;
        code.do(apply(FLOW.run, what && what.kind !== "target" ? typed(context, what, true) : constant(what?.line)));
        break;
      }
      case "randomize":
        context.charge("randomize");
        code.do(apply(FLOW.randomize, statement.seed ? numeric(context, statement.seed) : constant(undefined)));
        break;
      case "read":
        for (const target of statement.targets) {
          context.charge("read");
          code.set(placeOf(referenceTo(context, target)), apply(FLOW.read, constant(isText(target.name))));
        }
        break;
      case "restore":
        if (statement.file) code.do(apply(TRANSFER.rewind, ...fileOf(context, statement.file)));
        else this.lowerRestore(context, statement.target);
        break;
      case "print":
        lowerPrint(context, statement as StatementOf<"print">, this.index.images);
        break;
      case "input":
        lowerInput(context, statement as StatementOf<"input">);
        break;
      case "accept":
        lowerAccept(context, statement as StatementOf<"accept">);
        break;
      case "open":
        lowerOpen(context, statement as StatementOf<"open">);
        break;
      case "close":
        context.charge("file");
        code.do(apply(TRANSFER.close, fileNumberOf(context, statement.number), constant(statement.remove)));
        break;
      case "delete":
        context.charge("file");
        code.do(apply(TRANSFER.delete, typed(context, statement.name, true)));
        break;
      default:
        statement satisfies never;
    }
  }

  private labelOfLine(context: Context, target: Target): Label | undefined {
    const label = target.line === 0 ? undefined : this.lineLabels.get(target.line);
    if (!label) context.fail("missingLine", `There is no line ${target.line}.`, target);
    return label;
  }

  private jumpToLine(context: Context, target: Target, before?: Expression): void {
    const label = this.labelOfLine(context, target);
    if (!label) return;
    const higherLines = this.index.lines.length - 1 - (this.index.positions.get(target.line) ?? 0);
    this.code.do(apply(OPERATORS.spend, constant(higherLines * microseconds(COSTS.higherLine, this.edition))));
    if (before) this.code.do(before);
    this.code.jump(label);
  }

  private lowerIf(context: Context, { test, target }: StatementOf<"if">, at: number): void {
    const { line, position } = this.steps[at];
    const rest = line.statements.slice(position + 1);
    let depth = 1;
    const matchingElse = rest.findIndex(({ kind }) => {
      if (kind === "if") depth++;
      return kind === "else" && --depth === 0;
    });
    // After THEN and a line number, the machine looks no further than the next token for its ELSE.
    const otherwise = target
      ? this.labelAt(at + (matchingElse === 0 ? 2 : 1))
      : matchingElse < 0
        ? this.nextLine(at)
        : this.labelAt(at + matchingElse + 2);
    this.code.jumpUnless(isNonZero(numeric(context, test)), otherwise);
    if (target) this.jumpToLine(context, target);
  }

  private lowerJump(context: Context, { kind, selector, targets }: StatementOf<"goto" | "gosub">, at: number): void {
    const { code } = this;
    if (kind === "gosub") context.charge("gosub");
    if (selector) context.charge("on");
    const push = kind === "gosub" ? apply(FLOW.gosub, code.addressOf(this.labelAt(at + 1))) : undefined;
    const choice = selector && code.hold(argumentFor(context, whole("choice", [1, targets.length]), selector), "int");
    for (const [index, target] of targets.entries()) {
      const others = code.label();
      if (choice) code.jumpIf(binary(choice, "!==", constant(index + 1)), others);
      this.jumpToLine(context, target, push);
      code.place(others);
    }
  }

  private lowerFor(context: Context, { counter, from, to, step }: StatementOf<"for">, at: number): void {
    const { code } = this;
    context.charge("for");
    if (isText(counter.name)) context.fail("misusedName", "A loop counts with a number, not a string.", counter);
    const { container, index } = referenceTo(context, counter);
    const values = [numeric(context, from), numeric(context, to), step ? numeric(context, step) : constant(1)];
    const body = this.labelAt(at + 1);
    code.jumpIf(apply(FLOW.startLoop, container, index, ...values, code.addressOf(body)), body);
    const end = this.loopEnds.get(at);
    const closing = end === undefined ? undefined : this.steps[end];
    if (closing?.statement.kind === "next" && closing.statement.counter.name === counter.name)
      code.jump(this.labelAt((end ?? 0) + 1));
    else {
      if (closing) code.statement({ line: closing.line.number, row: closing.line.row, position: closing.position + 1 });
      code.do(
        apply(
          OPERATORS.fail,
          constant(new TiError("crossedLoop", `The loop of ${counter.name} runs no pass, and this is not its NEXT.`)),
        ),
      );
    }
  }

  private lowerCall(context: Context, statement: StatementOf<"call">, at: number): void {
    const { code } = this;
    const own = this.prescan.subprograms.get(statement.name);
    const head = own && this.heads.get(own.head);
    if (!own || head === undefined) {
      const builtin = SUBPROGRAMS[this.edition].get(statement.name);
      const elsewhere = SUBPROGRAMS.extended.has(statement.name) ? " in TI BASIC" : "";
      if (builtin) lowerBuiltinCall(context, statement, builtin);
      else context.fail("unknownSubprogram", `There is no subprogram ${statement.name}${elsewhere}.`, statement);
      return;
    }
    context.charge("call");
    const stores = lowerArguments(context, statement, own);
    if (!stores) return;
    code.do(apply(FLOW.call, constant(statement.name), code.addressOf(this.labelAt(at + 1))));
    for (const [place, value] of stores) code.set(place, value);
    code.jump(this.labelAt(head + 1));
  }

  private lowerRestore(context: Context, target: Target | undefined): void {
    const { data, lines } = this.index;
    context.charge("restore");
    if (target && target.line > (lines.at(-1)?.number ?? 0))
      context.fail("data", `The program ends before line ${target.line}.`, target);
    const first = data.findIndex(({ line }) => line >= (target?.line ?? 0));
    this.code.set(field(apply(state), "dataPosition"), constant(first < 0 ? data.length : first));
  }

  private lowerFunction({ scope, line }: Context, { name, body }: StatementOf<"def">): void {
    const named = scope.names.get(name);
    if (named?.kind !== "function" || named.code.procedure.code.length > 0) return;
    const { code, parameter } = named;
    code.statement({ line: line.number, row: line.row, position: 1 });
    code.exit(typed(new Context(this.edition, code, scope, line, this.problems, parameter), body, isText(name)));
    this.functions.push(code.finish());
  }
}

/** Subscripts on the left are all worked out before anything is stored. */
function lowerAssignment(context: Context, { targets, value }: StatementOf<"let">): void {
  const { code } = context;
  const text = isText(targets[0].name);
  context.charge(text ? "stringAssignment" : "assignment", targets.length);
  const places = targets.map((target) => placeOf(referenceTo(context, target)));
  const stray = targets.find((target) => isText(target.name) !== text);
  if (stray) context.fail("mismatch", "One value cannot go in both a string and a number.", stray);
  if (places.length === 1) code.set(places[0], typed(context, value, text));
  else {
    const held = places.map((place) => code.holdPlace(place));
    const result = code.hold(typed(context, value, text));
    for (const place of held) code.set(place, result);
  }
}
