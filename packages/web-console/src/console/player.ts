import { textRows } from "@typein/interpreter/devices/frame.ts";
import { CATALOG } from "@typein/interpreter/dialects/catalog.ts";
import type { Speed } from "@typein/interpreter/engine/clock.ts";
import { endingText } from "@typein/interpreter/session/report.ts";
import type { Input, Run, RunOptions } from "@typein/interpreter/session/run.ts";
import { type Playable, Session, secondsToday } from "@typein/interpreter/session/session.ts";
import { Audio } from "./audio.ts";
import { InputSource } from "./input.ts";
import { View } from "./view.ts";

export type ConsoleStatus = "empty" | "loading" | "ready" | "running" | "waiting" | "paused" | "ended" | "error";

export interface Failure {
  readonly message: string;
  readonly line?: number;
}

/** In milliseconds: how often the text for screen readers is renewed. */
const READING_INTERVAL = 500;
/** In milliseconds: once nothing has happened for a while, the machine rests between frames. */
const STILLNESS = 500;
const REST = 66;
const LONGEST_BLINK = 1500;

/** Runs one session on one view, a frame at a time. The element is its public face; the playground uses it directly. */
export class Player extends EventTarget {
  readonly view: View;
  readonly audio = new Audio();
  session: Session | undefined;
  status: ConsoleStatus = "empty";
  failure: Failure | undefined;
  private speed: Speed = 1;
  private program: { readonly listing: Playable; readonly options: RunOptions } | undefined;
  private readonly input: InputSource;
  private playing = false;
  private visible = true;
  private attached = false;
  private frameRequest: number | undefined;
  private lastRead = 0;
  private lastChange = 0;
  /** The program has ended, and nothing on its screen still moves or flashes. */
  private atRest = false;
  private lastActivity = 0;
  private restTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly sizes = new ResizeObserver(() => this.view.fit());
  private readonly sightings = new IntersectionObserver((entries) => {
    this.visible = entries[entries.length - 1].isIntersecting;
    this.schedule();
  });

  constructor(private readonly host: HTMLElement) {
    super();
    const andFocus = (act: () => void) => (): void => {
      act();
      this.view.screen.focus();
    };
    this.view = new View(host, {
      start: andFocus(() => this.dispatchEvent(new Event("start", { cancelable: true })) && this.play()),
      togglePause: () => (this.playing && !this.session?.finished ? this.pause() : andFocus(() => this.play())()),
      restart: andFocus(() => this.reset(true)),
      toggleMute: () => host.toggleAttribute("muted"),
      give: (input) => this.give(input),
    });
    this.input = new InputSource(this.view.screen, {
      give: (input) => this.playing && this.give(input),
      setFastForward: (on) => this.setFastForward(on),
      pictureBox: () => this.view.display.element.getBoundingClientRect(),
    });
  }

  get screenText(): string[] {
    return this.session ? textRows(this.session.run.machine.text()) : [];
  }

  attach(): void {
    this.attached = true;
    this.sizes.observe(this.view.screen);
    this.sightings.observe(this.host);
    this.schedule();
  }

  /** Nothing outside the element refers to it after this, so it can be collected. */
  detach(): void {
    this.attached = false;
    this.sizes.disconnect();
    this.sightings.disconnect();
    this.audio.dispose();
    this.schedule();
  }

  prepare(listing: Playable, options: RunOptions): void {
    this.program = { listing, options };
    this.view.family = CATALOG[listing.dialect.name].family;
    this.reset(false);
  }

  /** Forgets the program, while another loads or because none could. */
  clear(status: "empty" | "loading" | "error", failure?: Failure): void {
    this.program = this.session = undefined;
    this.playing = false;
    this.failure = failure;
    this.view.showMessage(failure?.message, "error");
    this.setStatus(status);
  }

  reset(play: boolean): void {
    if (!this.program) return;
    const { listing, options } = this.program;
    const session = new Session(listing, { seed: secondsToday(), speed: this.speed, ...options });
    session.onRun = (run) => this.adopt(run);
    this.session = session;
    this.playing = false;
    this.adopt(session.run);
    this.setStatus("ready");
    if (play) this.play();
  }

