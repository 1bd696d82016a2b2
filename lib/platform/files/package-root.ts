import { join } from "node:path";

/** A file that ships with the project. The command line may be run from any folder. */
export function packagePath(...segments: string[]): string {
  return join(process.env.HOLDFAST_ROOT ?? process.cwd(), ...segments);
}
