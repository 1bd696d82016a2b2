import { checkPages, DEFAULT_PAGES_FOLDER } from "@/lib/knowledge/knowledge-base";
import { checkMailServer } from "@/lib/platform/mail/deliver";
import { mailGapOf } from "@/lib/platform/mail/gap";
import type { Settings } from "@/lib/platform/settings";
import type { Finding } from "./doctor-suppliers";
import { causeOf } from "./read-named-file";

const GUESTS_GET: Record<Settings["safety"]["guests"], string> = {
  none: "only members can book. Invite them at /admin/people, or set HOLDFAST_GUESTS=public",
  public: "anyone can book at public rates, and their searches are billed to you",
  members: "anyone can book under your policy, at your negotiated rates",
};

export async function checkMail(settings: Settings): Promise<Finding> {
  const subject = "Mail";
  const failure = settings.smtp && (await checkMailServer(settings.smtp));
  if (failure) return { level: "FAIL", subject, text: `${failure}. Check SMTP_URL.` };
  const gap = mailGapOf(settings);
  if (gap) return { level: "note", subject, text: gap };
  const text = settings.smtp ? "the server answers" : "shown at /inbox; SMTP_URL selects a server";
  return { level: "ok", subject, text };
}

export async function checkGuests({ mode, safety: { guests } }: Settings): Promise<Finding> {
  const level = mode === "live" && guests === "members" ? "note" : "ok";
  return { level, subject: "Guests", text: GUESTS_GET[guests] };
}

export async function checkKnowledge({ knowledgeDir }: Settings): Promise<Finding[]> {
  const subject = "Pages";
  const directory = knowledgeDir ?? DEFAULT_PAGES_FOLDER;
  try {
    const pages = await checkPages(directory);
    const leftOut = pages.filter(({ problem }) => problem);
    return [
      { level: "ok", subject, text: `${pages.length - leftOut.length} in ${directory}` },
      ...leftOut.map(
        ({ name, problem }): Finding => ({
          level: "FAIL",
          subject,
          text: `${name} is left out: ${problem}.`,
        }),
      ),
    ];
  } catch (error) {
    if (!knowledgeDir && Object(error).code === "ENOENT") return [];
    const text = `${directory} cannot be read: ${causeOf(error)}. Check HOLDFAST_KNOWLEDGE_DIR.`;
    return [{ level: "FAIL", subject, text }];
  }
}