  play(): void {
    if (this.session?.finished) this.reset(false);
    if (!this.session || this.playing) return;
    this.playing = true;
    this.lastActivity = performance.now();
    this.session.forgetFuture();
    this.session.rest();
    if (navigator.userActivation?.isActive) this.audio.open();
    this.setStatus("running");
  }

  pause(): void {
    if (!this.session || this.status === "ready") return;
    this.playing = false;
    if (this.session.finished) this.schedule();
    else this.setStatus("paused");
  }

  give(input: Input): void {
    this.session?.give(input);
    this.lastActivity = performance.now();
    this.schedule();
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    if (this.session && this.session.speed !== speed) this.session.give({ kind: "speed", speed });
  }

  setFastForward(on: boolean): void {
    if (this.session) this.session.fastForward = on;
  }

  /** Brings the view up to date with the status and the host's attributes. */
  refresh(): void {
    const { host, status } = this;
    this.audio.muted = host.hasAttribute("muted");
    const poster = status === "ready" || status === "loading" ? host.getAttribute("poster") : null;
    const running = status === "running" || status === "waiting";
    this.view.update({
      startable: status === "ready",
      poster,
      running,
      muted: this.audio.muted,
      controls: host.hasAttribute("controls"),
    });
    if (this.session) this.view.display.draw(this.session.run.machine);
  }

  private adopt(run: Run): void {
    run.onSpeech = (words) => {
      this.view.showMessage(`“${words}”`, "caption");
      this.audio.speak(words);
    };
    run.onNotice = (words) => this.view.showMessage(words, "caption");
    this.failure = undefined;
    this.view.showMessage(undefined);
    this.audio.restart(run.devices.clock.now);
    this.dispatchEvent(new Event("run"));
    if (run.devices.clock.now > 0 || this.session?.paused) this.setStatus("paused", true);
  }

  private setStatus(status: ConsoleStatus, always = false): void {
    const changed = status !== this.status || always || status === "ready" || status === "error";
    this.status = status;
    this.schedule();
    if (!changed) return;
    this.refresh();
    this.view.read(this.screenText, status !== "running");
    this.dispatchEvent(new Event("status"));
  }

  /** The browser gives no frames to a hidden tab, and none are asked for off screen. */
  private schedule(): void {
    clearTimeout(this.restTimer);
    const wanted = this.playing && this.visible && this.attached;
    if (wanted) this.frameRequest ??= requestAnimationFrame((time) => this.step(time));
    else {
      if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
      this.frameRequest = undefined;
      this.session?.rest();
    }
  }

  private step(wall: number): void {
    this.frameRequest = undefined;
    try {
      if (this.session) this.advance(this.session, wall);
    } catch (error) {
      this.clear("error", {
        message: `Typein itself has failed: ${error instanceof Error ? error.message : "an unknown fault"}.`,
      });
    }
    if (performance.now() - this.lastActivity < STILLNESS) this.schedule();
    else if (this.playing && !this.atRest) this.restTimer = setTimeout(() => this.schedule(), REST);
  }

  private advance(session: Session, wall: number): void {
    this.input.pollGamepad();
    const { sounds, hurry } = session.tick(wall);
    this.audio.play(sounds, session.heardUntil, session.fastForward);
    const { status, run } = session;
    const changed = this.view.display.draw(run.machine);
    // While a program is blocked, a lone change is only its cursor blinking.
    const moving = changed && (status === "running" || wall - this.lastChange < 2 * REST);
    if (changed) this.lastChange = wall;
    this.atRest = session.finished && wall - this.lastChange > LONGEST_BLINK;
    if (moving || hurry || session.fastForward || !this.audio.silent) this.lastActivity = performance.now();
    if (wall - this.lastRead > READING_INTERVAL) {
      this.view.read(this.screenText, status !== "running");
      this.lastRead = wall;
    }
    if (session.paused) this.pause();
    else if (status !== this.status) {
      const { ending } = run;
      this.failure =
        status === "error" && ending && ending.kind !== "ended"
          ? { message: ending.message, line: ending.line }
          : undefined;
      // At its prompt the machine says so itself.
      if (session.finished) this.view.showMessage(endingText(ending), this.failure ? "error" : "note");
      this.setStatus(status as ConsoleStatus);
    }
    this.dispatchEvent(new Event("tick"));
  }
}
