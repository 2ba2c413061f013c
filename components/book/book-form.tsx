import type { ReactElement } from "react";
import { Disclosure } from "@/components/admin/disclosure";
import { Button } from "@/components/ui/button";
import { apiPath } from "@/lib/common/endpoints";
import { otherLang } from "@/lib/common/language";
import type { Site } from "@/lib/features/content/site/schema";
import { PARTS, partsShown } from "@/lib/features/operations/book/schema";

/** A plain form, since its answer is a download. */
export function BookForm({ site, open }: { site: Site; open: boolean }): ReactElement {
  const { form, parts } = site.words.book;
  const shown = partsShown(site);
  const ticked: string[] = [...shown, site.lang];
  const offered = PARTS.map(
    (part) => [part, shown.includes(part) ? parts[part] : `${parts[part]} ${form.off}`] as const,
  );
  const groups = [
    { name: "parts", type: "checkbox", choices: offered },
    {
      name: "lang",
      type: "radio",
      choices: [site.lang, otherLang(site.lang)].map((lang) => [lang, form[lang]] as const),
    },
  ] as const;
  return (
    <Disclosure id="book" className="mt-3" label={form.heading} open={open}>
      <p>{form.intro}</p>
      <form action={apiPath("/api/admin/export/book.pdf", {})} className="space-y-4">
        <input type="hidden" name="parts" value="cover" />
        {groups.map(({ name, type, choices }) => (
          <fieldset key={name}>
            <legend className="font-semibold">{form[name]}</legend>
            {choices.map(([value, label]) => (
              <label key={value} className="flex min-h-11 cursor-pointer items-center gap-3">
                <input
                  {...{ name, type, value }}
                  defaultChecked={ticked.includes(value)}
                  className="size-6 shrink-0 accent-ink"
                />
                {label}
              </label>
            ))}
          </fieldset>
        ))}
        <Button type="submit" className="max-sm:w-full">
          {form.download}
        </Button>
      </form>
      <p className="text-ink-soft">{form.printing}</p>
    </Disclosure>
  );
}
