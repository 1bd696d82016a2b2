import { type DestinationStream, destination, type Logger, pino } from "pino";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import type { Settings } from "./settings";

type LoggedError = { type: string; code?: unknown; message: string; at: string[]; cause?: object };

const STANDARD_ERROR = 2;
const DEEPEST_CAUSE = 3;

/** JSON lines that hold ids, codes and times, and nothing that a traveler or a setting gave us. */
export function createLog(
  level: Settings["logLevel"],
  outlet: DestinationStream = destination({ fd: STANDARD_ERROR, sync: true }),
): Logger {
  return pino(
    {
      level,
      serializers: { err: (error) => describeError(error, 0) },
      hooks: {
        logMethod(parts, write) {
          Reflect.apply(write, this, parts.map(safePart));
        },
      },
    },
    outlet,
  );
}

/** Libraries log bare errors, whose message pino would otherwise copy out whole. */
function safePart(part: unknown): unknown {
  if (typeof part === "string") return scrubbed(part);
  return part instanceof Error ? { err: part, msg: part.name } : part;
}

/** An error's other fields are left out: a driver puts the failing row there, a client its request. */
function describeError(error: unknown, depth: number): LoggedError {
  const { name = typeof error, code, message = error, stack = "", cause } = Object(error);
  // Prisma prints the whole call with its arguments, and ends with the reason.
  const lines = String(message).trim().split("\n");
  const reason = String(name).startsWith("Prisma") ? lines.at(-1) : lines.join(" ");
  return {
    type: name,
    code,
    message: scrubbed(reason ?? ""),
    at: String(stack).match(/(?<=^ {4}at ).+/gm) ?? [],
    ...(cause && depth < DEEPEST_CAUSE && { cause: describeError(cause, depth + 1) }),
  };
}

function scrubbed(text: string): string {
  return maskCardNumbers(text)
    .replace(/(?<=:\/\/)[^\s/]*@/g, "")
    .replace(/[^\s<>"'(@]{1,64}@[\w.-]+\.[a-z]+/gi, "[email]")
    .replace(/\b(Bearer|Basic) \S+|\b(sk|rk|whsec|duffel)[_-][\w-]+/g, "[secret]")
    .replace(/\+\d[\d ()-]{6,}\d/g, "[phone]");
}
