import type { ReactElement } from "react";
import { Disclosure } from "@/components/admin/disclosure";
import { Button } from "@/components/ui/button";
import { apiPath } from "@/lib/common/endpoints";
import { otherLang } from "@/lib/common/language";
import type { Site } from "@/lib/features/content/site/schema";
import { partsShown } from "@/lib/features/operations/book/schema";

/** A plain form, since its answer is a download. */
export function BookForm({ site, open }: { site: Site; open: boolean }): ReactElement {
  const { form, parts } = site.words.book;
  const groups = [
    { name: "parts", type: "checkbox", choices: partsShown(site).map((part) => [part, parts[part]]) },
    {
      name: "lang",
      type: "radio",
      choices: [site.lang, otherLang(site.lang)].map((lang) => [lang, form[lang]]),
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
            {choices.map(([value, label], at) => (
              <label key={value} className="flex min-h-11 cursor-pointer items-center gap-3">
                <input
                  {...{ name, type, value }}
                  defaultChecked={type === "checkbox" || at === 0}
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
