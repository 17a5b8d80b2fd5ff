import { type ReactNode, useId } from "react";

/** A form beside its answer, or above it on a narrow screen. */
export function Workbench({ form, children }: { form: ReactNode; children: ReactNode }) {
  return (
    <div className="workbench">
      <div className="stack">{form}</div>
      {children}
    </div>
  );
}

export function Card(props: { title: ReactNode; tools?: ReactNode; children: ReactNode }) {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={id} tabIndex={-1}>
      <div className="card-head">
        <h2 id={id}>{props.title}</h2>
        {props.tools}
      </div>
      {props.children}
    </section>
  );
}

/** Lets what is too wide scroll by itself, from the keyboard too. */
export function Scroller({ label, children }: { label: string; children: ReactNode }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- arrow keys scroll what has focus
    <section className="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function Remark({ children }: { children: ReactNode }) {
  return <p className="remark">{children}</p>;
}
