import type { ReactElement } from "react";
import { titled } from "@/lib/features/site/metadata";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { Calendar } from "./calendar";

export const generateMetadata = titled("standouts", "calendar.heading");

export default async function Standouts(props: PageProps): Promise<ReactElement> {
  return <Calendar lang={await langOf(props)} />;
}
