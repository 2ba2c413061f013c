import { titled } from "@/lib/features/site/metadata";

export { default } from "@/app/[lang]/(public)/under-construction/page";

export const generateMetadata = titled("volunteer", "layout.pages.volunteer");
