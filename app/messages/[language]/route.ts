import { readPageMessages } from "@/lib/platform/page-messages";
import { languageSchema } from "@/lib/travel/language";

type Context = { params: Promise<{ language: string }> };

/** The pages' text, for a conversation that is not in its browser's language. */
export async function GET(_: Request, { params }: Context): Promise<Response> {
  const language = languageSchema.safeParse((await params).language);
  if (!language.success) return new Response(null, { status: 404 });
  return Response.json(readPageMessages(language.data));
}
