// What has been done in the interpreter, from which a new one gets the variables and files back.

import type { Connection } from "./connection";
import type { Deposit, Done, Job, News, Run } from "./protocol";

interface Ran {
  kind: "ran";
  run: Run;
  answers: string[];
  /** The last text that it saved under each name. */
  saved: Map<string, string>;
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

function filesOf(entry: Ran | Deposit): Deposit[] {
  return entry.kind === "ran" ? [...entry.saved].map(([name, text]) => ({ kind: "saved", name, text })) : [entry];
}

export class History {
  private entries: (Ran | Deposit)[] = [];

  get hasRuns(): boolean {
    return this.entries.some((entry) => entry.kind === "ran");
  }

  add(job: Job, { answers, saved }: Pick<Ran, "answers" | "saved">, done: Done): void {
    if (job.kind === "run" && (done.statements > 0 || done.effects)) this.entries.push({ kind: "ran", run: job, answers, saved, done });
    else if (job.kind === "file" && !done.failure) this.entries.push(job);
  }

  /** Repeats it all, up to a run that comes out otherwise or is not wanted, which it returns. */
  async replay(connection: Connection, isWanted: () => boolean): Promise<Run | undefined> {
    for (const entry of this.entries) {
      if (entry.kind !== "ran") void connection.send(entry);
      else if (!isWanted() || !(await repeat(connection, entry))) return entry.run;
    }
    return undefined;
  }

  /** Forgets the runs from one on, or else all, and returns their names. The files stay. */
  forget(from?: Run): string[] {
    const gone = this.entries.splice(from ? this.entries.findIndex((entry) => entry.kind === "ran" && entry.run === from) : 0);
    this.entries.push(...new Map(gone.flatMap(filesOf).map((file) => [file.name, file])).values());
    return [...new Set(gone.flatMap((entry) => (entry.kind === "ran" ? [entry.run.name] : [])))];
  }
}
