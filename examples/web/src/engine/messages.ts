// What passes between the page and a Worker.

import type * as jobs from "./jobs";
import type { Note } from "./notes";

export type Job = keyof typeof jobs;
export type QuestionOf<J extends Job> = Parameters<(typeof jobs)[J]>[0];
export type AnswerOf<J extends Job> = ReturnType<(typeof jobs)[J]>;

export interface Order {
  module: WebAssembly.Module;
  job: Job;
  question: unknown;
}

export type Outcome<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Note };
