import { moderateMessage } from "@/lib/features/support/commands";
import { moderation } from "@/lib/features/support/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "moderator",
  input: moderation,
  changesSite: true,
  run: ({ message_id, status }) => moderateMessage(message_id, status),
});
