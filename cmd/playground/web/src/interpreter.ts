// The page's side of the interpreter: a queue of jobs, stopping them, and recovery.

import { Connection, failed, type Listener } from "./connection";
import { History } from "./history";
import type { Done, Job, News, Query } from "./protocol";

/** Stuck says that a job has been told to stop, and has not. */
export type State = "loading" | "idle" | "working" | "stuck" | "restoring";

interface Task {
  job: Job;
  hear: Listener;
  finish: (done: Done) => void;
  /** A patient task gives way to any other. */
  patient: boolean;
  answers: string[];
  saved: Map<string, string>;
  stopped: boolean;
}

const stuckAfterMilliseconds = 2000;
/** A job that only waits for a worker. */
const nothing: Job = { kind: "forget", name: "" };

export class Interpreter {
  private connection = new Connection(() => this.announce());
  private readonly queue: Task[] = [];
  private current: Task | undefined;
  private stuck = false;
  private readonly history = new History();
  private restoring = false;

  constructor(
    private readonly onState: (state: State) => void,
    private readonly warn: (text: string) => void,
  ) {}

  private announce(): void {
    const working = this.stuck ? "stuck" : this.restoring ? "restoring" : "working";
    this.onState(!this.connection.ready && !this.connection.ending && !this.restoring ? "loading" : this.current ? working : "idle");
  }

  ask(query: Query): Promise<Done> {
    if (this.connection.ending && !this.current) void this.do(nothing);
    return this.connection.send(query);
  }

  answer(text: string): void {
    this.current?.answers.push(text);
    void this.ask({ kind: "answer", text });
  }

  /** Does a job after those before it, unless the signal stops it. */
  do(job: Job, options: { hear?: Listener; signal?: AbortSignal; patient?: boolean } = {}): Promise<Done> {
    const { hear = () => undefined, signal, patient = false } = options;
    return new Promise((finish) => {
      const task: Task = { job, hear, finish, patient, answers: [], saved: new Map(), stopped: signal?.aborted ?? false };
      signal?.addEventListener("abort", () => this.stopTask(task));
      if (!patient) for (const other of [this.current, ...this.queue]) if (other?.patient) this.stopTask(other);
      this.queue.push(task);
      if (!this.current) void this.work();
    });
  }

  private async work(): Promise<void> {
    while ((this.current = this.queue.shift())) {
      const task = this.current;
      if (task.job.kind === "reset") this.history.forget();
      if (this.connection.ending) await this.restore(task);
      this.announce();
      const hear = (news: News) => {
        if (news.kind === "file") task.saved.set(news.name, news.text);
        task.hear(news);
      };
      const done = task.stopped ? failed("interrupted", "unstarted") : await this.connection.send(task.job, hear);
      this.history.add(task.job, task, done);
      this.stuck = false;
      task.finish(done);
    }
    this.announce();
  }

  /** Starts a new worker, with the variables as they were at the end of the history, or else at some point of it. */
  private async restore(waiting: Task): Promise<void> {
    const connection = (this.connection = new Connection(() => this.announce()));
    this.restoring = this.history.hasRuns;
    this.announce();
    // A worker that does not load says nothing of the history.
    await connection.send(nothing);
    const lost = connection.ending ? undefined : await this.history.replay(connection, () => !waiting.stopped);
    this.restoring = false;
    if (!lost) return;
    connection.end(failed("interrupted", "forced"));
    // If it was only stopped, the next job tries again.
    if (waiting.stopped) return;
    const undone = new Intl.ListFormat("en").format(this.history.forget(lost));
    this.warn(`The restarted interpreter could not repeat ${lost.name} exactly, so the variables are as they were before it. To be run again: ${undone}.`);
    for (const task of [waiting, ...this.queue]) task.stopped ||= task.job.kind === "run";
    if (waiting.job.kind !== "run") await this.restore(waiting);
  }

  private stopTask(task: Task): void {
    // A file that waits its turn outlasts the work before it.
    if (task.stopped || task.job.kind === "reset" || (task.job.kind === "file" && task !== this.current)) return;
    task.stopped = true;
    if (task !== this.current) return;
    void this.connection.send({ kind: "stop" });
    setTimeout(() => {
      this.stuck ||= task === this.current;
      this.announce();
    }, stuckAfterMilliseconds);
  }

  /** Stops all jobs. One that is stuck, as in a single product of huge integers, ends with its worker. */
  stop(): void {
    if (this.stuck) this.connection.end(failed("interrupted", "forced"));
    for (const task of [this.current, ...this.queue]) if (task) this.stopTask(task);
  }

  /** Stops all jobs and forgets the variables. The files that were dropped stay. */
  reset(): void {
    this.stop();
    void this.do({ kind: "reset", script: false });
  }
}
