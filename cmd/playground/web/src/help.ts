// The panel that shows the interpreter's help.

import { button, byId, element, fill } from "./dom";
import type { Interpreter } from "./interpreter";

/** The width to which the interpreter fills prose. */
const filledWidth = 78;

/** Joins the lines that were broken only to fit a terminal. Examples and columns stay as they are. */
function unfilled(block: string): string {
  return block.includes("cgl> ") ? block : block.replace(/(?<=^( *)(\S+(?: \S+)*))\n\1(?=(\S+))/gm, (gap, indent: string, line: string, word: string) =>
    `${indent}${line} ${word}`.length > filledWidth ? " " : gap);
}

export class Help {
  private readonly panel = byId("help", HTMLElement);
  private readonly topic = byId("help-topic", HTMLInputElement);
  private opener: Element | null = null;

  constructor(private readonly interpreter: Interpreter) {
    this.topic.oninput = () => void this.look(this.topic.value);
    byId("help-close", HTMLButtonElement).onclick = () => this.close();
    this.panel.onkeydown = (event) => {
      if (event.key === "Escape") this.close();
    };
    byId("help-open", HTMLButtonElement).onclick = () => {
      if (!this.panel.hidden) {
        this.close();
        return;
      }
      this.show("");
      this.topic.focus();
    };
  }

  /** Shows some help, or else the overview. */
  show(text: string): void {
    [this.opener, this.panel.hidden, this.topic.value] = [document.activeElement, false, ""];
    if (text === "") void this.look("");
    else this.write(text, false);
  }

  private close(): void {
    this.panel.hidden = true;
    if (this.opener instanceof HTMLElement) this.opener.focus();
  }

  /** The link goes with the text that held it, so the panel takes the focus. */
  private follow(topic: string): void {
    this.panel.focus();
    void this.look(topic);
  }

  private async look(topic: string): Promise<void> {
    this.topic.value = topic;
    const { text, failure } = await this.interpreter.ask({ kind: "help", text: topic });
    if (this.topic.value === topic) this.write(failure?.message ?? text, topic === "");
  }

  /** A column that does not fit goes below, indented. A name that starts a line of a list leads to its own help. */
  private row(line: string): HTMLElement {
    const indent = line.search(/\S|$/);
    const parts = line.slice(indent).split(/( {2,})/);
    const hang = parts.length > 1 ? 4 : 0;
    const column = (text: string, i: number) =>
      i === 0 && indent === 2 && /^[a-z_]+$/.test(text) ? button(text, () => this.follow(text), "link") : element("span", "", text);
    const row = element("span", "", ...parts.map((part, i) => (hang === 0 || i % 2 === 1 ? part : column(part, i))));
    Object.assign(row.style, { paddingLeft: `${indent + hang}ch`, textIndent: `-${hang}ch` });
    return row;
  }

  private write(text: string, isOverview: boolean): void {
    const lines = text.split("\n\n").map(unfilled).join("\n\n").split("\n");
    fill(byId("help-text", HTMLPreElement), ...lines.map((line) => this.row(line)));
    byId("help-keys", HTMLElement).hidden = !isOverview;
  }
}
