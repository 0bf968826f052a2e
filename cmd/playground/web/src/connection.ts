// One worker, from its start until it crashes or is ended.

import type { Done, Failure, Job, Message, News, Query } from "./protocol";

export type Listener = (news: News) => void;

export function failed(message: string, ended?: Failure["ended"]): Done {
  const failure = { message, report: message, stopped: ended !== undefined, ...(ended && { ended }), source: "", from: 0, to: 0 };
  return { kind: "done", text: "", statements: 0, index: 0, failure };
}

export class Connection {
  private readonly worker = new Worker("worker.js");
  private readonly open = new Map<number, { hear: Listener; finish: (done: Done) => void }>();
  private lastId = 0;
  /** Holds requests until the interpreter has loaded. */
  private early: string[] | undefined = [];
  ending: Done | undefined;

  constructor(private readonly onReady: () => void) {
    this.worker.onmessage = (event: MessageEvent<string>) => this.receive(JSON.parse(event.data) as Message);
    this.worker.onerror = () => this.receive({ kind: "crash", text: "its script could not be fetched" });
  }

  get ready(): boolean {
    return !this.early;
  }

  private receive(message: Message): void {
    if (message.kind === "ready") {
      for (const request of this.early ?? []) this.worker.postMessage(request);
      this.early = undefined;
      this.onReady();
    } else if (message.kind === "crash") {
      const cause = message.text.includes("call stack") ? "this is nested more deeply than a browser allows" : message.text;
      this.end(failed(this.ready ? `the interpreter had to be restarted: ${cause}` : `the interpreter did not load: ${cause}`));
    } else if (message.kind === "done") {
      this.open.get(message.id)?.finish(message);
      this.open.delete(message.id);
    } else {
      this.open.get(message.id)?.hear(message);
    }
  }

  send(request: Job | Query, hear: Listener = () => undefined): Promise<Done> {
    if (this.ending) return Promise.resolve(this.ending);
    const text = JSON.stringify({ ...request, id: ++this.lastId });
    if (this.early) this.early.push(text);
    else this.worker.postMessage(text);
    return new Promise((finish) => this.open.set(this.lastId, { hear, finish }));
  }

  end(ending: Done): void {
    this.ending ??= ending;
    this.worker.terminate();
    for (const { finish } of this.open.values()) finish(this.ending);
    this.open.clear();
  }
}
