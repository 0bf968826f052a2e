// The page: its toolbar, which worksheet the address names, and files and links that come and go.

import { byId, download, element, fill, iconButton, notify, withdraw } from "./dom";
import { base64, fromLink, titleOf, toLink, toScript } from "./formats";
import { Help } from "./help";
import { Interpreter, type State } from "./interpreter";
import type { CellText } from "./protocol";
import { Sheet } from "./sheet";
import { newId, Shelf } from "./shelf";

interface Example {
  name: string;
  title: string;
  group: string;
  cells: CellText[];
}

const maxFileBytes = 64 * 2 ** 20;

const messageOf = (cause: unknown) => (cause instanceof Error ? cause.message : String(cause));
const warn = (subject: string, text: string) => notify(subject, text, { warning: true });
const onClick = (id: string, act: () => unknown) => byId(id, HTMLButtonElement).addEventListener("click", () => void act());

const runButton = byId("run-all", HTMLButtonElement);
let offerOfStop: ReturnType<typeof setTimeout> | undefined;

/** Run all becomes Stop, but not for work that is over in a blink. */
function showState(state: State): void {
  const show = (stops: boolean) => {
    runButton.classList.toggle("stops", stops);
    runButton.querySelector("use")?.setAttribute("href", stops ? "#icon-stop" : "#icon-run");
    byId("run-label", HTMLSpanElement).textContent = !stops ? "Run all" : document.body.dataset.state === "stuck" ? "Force stop" : "Stop";
  };
  document.body.dataset.state = state;
  byId("state", HTMLSpanElement).textContent = { loading: "Loading cgl…", restoring: "Restoring your variables…", stuck: "", working: "", idle: "" }[state];
  if (state === "idle" || state === "loading") {
    clearTimeout(offerOfStop);
    offerOfStop = undefined;
    show(false);
  } else if (runButton.classList.contains("stops")) {
    show(true);
  } else {
    offerOfStop ??= setTimeout(() => show(true), 250);
  }
}

class Page {
  private readonly interpreter = new Interpreter(showState, (text) => warn("restore", text));
  private readonly sheet: Sheet;
  private readonly shelf: Shelf;
  private readonly banner = byId("banner", HTMLDivElement);
  private readonly chooser = byId("chooser", HTMLDialogElement);
  private examples: Example[] = [];
  /** The worksheet's place on the shelf. It has none until it is edited. */
  private id: string | undefined;
  private address: string | undefined;

  constructor() {
    const help = new Help(this.interpreter);
    const desk = { interpreter: this.interpreter, recent: [], showHelp: (text: string) => help.show(text) };
    this.sheet = new Sheet(byId("cells", HTMLDivElement), desk, (target) => this.linkTo(target), () => this.keep());
    // Two tabs never write over each other: the second to edit makes a copy.
    this.shelf = new Shelf((id) => {
      if (id === this.id) this.id = undefined;
    });
    this.listen();
  }

