import { deletedPhotoResponse } from "@/lib/features/trash/queries";
import { deletedPhoto } from "@/lib/features/trash/schema";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "editor",
  input: deletedPhoto,
  run: ({ id }) => deletedPhotoResponse(id),
});
