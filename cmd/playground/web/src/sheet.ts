// The worksheet on the page: its cells, and running, adding, moving and deleting them.

import type { EditorView } from "@codemirror/view";
import { Answers } from "./answers";
import type { Board } from "./board";
import { button, element, fill, iconButton, label, notify, plural } from "./dom";
import { type Desk, newEditor, underline } from "./editor";
import { type Links, setNote } from "./notes";
import type { CellText } from "./protocol";

/** The signs of games, which a phone's keyboard hides. */
const signs = ["{", "|", "}", "*", "^", "+", "-", "(", ")", "="];

class Cell {
  readonly root = element("section", "cell");
  readonly editor: EditorView;
  readonly answers: Answers;
  private readonly prose = element("div", "prose");
  private readonly number = element("span", "number");
  private work: AbortController | undefined;

  constructor(
    private readonly sheet: Sheet,
    readonly note: boolean,
    text: string,
  ) {
    this.answers = new Answers(sheet.desk.interpreter);
    this.editor = newEditor(sheet.desk, text, note, {
      run: (advance) => {
        void this.run();
        if (advance) sheet.advance(this);
      },
      changed: () => {
        this.root.classList.add("edited");
        sheet.changed();
      },
      leave: (direction) => sheet.focusBeside(this, direction),
    });
    const tools = element("div", "tools",
      note && iconButton("edit", "Edit this note", () => this.focus()),
      iconButton("up", "Move up", () => sheet.move(this, -1)),
      iconButton("down", "Move down", () => sheet.move(this, 1)),
      iconButton("add", "Add a cell below", () => sheet.add(false, this)),
      iconButton("delete", "Delete", () => sheet.remove(this)));
    const run = iconButton(note ? "done" : "run", note ? "Finish this note" : "Run (Shift+Enter)", () => (this.work ? sheet.desk.interpreter.stop() : void this.run()), "run");
    this.root.classList.add(note ? "note" : "code");
    this.root.append(element("div", "input", run, this.editor.dom, this.number), ...(note ? [this.prose] : [this.signKeys(), this.answers.root]), tools);
    this.prose.ondblclick = () => this.focus();
    if (note) void this.run();
  }

  private signKeys(): HTMLElement {
    const keys = element("div", "signs", ...signs.map((sign) => button(sign, () => this.editor.dispatch(this.editor.state.replaceSelection(sign)))));
    // The editor keeps the focus, and so the phone its keyboard.
    keys.onmousedown = (event) => event.preventDefault();
    return keys;
  }

  get text(): string {
    return this.editor.state.sliceDoc();
  }

  setNumber(number: number): void {
    this.number.textContent = String(number);
    label(this.root, `Cell ${number}`);
  }

  focus(): void {
    this.root.classList.add("editing");
    this.editor.focus();
    this.editor.dom.scrollIntoView({ block: "nearest" });
  }

  private showWorking(work: AbortController | undefined): void {
    this.work = work;
    this.root.classList.toggle("working", work !== undefined);
    const run = this.root.querySelector<HTMLElement>(".run");
    if (run) label(run, (run.title = work ? "Stop" : "Run (Shift+Enter)"));
    run?.querySelector("use")?.setAttribute("href", work ? "#icon-stop" : "#icon-run");
  }

  async run(): Promise<void> {
    const { text, sheet } = this;
    if (this.note) {
      fill(this.prose, ...setNote(text, sheet.links));
      const hadFocus = this.root.querySelector(".input:focus-within");
      if (!this.root.classList.toggle("editing", text.trim() === "") && hadFocus) this.root.querySelector<HTMLElement>(".tools button")?.focus();
      return;
    }
    this.clear();
    const work = new AbortController();
    const current = () => this.work === work;
    this.showWorking(work);
    if (text.trim() !== "" && sheet.desk.recent.at(-1) !== text) sheet.desk.recent.push(text);
    const { failure } = await sheet.desk.interpreter.do(
      { kind: "run", name: `cell ${this.number.textContent}`, text, key: sheet.newKey() },
      { signal: work.signal, hear: (news) => current() && this.answers.hear(news) },
    );
    if (!current()) return;
    this.showWorking(undefined);
    this.answers.finish(failure);
    const faulty = failure && !failure.stopped && failure.source !== "" && [this, ...sheet.code].find((cell) => cell.text === failure.source);
    if (faulty) underline(faulty.editor, failure);
  }

