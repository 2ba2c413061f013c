/** An .ics file around the given lines. */
export function calendarFile(...lines: string[]) {
  return ["BEGIN:VCALENDAR", "VERSION:2.0", ...lines, "END:VCALENDAR", ""]
    .join("\n")
    .replaceAll("\n", "\r\n");
}

export function vevent(uid: string, ...lines: string[]) {
  return ["BEGIN:VEVENT", `UID:${uid}`, ...lines, "END:VEVENT"].join("\n");
}

export function importBody(file: BlobPart, lang?: string) {
  const body = new FormData();
  body.set("file", new File([file], "calendar.ics"));
  if (lang) body.set("lang", lang);
  return body;
}
