// A position to play against the engine, or to explore. The interpreter says what the
// moves are and which spots choose each, so nothing here knows any game.

import { button, type Child, element, fill, iconButton, image, label, plural, sizeOf } from "./dom";
import type { Interpreter } from "./interpreter";
import type { Done, Move, News, Picture, Player, Step } from "./protocol";

export type Mode = "play" | "explore";

/** Blocked has the spots that the move filled, which are numbered alike in pictures with as many. */
interface Played extends Step {
  guessed: boolean;
  blocked?: { spots: number[]; among: number };
}

const names = ["Left", "Right"] as const;
const mostListed = 120;
/** Long enough to see one's own move before the engine's. */
const pauseMilliseconds = 450;

const other = (player: Player): Player => (player === 0 ? 1 : 0);

/** The moves that some clicks could choose: those that start with them, or else those that have them in any order. */
function candidates(moves: Move[], clicks: number[]): Move[] {
  const inOrder = moves.filter((move) => clicks.every((spot, i) => move.clicks[i] === spot));
  return inOrder.length > 0 ? inOrder : moves.filter((move) => clicks.every((spot) => move.clicks.includes(spot)));
}

export class Board {
  readonly root = element("div", "board");
  private readonly stage = element("div", "stage");
  private readonly controls = element("div", "controls");
  private readonly status = element("p", "verdict");
  private readonly list = label(element("div", "moves"), "Moves");
  private readonly scale: number;
  private spots: HTMLElement[] = [];
  private tiles = new Map<Move, HTMLButtonElement>();

