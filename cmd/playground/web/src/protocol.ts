// The messages between the page and the interpreter, whose side is internal/worker.

export interface CellText {
  note: boolean;
  text: string;
}

/** Left is 0 and Right is 1. */
export type Player = 0 | 1;

/** A move on a board, as an index into the player's moves. */
export interface Step {
  player: Player;
  index: number;
}

/** A board's spots are in fractions of its size. */
export interface Picture {
  text: string;
  svg: string;
  spots: { x: number; y: number; width: number; height: number }[];
}

export interface Move {
  text: string;
  svg: string;
  clicks: number[];
}

export interface Run {
  kind: "run";
  name: string;
  text: string;
  key: string;
  statements?: number;
}

/** A file that was dropped, with its data in base 64, or one that an earlier interpreter saved. */
export type Deposit = { kind: "file"; name: string; data: string } | { kind: "saved"; name: string; text: string };

/** The interpreter does one job at a time. */
export type Job =
  | Run
  | Deposit
  | { kind: "look" | "judge" | "reply"; name: string; line: Step[]; player: Player }
  | { kind: "forget"; name: string }
  | { kind: "reset"; script: boolean };

/** A query is answered even during a job. */
export type Query =
  | { kind: "stop" }
  | { kind: "answer" | "complete" | "help"; text: string }
  | { kind: "helpAt"; text: string; after: string }
  | { kind: "open"; name: string; data: string };

export interface Failure {
  message: string;
  report: string;
  stopped: boolean;
  /** How the page ended the job, if the interpreter did not. */
  ended?: "unstarted" | "forced";
  /** The text that from and to count in. */
  source: string;
  from: number;
  to: number;
}

/** What is heard of a job before it is done. */
export type News =
  | { kind: "output" | "note" | "progress" | "page"; text: string }
  | { kind: "result"; text: string; gloss?: string; svg?: string; picture?: Picture; name?: string }
  | { kind: "file"; name: string; text: string }
  | { kind: "ask"; text: string; choices?: string[] }
  | { kind: "winners"; wins: boolean[] }
  | { kind: "value"; index: number; text: string };

export interface Done {
  kind: "done";
  failure?: Failure;
  text: string;
  statements: number;
  /** Sums up what a run changed or drew on, if anything. */
  effects?: number[];
  index: number;
  choices?: string[];
  cells?: CellText[];
  picture?: Picture;
  moves?: Move[];
  changed?: number[];
  blocked?: number[];
  winner?: Player;
  guessed?: boolean;
}

export type Message = ((News | Done) & { id: number }) | { kind: "ready" } | { kind: "crash"; text: string };
