// What has been done in the interpreter, from which a new one gets the variables and files back.

import type { Connection } from "./connection";
import type { Deposit, Done, Job, News, Run } from "./protocol";

interface Ran {
  kind: "ran";
  run: Run;
  answers: string[];
  done: Done;
}

/** Runs the statements again, with one that met an error but not one that was stopped. Says whether they did the same. */
async function repeat(connection: Connection, { run, answers, done }: Ran): Promise<boolean> {
  const statements = done.statements + Number(done.failure?.stopped === false);
  const left = [...answers];
  const answer = (news: News) => {
    if (news.kind === "ask") void connection.send({ kind: "answer", text: left.shift() ?? "" });
  };
  const again = statements > 0 ? await connection.send({ ...run, statements }, answer) : undefined;
  return !connection.ending && again?.statements === done.statements && String(again.effects) === String(done.effects);
}

export class History {
  private entries: (Ran | Deposit)[] = [];
  private readonly files = new Map<string, Deposit>();

  get hasRuns(): boolean {
    return this.entries.some((entry) => entry.kind === "ran");
  }

  /** The files stay. */
  forgetRuns(): void {
    this.entries = [...this.files.values()];
  }

  hear(news: News): void {
    if (news.kind === "file") this.files.set(news.name, { ...news, kind: "saved" });
  }

  add(job: Job, answers: string[], done: Done): void {
    if (job.kind === "run" && (done.statements > 0 || done.effects)) {
      this.entries.push({ kind: "ran", run: job, answers, done });
    } else if (job.kind === "file" && !done.failure) {
      this.files.set(job.name, job);
      this.entries.push(job);
    }
  }

  /** Repeats it all, up to a run that comes out otherwise or is not wanted, which it returns. */
  async replay(connection: Connection, isWanted: () => boolean): Promise<Run | undefined> {
    for (const entry of this.entries) {
      if (entry.kind !== "ran") void connection.send(entry);
      else if (!isWanted() || !(await repeat(connection, entry))) return entry.run;
    }
    return undefined;
  }

  forgetFrom(run: Run): void {
    const first = this.entries.findIndex((entry) => entry.kind === "ran" && entry.run === run);
    this.entries = this.entries.filter((entry, i) => i < first || entry.kind !== "ran");
  }
}
