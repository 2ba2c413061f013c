import { deletePicture } from "@/lib/features/pictures/commands";
import { pictureChoice } from "@/lib/features/pictures/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: pictureChoice,
  changesSite: true,
  run: ({ image_id }) => deletePicture(image_id),
});
