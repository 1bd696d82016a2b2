import { route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { accountAnswer } from "./answers";

export const GET = route(async (request) => accountAnswer((await identify(request)) ?? {}));