  private mode: Mode | undefined;
  private human: Player = 0;
  private turn: Player = 0;
  private line: Played[] = [];
  /** The user's moves, which are none while the board waits. */
  private moves: Move[] = [];
  private clicks: number[] = [];
  private wins: boolean[] | undefined;
  /** By the index of the move, and -1 for the position itself. */
  private readonly values = new Map<number, string>();
  private work = new AbortController();
  private keepsFocus = false;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly name: string,
    picture: Picture,
  ) {
    const { width, height } = sizeOf(picture.svg);
    this.scale = Math.max(0.8, Math.min(2.2, 260 / height, 340 / width));
    Object.assign(this.stage.style, { width: `${width * this.scale}px`, aspectRatio: `${width} / ${height}` });
    this.status.setAttribute("role", "status");
    this.status.tabIndex = -1;
    this.list.setAttribute("role", "group");
    this.root.append(this.stage, element("div", "panel", this.controls, this.status, this.list));
    this.draw(picture, []);
    this.showControls();
  }

  close(): void {
    this.work.abort();
    void this.interpreter.do({ kind: "forget", name: this.name });
  }

  async open(mode: Mode): Promise<void> {
    [this.mode, this.human] = [mode, this.turn];
    await this.update();
  }

  /** Shows the position at the end of the line, and has the engine move if it is its turn. */
  private async update(): Promise<void> {
    this.work.abort();
    const { signal } = (this.work = new AbortController());
    const stale = () => signal.aborted;
    const request = (kind: "look" | "judge" | "reply") =>
      this.interpreter.do({ kind, name: this.name, line: this.line, player: this.turn }, { signal, patient: kind === "judge", hear: (news) => stale() || this.hear(news) });
    [this.moves, this.clicks, this.wins] = [[], [], undefined];
    this.values.clear();
    this.showControls();

    const look = await request("look");
    if (stale()) return;
    if (!look.picture || !look.moves) {
      this.showFailure(look);
      return;
    }
    const last = this.line.at(-1);
    if (last) last.blocked = { spots: look.blocked ?? [], among: look.picture.spots.length };
    this.draw(look.picture, look.changed ?? []);
    const enginesTurn = this.mode === "play" && this.turn !== this.human;
    this.moves = enginesTurn ? [] : look.moves;
    this.showMoves();
    if (look.moves.length === 0) {
      this.showEnd(look.winner);
      return;
    }

    if (enginesTurn) {
      fill(this.status, this.player(this.turn), " is thinking…");
      const [reply] = await Promise.all([request("reply"), new Promise((resume) => setTimeout(resume, pauseMilliseconds))]);
      if (stale()) return;
      if (reply.failure) {
        this.showFailure(reply);
        return;
      }
      this.move(reply.index, reply.guessed);
    } else if (this.mode === "play") {
      const guessed = this.line.at(-1)?.guessed && "The engine could not finish its search, so its move was a guess. ";
      const how = this.moves.some((move) => move.clicks.length > 0) ? "Click the board, or choose below." : "Choose one below.";
      fill(this.status, guessed, "Your move, ", this.player(this.turn), `. ${how}`);
    } else {
      this.showVerdict();
      void request("judge").then((judged) => stale() || !judged.failure || this.showFailure(judged));
    }
  }

  private move(index: number, guessed = false): void {
    this.line = [...this.line, { player: this.turn, index, guessed }];
    this.turn = other(this.turn);
    void this.update();
  }

  /** The length of the line before the user's last move, or -1. */
  private undoLength(): number {
    return this.line.findLastIndex((step) => this.mode === "explore" || step.player === this.human);
  }

  private goBackTo(length: number): void {
    this.turn = this.mode === "play" ? this.human : (this.line[length]?.player ?? this.turn);
    this.line = this.line.slice(0, length);
    void this.update();
  }

  private chooseSide(side: Player): void {
    this.human = side;
    if (this.mode === "explore" || this.line.length === 0) this.turn = side;
    void this.update();
  }

  private async click(spot: number): Promise<void> {
    if (!this.mode) await this.open("play");
    const again = this.clicks.includes(spot);
    let clicks = again ? this.clicks : [...this.clicks, spot];
    if (candidates(this.moves, clicks).length === 0) clicks = [spot];
    // A second click on a spot settles for a move that needs no others, or else starts afresh.
    const chosen = candidates(this.moves, clicks).filter((move) => !again || move.clicks.length === clicks.length);
    if (chosen.length === 1 && chosen[0]) {
      this.move(this.moves.indexOf(chosen[0]));
      return;
    }
    this.clicks = again || chosen.length === 0 ? [] : clicks;
    this.showMoves();
  }

  private hear(news: News): void {
    if (news.kind === "winners") {
      this.wins = news.wins;
      this.showMoves();
    } else if (news.kind === "value") {
      this.values.set(news.index, news.text);
      const move = this.moves[news.index];
      if (move) this.caption(move);
    }
    this.showVerdict();
  }

  private draw(picture: Picture, changed: number[]): void {
    this.spots = picture.spots.map(({ x, y, width, height }, i) => {
      const spot = element("span", changed.includes(i) ? "spot last" : "spot");
      Object.assign(spot.style, { left: `${100 * x}%`, top: `${100 * y}%`, width: `${100 * width}%`, height: `${100 * height}%` });
      spot.onclick = () => void this.click(i);
      spot.onpointerenter = () => {
        const [only, ...others] = candidates(this.moves, [...this.clicks, i]);
        this.preview(only ? (others.length > 0 ? [i] : only.clicks) : []);
      };
      spot.onpointerleave = () => this.preview([]);
      return spot;
    });
    for (const { player, blocked } of this.line) {
      if (blocked?.among === this.spots.length) for (const spot of blocked.spots) this.spots[spot]?.classList.add(names[player], "filled");
    }
    this.root.dataset.turn = names[this.turn];
    fill(this.stage, element("div", "sheet", image(picture.svg, picture.text, this.scale), ...this.spots));
  }

  private mark(className: string, spots: (number | undefined)[]): void {
    const marked = new Set(spots);
    this.spots.forEach((spot, i) => spot.classList.toggle(className, marked.has(i)));
  }

  private preview(spots: number[]): void {
    this.mark("preview", spots);
  }

  private player(player: Player): Child {
    return element("b", names[player], names[player]);
  }

  private showControls(): void {
    const choice = (text: string, pressed: boolean, act: () => void) => {
      const made = button(text, act);
      made.setAttribute("aria-pressed", String(pressed));
      return made;
    };
    const group = (name: string, ...buttons: Child[]) => Object.assign(label(element("span", "segments", ...buttons), name), { role: "group" });
    const unless = (disabled: boolean, control: HTMLButtonElement) => Object.assign(control, { disabled });
    const [playing, side] = [this.mode === "play", this.mode === "play" ? this.human : this.turn];
    const focused = [...this.controls.querySelectorAll("button")].findIndex((control) => control === document.activeElement);
    fill(
      this.controls,
      group("Mode", choice("Play", playing, () => void this.open("play")), choice("Explore", this.mode === "explore", () => void this.open("explore"))),
      this.mode && group(playing ? "Your side" : "Who moves", ...([0, 1] as const).map((p) => choice(names[p], p === side, () => this.chooseSide(p)))),
      playing && this.line.length === 0
        ? unless(this.turn !== this.human, button("Go second", () => {
            this.turn = other(this.human);
            void this.update();
          }, "quiet"))
        : this.mode && element("span", "steps",
            unless(this.undoLength() < 0, iconButton("undo", "Undo", () => this.goBackTo(this.undoLength()))),
            unless(this.line.length === 0, iconButton("restart", "Start again", () => this.goBackTo(0)))),
    );
    const control = this.controls.querySelectorAll("button")[focused];
    if (focused >= 0) (control && !control.disabled ? control : this.status).focus({ preventScroll: true });
  }

  private showMoves(): void {
    const shown = candidates(this.moves, this.clicks);
    const winning = new Set(this.moves.filter((_, i) => this.wins?.[i]));
    this.mark("chosen", this.clicks);
    this.mark("live", shown.flatMap((move) => move.clicks));
    this.mark("next", this.clicks.length > 0 ? shown.map((move) => move.clicks.find((spot) => !this.clicks.includes(spot))) : []);
    this.mark("wins", shown.filter((move) => winning.has(move)).map((move) => move.clicks.find((spot) => !this.clicks.includes(spot))));

    // The keyboard's place outlasts the list, which is empty while the engine thinks.
    this.keepsFocus = this.list.contains(document.activeElement) || (this.keepsFocus && document.activeElement === this.status);
    const listed = shown.toSorted((a, b) => Number(winning.has(b)) - Number(winning.has(a))).slice(0, mostListed);
    this.tiles = new Map(listed.map((move) => [move, this.tile(move, winning.has(move))]));
    for (const move of listed) this.caption(move);
    const unlisted = shown.length - listed.length;
    fill(this.list, ...this.tiles.values(), unlisted > 0 && element("p", "", `${plural(unlisted, "more move")}; click the board to narrow them.`));
    if (this.keepsFocus) (this.list.querySelector("button") ?? this.status).focus({ preventScroll: true });
  }

  private tile(move: Move, wins: boolean): HTMLButtonElement {
    const face = move.svg ? image(move.svg, move.text) : element("code", "", move.text);
    const tile = button(face, () => this.moves.includes(move) && this.move(this.moves.indexOf(move)), wins ? "move wins" : "move");
    if (this.mode === "explore") tile.append(element("span", "value"));
    if (wins) tile.append(element("span", "badge", "wins"));
    tile.onpointerenter = tile.onfocus = () => this.preview(move.clicks);
    tile.onpointerleave = tile.onblur = () => this.preview([]);
    return tile;
  }

  private caption(move: Move): void {
    const caption = this.tiles.get(move)?.querySelector<HTMLElement>(".value");
    if (caption) caption.textContent = this.values.get(this.moves.indexOf(move)) ?? "…";
  }

  private showVerdict(): void {
    const [value, count] = [this.values.get(-1), this.wins?.filter(Boolean).length];
    const verdict = count === undefined ? " is to move." : count === 0 ? " has no winning move." : ` has ${plural(count, "winning move")}.`;
    fill(this.status, value !== undefined && element("span", "", "The value is ", element("span", "value", value), ". "), this.player(this.turn), verdict);
  }

  private showEnd(winner: Player | undefined): void {
    const ending = winner === undefined ? [] : this.mode === "play" ? [element("b", "", winner === this.human ? "You win!" : "The engine wins.")] : [this.player(winner), " wins."];
    fill(this.status, this.player(this.turn), " has no move. ", ...ending);
  }

  private showFailure({ failure }: Done): void {
    const text = failure?.stopped ? "The search was stopped." : `${failure?.message ?? ""}.`;
    if (this.mode === "explore" && this.moves.length > 0) this.showVerdict();
    else fill(this.status);
    this.status.append(" ", element("span", failure?.stopped ? "" : "problem", text), " ", button("Try again", () => void this.update(), "quiet"));
  }
}