  clear(): void {
    this.work?.abort();
    if (this.work) this.showWorking(undefined);
    this.answers.clear();
    this.root.classList.remove("edited");
    underline(this.editor);
  }
}

export class Sheet {
  private cells: Cell[] = [];
  private deleted: { cell: Cell; index: number }[] = [];
  private runs = 0;

  constructor(
    private readonly root: HTMLElement,
    readonly desk: Desk,
    readonly links: Links,
    readonly changed: () => void,
  ) {}

  get code(): Cell[] {
    return this.cells.filter((cell) => !cell.note);
  }

  get texts(): CellText[] {
    return this.cells.map(({ note, text }) => ({ note, text }));
  }

  get boards(): Board[] {
    return this.code.flatMap((cell) => cell.answers.boards);
  }

  newKey(): string {
    return String(++this.runs);
  }

  /** Shows other cells, with no variables, and runs none. */
  load(texts: CellText[]): void {
    for (const cell of this.cells) {
      cell.clear();
      cell.editor.destroy();
    }
    this.desk.interpreter.reset();
    this.deleted = [];
    this.cells = texts.map(({ note, text }) => new Cell(this, note, text));
    if (this.cells.at(-1)?.text !== "") this.cells.push(new Cell(this, false, ""));
    fill(this.root, ...this.cells.map((cell) => cell.root));
    this.renumber();
  }

  /** Starts from no variables, and goes on past errors, which a lesson may make on purpose. */
  async runAll(): Promise<void> {
    for (const cell of this.code) cell.clear();
    this.desk.interpreter.reset();
    await Promise.all(this.code.map((cell) => cell.run()));
  }

  private renumber(): void {
    this.code.forEach((cell, i) => cell.setNumber(i + 1));
  }

  private insert(cell: Cell, index: number): void {
    this.root.insertBefore(cell.root, this.cells[index]?.root ?? null);
    this.cells.splice(index, 0, cell);
    this.renumber();
  }

  add(note: boolean, after?: Cell): void {
    const cell = new Cell(this, note, "");
    this.insert(cell, after ? this.cells.indexOf(after) + 1 : this.cells.length);
    cell.focus();
  }

  advance(from: Cell): void {
    if (!this.focusBeside(from, 1) && from.text.trim() !== "") this.add(false);
  }

  /** Passes over notes, which are for reading. */
  focusBeside(from: Cell, direction: -1 | 1): boolean {
    const order = direction > 0 ? this.cells : this.cells.toReversed();
    const next = order.slice(order.indexOf(from) + 1).find((cell) => !cell.note);
    next?.focus();
    return next !== undefined;
  }

  /** The neighbour is what moves in the document, so the cell keeps its focus. */
  move(cell: Cell, direction: -1 | 1): void {
    const index = this.cells.indexOf(cell);
    const neighbour = this.cells[index + direction];
    if (!neighbour) return;
    this.cells.splice(index + direction, 1);
    this.insert(neighbour, index);
    cell.root.scrollIntoView({ block: "nearest" });
    this.changed();
  }

  remove(cell: Cell): void {
    const index = this.cells.indexOf(cell);
    if (!this.focusBeside(cell, 1) && !this.focusBeside(cell, -1)) this.add(false);
    cell.clear();
    cell.root.remove();
    this.cells.splice(index, 1);
    this.renumber();
    this.changed();
    if (cell.text === "") return;
    this.deleted.push({ cell, index });
    this.offerUndo();
  }

  /** Brings back the deleted cells one at a time, the latest first. */
  private offerUndo(): void {
    const undo = () => {
      const last = this.deleted.pop();
      if (!last) return;
      this.insert(last.cell, Math.min(last.index, this.cells.length));
      last.cell.focus();
      this.changed();
      this.offerUndo();
    };
    if (this.deleted.length > 0) notify("deleted", `${plural(this.deleted.length, "cell")} deleted.`, { action: ["Undo", undo] });
  }
}
