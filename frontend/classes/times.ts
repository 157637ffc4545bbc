/** The server speaks UTC. People read and type times in the browser's zone. */

import { findAll } from "../shared/dom";

const MINUTE_MS = 60_000;
const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function localiseTimes(within: ParentNode): void {
  const zone = format.resolvedOptions().timeZone.replaceAll("_", " ");
  for (const time of findAll<HTMLTimeElement>("time[datetime]", within)) {
    time.textContent = format.format(new Date(time.dateTime));
    time.title = zone;
  }
  for (const label of findAll("[data-zone]", within)) label.textContent = zone;
  for (const input of findAll<HTMLInputElement>("input[data-instant]", within)) {
    const instant = new Date(input.dataset.instant ?? "");
    const onTheClock = new Date(instant.getTime() - instant.getTimezoneOffset() * MINUTE_MS);
    input.value = onTheClock.toISOString().slice(0, "2000-01-01T00:00".length);
  }
}
