import { listSlides } from "@/lib/features/pictures/queries";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "anyone",
  run: async (_, { lang }) => (await listSlides(lang)).map(({ name }) => ({ image_name: name })),
});
