import { listGallery } from "@/lib/features/pictures/queries";
import { operation } from "@/lib/server/operation";

export const GET = operation({ access: "editor", run: listGallery });
