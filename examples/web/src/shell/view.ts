import type { ComponentType, ReactNode } from "react";
import type { GenericSchema } from "valibot";

export type Question = Record<string, unknown>;

export interface ViewProps<Q> {
  question: Q;
  onChange: (question: Q) => void;
}

/** One form with its answer. */
export interface View<Q = Question> {
  id: string;
  label: string;
  title: string;
  lead: string;
  /** What a question read from the address must look like. */
  schema: GenericSchema<unknown, Q>;
  /** The question that the view opens on. */
  example: Q;
  Body: ComponentType<ViewProps<Q>>;
}

export interface Tab {
  id: string;
  label: string;
  icon: ReactNode;
  views: View[];
}

/** Forgets a view's own type of question, which is safe as the shell only passes it its own. */
export function defineView<Q extends Question>(view: View<Q>): View {
  return view as unknown as View;
}
