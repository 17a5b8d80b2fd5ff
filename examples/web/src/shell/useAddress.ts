import { useEffect, useRef, useState } from "react";

import { type Address, firstOf, readAddress, writeAddress } from "./address";
import type { Question, Tab, View } from "./view";

/** Keys typed into one field with no longer pause than this make one step of the back button. */
const TYPING_MS = 1500;

/** The open view and its question, kept in step with the browser's address and history. */
export function useAddress(tabs: Tab[]) {
  const [address, setAddress] = useState(() => readAddress(location.hash, tabs));
  const lastEdit = useRef<{ field: Element | null; time: number }>(undefined);
  // Where each tab and view was left, so that coming back loses nothing.
  const left = useRef(new Map<Tab | View, Address>());

  useEffect(() => {
    left.current.set(address.tab, address).set(address.view, address);
  }, [address]);

  useEffect(() => {
    const follow = () => {
      lastEdit.current = undefined;
      setAddress(readAddress(location.hash, tabs));
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [tabs]);

  function go({ tab, view, question }: Address, how: "pushState" | "replaceState") {
    const next = { tab, view, question };
    setAddress(next);
    if (writeAddress(next) !== location.hash) history[how](null, "", writeAddress(next));
  }

  function open(place: Tab | View, fresh: Address) {
    lastEdit.current = undefined;
    go(left.current.get(place) ?? fresh, "pushState");
  }

  function edit(question: Question) {
    const [field, time] = [document.activeElement, performance.now()];
    const last = lastEdit.current;
    const stillTyping =
      last?.field === field &&
      time - last.time < TYPING_MS &&
      field?.matches("textarea, input:not([type=checkbox], [type=radio])");
    lastEdit.current = { field, time };
    go({ ...address, question }, stillTyping ? "replaceState" : "pushState");
  }

  return {
    ...address,
    edit,
    openTab: (tab: Tab) => open(tab, firstOf(tab)),
    openView: (view: View) => open(view, { tab: address.tab, view, question: view.example }),
  };
}
