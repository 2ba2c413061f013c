const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'" };

const decode = (text: string) => text.replace(/&(amp|lt|gt|quot|#x27);/g, (_, name) => ENTITIES[name] ?? "");

/** What a crawler finds in `<head>` as sent: meta tags by name, links by rel or hreflang, and `title`. */
export function headOf(html: string): Record<string, string> {
  const head = html.slice(0, html.indexOf("</head>"));
  const found: Record<string, string> = { title: decode(/<title>(.*?)<\/title>/s.exec(head)?.[1] ?? "") };
  for (const [tag] of head.matchAll(/<(?:meta|link) [^>]*>/g)) {
    const read = (name: string) => new RegExp(` ${name}="([^"]*)"`, "i").exec(tag)?.[1];
    const key = read("property") ?? read("name") ?? read("hreflang") ?? read("rel");
    if (key) found[key] = decode(read("content") ?? read("href") ?? "");
  }
  return found;
}
