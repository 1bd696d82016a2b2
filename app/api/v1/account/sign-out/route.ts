import { route } from "@/app/api/_http/define-route";
import { signOut } from "@/lib/accounts/sign-in";
import { currentRuntime } from "@/lib/platform/runtime";
import { accountAnswer } from "../answers";

export const POST = route(async (request) =>
  accountAnswer({ setCookies: await signOut(currentRuntime(), request.headers) }),
);
