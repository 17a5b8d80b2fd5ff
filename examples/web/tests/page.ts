import { test as base, expect, type Page } from "@playwright/test";

/** Every test also fails on an error in the console, or a request that leaves the site. */
export const test = base.extend({
  page: async ({ page, baseURL }, run) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => {
      if (!request.url().startsWith(baseURL!)) faults.push(`requested ${request.url()}`);
    });
    await run(page);
    expect(faults).toEqual([]);
  },
});

/** The headline figure with this label. */
export function stat(page: Page, label: string) {
  return page.locator(".stats > div").filter({ has: page.getByTitle(label, { exact: true }) });
}

/** The cells of the row with this heading. */
export function cells(page: Page, table: string, heading: string) {
  return page
    .getByRole("table", { name: table })
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: heading, exact: true }) })
    .getByRole("cell");
}

export function field(page: Page, label: string) {
  return page.getByLabel(label, { exact: true }).and(page.locator("input, textarea, select"));
}

export async function openTables(page: Page) {
  await expect(page.locator(".result")).toHaveAttribute("data-status", "answered");
  for (const summary of await page.locator(".result summary").all()) {
    if ((await summary.locator("..").getAttribute("open")) === null) await summary.click();
  }
}
