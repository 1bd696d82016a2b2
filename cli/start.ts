import type { Invocation } from "@/bin/commands.mjs";
import { serve } from "./serve";

export function run(invocation: Invocation): Promise<void> {
  return serve(invocation, { isDev: false });
}