  private listen(): void {
    onClick("run-all", () => (runButton.classList.contains("stops") ? this.interpreter.stop() : this.runAll()));
    onClick("banner-run", () => this.runAll());
    onClick("add-code", () => this.sheet.add(false));
    onClick("add-note", () => this.sheet.add(true));
    onClick("open", () => this.choose());
    onClick("save", () => this.save());
    onClick("share", () => this.share());
    onClick("copy", () => this.copyLink());
    onClick("new", () => {
      this.showOwn([]);
      this.sheet.code[0]?.focus();
    });
    this.onPick("open-file", (file) => this.openFile(file));
    this.onPick("add-file", (file) => this.addFile(file));
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.addEventListener("click", ({ target }) => {
        if (target === dialog || (target instanceof Element && target.closest("a, .closes"))) dialog.close();
      });
    }
    addEventListener("hashchange", () => void this.route());
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      for (const file of event.dataTransfer?.files ?? []) {
        event.preventDefault();
        void this.addFile(file);
      }
    });
  }

  private onPick(id: string, take: (file: File) => Promise<void>): void {
    const picker = byId(`${id}-picker`, HTMLInputElement);
    onClick(id, () => picker.click());
    picker.onchange = () => {
      for (const file of picker.files ?? []) void take(file);
      picker.value = "";
    };
  }

  async start(): Promise<void> {
    try {
      this.examples = (await (await fetch("examples.json")).json()) as Example[];
    } catch {
      warn("examples", "The examples could not be fetched.");
    }
    await this.route();
  }

  private linkTo(target: string): string | undefined {
    const name = target.replace(/#.*/, "");
    return this.examples.some((example) => example.name === name) ? `#example=${name}` : undefined;
  }

  /** Opens what the address names. If that fails, the worksheet that was open stays. */
  private async route(): Promise<void> {
    const address = location.hash;
    try {
      await this.openAddress(address);
    } catch (cause) {
      history.replaceState(null, "", this.address ?? location.pathname);
      if (this.address === undefined) await this.openAddress("");
      warn("link", messageOf(cause));
    }
  }

  private async openAddress(address: string): Promise<void> {
    const [, kind, name = ""] = /^#(\w+)=(.*)/.exec(address) ?? [];
    const kept = address === "" ? this.shelf.all()[0] : kind === "mine" ? this.shelf.get(name) : undefined;
    const example = this.examples.find((e) => (address === "" ? e.name === "welcome" : kind === "example" && e.name === name));
    if (kept) {
      this.show(kept.cells, kept.id, "Your worksheet is as you left it. Run it to get its answers and variables back.");
    } else if (example?.name === "welcome") {
      this.show(example.cells, undefined, "");
      void this.welcome();
    } else if (example) {
      this.show(example.cells, undefined, "Run each cell with Shift+Enter, or all at once. Change anything you like.");
    } else if (kind === "sheet") {
      this.show(await fromLink(name), undefined, "This worksheet came from a link. Nothing in it runs until you run it.");
    } else if (address === "") {
      this.show([], undefined, "");
    } else {
      throw new Error(kind === "mine"
        ? "That address names a worksheet in another browser, or one that was deleted. Share makes a link that holds the worksheet itself."
        : "This link is broken or was cut short.");
    }
  }

  private show(cells: CellText[], id: string | undefined, banner: string): void {
    [this.id, this.address] = [id, location.hash || location.pathname];
    withdraw("link");
    withdraw("deleted");
    this.sheet.load(cells);
    byId("banner-text", HTMLSpanElement).textContent = banner;
    this.banner.hidden = banner === "" || cells.length === 0;
    document.title = `${titleOf(cells)} · cgl`;
    scrollTo(0, 0);
  }

  private showOwn(cells: CellText[]): void {
    history.pushState(null, "", location.pathname);
    this.show(cells, undefined, "Nothing in this file runs until you run it.");
    if (cells.length > 0) this.keep();
  }

  private async welcome(): Promise<void> {
    const running = this.runAll();
    const cells = this.sheet.code;
    await running;
    if (cells[0] !== this.sheet.code[0]) return;
    const [first, second] = this.sheet.boards;
    await first?.open("play");
    await second?.open("explore");
  }

  private runAll(): Promise<void> {
    this.banner.hidden = true;
    return this.sheet.runAll();
  }

  private keep(): void {
    if (!this.id) {
      this.id = newId();
      history.replaceState(null, "", (this.address = `#mine=${this.id}`));
    }
    if (this.shelf.put(this.id, this.sheet.texts)) return withdraw("storage");
    notify("storage", "This browser's storage is full or turned off, so your changes last only while the page is open.", {
      warning: true,
      action: ["Save as a file", () => this.save()],
    });
  }

  private save(): void {
    const name = titleOf(this.sheet.texts).toLowerCase().match(/[\p{L}\p{N}]+/gu)?.slice(0, 5).join("-") ?? "worksheet";
    download(`${name}.cgl`, toScript(this.sheet.texts));
  }

  private async share(): Promise<void> {
    const field = byId("link", HTMLInputElement);
    try {
      field.value = new URL(`#sheet=${await toLink(this.sheet.texts)}`, location.href).href;
    } catch (cause) {
      warn("share", `${messageOf(cause)} Save this worksheet as a file.`);
      return;
    }
    byId("copied", HTMLParagraphElement).textContent = field.value.length > 2000 ? "It is long, and some programs cut long links short. A saved file is safer." : "";
    byId("sharing", HTMLDialogElement).showModal();
    field.select();
  }

  private async copyLink(): Promise<void> {
    const [field, report] = [byId("link", HTMLInputElement), byId("copied", HTMLParagraphElement)];
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      report.textContent = "Copied.";
    } catch {
      report.textContent = "The browser did not allow copying. The link is selected for you to copy.";
    }
  }

  private choose(): void {
    const entry = (href: string, title: string) => Object.assign(element("a", "", title), { href });
    const group = (title: string, entries: HTMLElement[]) => entries.length > 0 && element("section", "", element("h3", "", title), ...entries);
    const own = this.shelf.all().map(({ id, time, cells }) => {
      const date = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
      const row = element("div", "own", entry(`#mine=${id}`, titleOf(cells)), element("small", "", date), iconButton("delete", `Delete ${titleOf(cells)}`, () => {
        if (!confirm(`Delete “${titleOf(cells)}” from this browser?`)) return;
        this.shelf.remove(id);
        row.remove();
      }));
      return row;
    });
    fill(byId("own", HTMLDivElement), group("Your worksheets", own));
    const titles = [...new Set(this.examples.map((example) => example.group))];
    fill(byId("examples", HTMLDivElement), ...titles.map((title) =>
      group(title, this.examples.filter((example) => example.group === title).map((example) => entry(`#example=${example.name}`, example.title)))));
    this.chooser.showModal();
  }

  /** Returns the file in base 64, or says why not. */
  private async read(file: File): Promise<string | undefined> {
    try {
      if (file.size > maxFileBytes) throw new Error("it is larger than the limit of 64 MiB");
      return await base64(file);
    } catch (cause) {
      warn(file.name, `${file.name} was not taken: ${messageOf(cause)}.`);
      return undefined;
    }
  }

  private async openFile(file: File): Promise<void> {
    const data = await this.read(file);
    if (data === undefined) return;
    const { cells = [], failure } = await this.interpreter.ask({ kind: "open", name: file.name, data });
    if (failure) warn(file.name, `${failure.message}.`);
    else this.showOwn(cells);
  }

  private async addFile(file: File): Promise<void> {
    const data = await this.read(file);
    if (data === undefined) return;
    const { failure } = await this.interpreter.do({ kind: "file", name: file.name, data });
    if (failure) {
      warn(file.name, failure.stopped ? `${file.name} was not taken, since the work was stopped.` : `${failure.message}.`);
      return;
    }
    const isScript = /\.cgl$/i.test(file.name) && !(await this.interpreter.ask({ kind: "open", name: file.name, data })).failure;
    notify(file.name, `${JSON.stringify(file.name)} is here for read, load and import.`, isScript ? { action: ["Open as a worksheet", () => void this.openFile(file)] } : {});
  }
}

void new Page().start();
// Only a secure origin has one. Without it the page works, but not offline.
if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => undefined);
