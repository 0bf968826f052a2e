// What is shown under a cell: text, pictures, boards, files, questions and the error.

import { Board } from "./board";
import { button, download, element, fill, image, label } from "./dom";
import type { Interpreter } from "./interpreter";
import type { Failure, News } from "./protocol";

/** The most files that a run downloads unasked. The rest wait for a click. */
const mostDownloads = 10;
const mostFilesListed = 200;

const stops = {
  obeyed: "Stopped. Your variables are kept.",
  forced: "Stopped by restarting the interpreter. Your variables go back to what they were before this cell.",
  unstarted: "Not run.",
};

function picture(svg: string, text: string): HTMLElement {
  const [drawing, words] = [image(svg, text, 1.15), element("pre", "result", text)];
  const frame = element("div", "scrolls", drawing);
  const flip = button("Text", () => {
    const drawn = drawing.parentNode === frame;
    fill(frame, drawn ? words : drawing);
    flip.textContent = drawn ? "Picture" : "Text";
  }, "quiet");
  drawing.onclick = () => drawing.classList.toggle("whole");
  return element("figure", "", frame, element("figcaption", "", flip, button("Download SVG", () => download("picture.svg", svg), "quiet")));
}

/** The page of view has a script of cgl's, which the sandbox keeps from this page and its storage. */
function viewer(page: string): HTMLElement {
  const frame = element("iframe", "viewer");
  frame.sandbox.add("allow-scripts");
  return Object.assign(frame, { title: "Picture to pan and zoom", srcdoc: page });
}

export class Answers {
  readonly root = element("div", "answers");
  boards: Board[] = [];
  private readonly progress = element("p", "progress");
  private readonly files = new Map<string, string>();
  private question: HTMLElement | undefined;

  constructor(private readonly interpreter: Interpreter) {
    this.root.tabIndex = -1;
    this.root.setAttribute("aria-live", "polite");
    this.progress.setAttribute("aria-hidden", "true");
  }

  clear(): void {
    for (const board of this.boards.splice(0)) board.close();
    this.files.clear();
    fill(this.root);
  }

  hear(news: News): void {
    this.progress.remove();
    const last = this.root.lastElementChild;
    switch (news.kind) {
      case "progress":
        this.progress.textContent = news.text;
        return this.root.append(this.progress);
      case "output":
        return last?.className === "printed" ? last.append(news.text) : this.root.append(element("pre", "printed", news.text));
      case "note":
        return this.root.append(element("p", "remark", `note: ${news.text}`));
      case "result":
        if (news.picture && news.name) {
          const board = new Board(this.interpreter, news.name, news.picture);
          this.boards.push(board);
          return this.root.append(board.root);
        }
        if (news.svg) return this.root.append(picture(news.svg, news.text));
        return this.root.append(element("pre", "result", news.text, news.gloss && element("span", "gloss", `  # ${news.gloss}`)));
      case "file":
        if (!this.files.has(news.name) && this.files.size < mostFilesListed) {
          this.root.append(button(`Download ${news.name}`, () => download(news.name, this.files.get(news.name) ?? ""), "file"));
        }
        if (this.files.has(news.name) || this.files.size < mostFilesListed) this.files.set(news.name, news.text);
        return;
      case "page":
        this.root.querySelector("iframe")?.remove();
        return this.root.append(viewer(news.text));
      case "ask":
        return this.ask(news.text, news.choices ?? []);
    }
  }

  private ask(prompt: string, choices: string[]): void {
    const input = label(element("input"), prompt || "Your answer");
    const answer = (text: string) => {
      form.replaceWith(element("pre", "echo", prompt + text));
      this.interpreter.answer(text);
    };
    const form = element("form", "question", element("code", "", prompt), input, ...choices.slice(0, 200).map((choice) => button(choice, () => answer(choice))));
    form.onsubmit = (event) => {
      event.preventDefault();
      answer(input.value);
    };
    this.root.append((this.question = form));
    input.focus();
  }

  /** A file that was saved many times is downloaded once, as it was last. */
  finish(failure: Failure | undefined): void {
    this.progress.remove();
    this.question?.remove();
    // A question that had the focus has taken it away.
    if (this.question && document.activeElement === document.body) this.root.focus();
    this.question = undefined;
    for (const [name, text] of [...this.files].slice(0, mostDownloads)) download(name, text);
    if (this.files.size === mostFilesListed) this.hear({ kind: "note", text: `only the first ${mostFilesListed} files that a cell saves are offered` });
    if (failure?.stopped) {
      this.root.append(element("p", "remark", stops[failure.ended ?? "obeyed"]));
    } else if (failure) {
      const details = failure.report !== failure.message && element("details", "", element("summary", "", "Where"), element("pre", "", failure.report));
      this.root.append(element("div", "error", element("p", "", failure.message), details));
    }
  }
}
