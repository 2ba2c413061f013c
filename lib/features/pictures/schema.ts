import { z } from "zod";

export const pictureFileRequest = z.object({ name: z.string() });
