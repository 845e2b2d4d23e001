const DAY_MS = 86_400_000;
const MOST_DAYS = 90;

export function isOld(catalogDate: string | undefined, today: string | undefined): boolean {
  return Date.parse(today ?? "") - Date.parse(catalogDate ?? "") > MOST_DAYS * DAY_MS;
}

/** One line, or none where no package has a date. Its age is judged when it is shown, so it is no part of a plan. */
export function catalogLines(catalogDate: string | undefined, today: string | undefined): string[] {
  if (catalogDate === undefined) return [];
  const warning = `, over ${MOST_DAYS} days ago. Get a newer addonctl or the published catalog, or run addonctl catalog update DIR.`;
  return [`Catalog: checked on ${catalogDate}${isOld(catalogDate, today) ? warning : ""}`];
}
