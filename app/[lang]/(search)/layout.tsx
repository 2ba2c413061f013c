// Apart from the `(open)` pages, which send the whole catalog for their forms.
export { SiteFrame as default } from "@/app/[lang]/site-frame";

export const dynamic = "force-dynamic";
