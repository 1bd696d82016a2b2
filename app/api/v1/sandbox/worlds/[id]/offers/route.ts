import { forwardedRoute } from "@/app/api/v1/sandbox/control";

export const GET = forwardedRoute(() => "offers");
