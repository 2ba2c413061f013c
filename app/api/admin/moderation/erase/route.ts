import { eraseImported } from "@/lib/features/community/moderation/commands";
import { eraseRequest } from "@/lib/features/community/moderation/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "owner",
  input: eraseRequest,
  run: ({ posts }) => eraseImported(posts),
  logged: (_, { count }) => String(count),
});
