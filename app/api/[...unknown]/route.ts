import { operation } from "@/lib/server/operation";
import { Refusal } from "@/lib/server/refusal";

export const GET = operation({
  access: "anyone",
  run: () => Promise.reject(new Refusal(404, "errors.noSuchEndpoint")),
});

export { GET as POST, GET as DELETE };
