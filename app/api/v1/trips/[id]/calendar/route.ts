import { formatterOf, loadConversation } from "@/lib/conversation/state/store";
import { CALENDAR_FILE, calendarOf } from "@/lib/itinerary/calendar";
import { tripRoute } from "../../own-trip";

export const GET = tripRoute(async (_request, scope, journey) => {
  const formatter = formatterOf(scope, await loadConversation(scope, journey.conversationId));
  return new Response(await calendarOf(scope.db, scope, journey, formatter), {
    headers: {
      "content-type": CALENDAR_FILE.contentType,
      "content-disposition": `attachment; filename="${CALENDAR_FILE.filename}"`,
    },
  });
});
