import type { Lifecycle } from "@/lib/server/lifecycle";
import { questions, steps } from "./record";

export const lifecycle: Lifecycle = {
  tables: { ...questions.lifecycle().tables, ...steps.lifecycle().tables },
};
