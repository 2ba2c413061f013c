import { changeRole } from "@/lib/features/people/commands";
import { roleChange } from "@/lib/features/people/schema";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "owner",
  input: roleChange,
  run: (change, { user }) => changeRole(change, user),
});
