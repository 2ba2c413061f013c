import { followCalendar } from "@/lib/features/campaign/calendar/importing/following";
import { followRequest } from "@/lib/features/campaign/calendar/importing/schema";
import { tellThoseComing } from "@/lib/features/campaign/coming/notices";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: followRequest,
  logged: ({ preview, seen }) => !preview && !!seen && "",
  run: async (request) => ({ success: true, ...(await followCalendar(request)) }),
  afterwards: tellThoseComing,
});
