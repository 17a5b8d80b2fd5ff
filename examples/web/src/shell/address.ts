// The address holds the question, as in `#/d20/checks?dc=15&modifier=5`. It is all after the `#`,
// so it never reaches a server, and any static host will do.

import { parse } from "valibot";

import type { Question, Tab, View } from "./view";

export interface Address {
  tab: Tab;
  view: View;
  question: Question;
  /** The address could not be read, and this is an example in its place. */
  broken?: boolean;
}

export function writeAddress({ tab, view, question }: Address): string {
  const path = `#/${tab.id}/${view.id}`;
  if (question === view.example) return path;
  const fields = Object.entries(question).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return `${path}?${new URLSearchParams(fields)}`;
}

export function readAddress(hash: string, tabs: Tab[]): Address {
  const [, path, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash)!;
  const [tabId, viewId] = path.split("/");
  const tab = tabId ? tabs.find(({ id }) => id === tabId) : tabs[0];
  const view = viewId ? tab?.views.find(({ id }) => id === viewId) : tab?.views[0];
  if (!tab || !view) return { ...firstOf(tab ?? tabs[0]), broken: true };
  try {
    return { tab, view, question: query ? readQuestion(query, view) : view.example };
  } catch {
    return { tab, view, question: view.example, broken: true };
  }
}

export function firstOf(tab: Tab): Address {
  const [view] = tab.views;
  return { tab, view, question: view.example };
}

function readQuestion(query: string, { schema, example }: View): Question {
  const fields = [...new URLSearchParams(query)].map(([name, text]) => [
    name,
    typeof example[name] === "string" ? text : JSON.parse(text),
  ]);
  return parse(schema, { ...example, ...Object.fromEntries(fields) });
}
