-- A trip belongs to a person.
ALTER TABLE "Trip" ADD COLUMN "ownerId" TEXT;
UPDATE "Trip" t SET "ownerId" = c."userId" FROM "Conversation" c WHERE c."id" = t."conversationId";
ALTER TABLE "Trip" ALTER COLUMN "ownerId" SET NOT NULL;
CREATE INDEX "Trip_ownerId_serial_idx" ON "Trip"("ownerId", "serial");
ALTER TABLE "Trip" ADD CONSTRAINT "Trip_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Until now a plan had at most one part of each kind. That part becomes "<kind>-1".
ALTER TABLE "PolicyException" ADD COLUMN "partId" TEXT;
UPDATE "PolicyException" SET "partId" = "about" || '-1' WHERE "about" <> 'trip';

-- The same few records are nested at many depths, so each is known by its keys and not its path.
CREATE FUNCTION with_part_ids(old JSONB) RETURNS JSONB LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
  converted JSONB;
  kind TEXT;
BEGIN
  IF jsonb_typeof(old) = 'array' THEN
    RETURN (
      SELECT coalesce(jsonb_agg(with_part_ids(element) ORDER BY place), '[]')
      FROM jsonb_array_elements(old) WITH ORDINALITY AS elements(element, place));
  END IF;
  -- An offer stays exactly as its supplier gave it.
  IF jsonb_typeof(old) <> 'object' OR old ?& ARRAY['price', 'terms'] THEN
    RETURN old;
  END IF;

  SELECT coalesce(jsonb_object_agg(
    CASE
      WHEN key = 'sight' THEN 'reading'
      WHEN key = 'standing' AND jsonb_typeof(value) = 'string' THEN 'status'
      ELSE key
    END, with_part_ids(value)), '{}')
  INTO converted FROM jsonb_each(old);

  IF old->>'type' = 'repaired' THEN
    RETURN converted - 'kinds' || jsonb_build_object('partIds', (
      SELECT coalesce(jsonb_agg(one || '-1'), '[]') FROM jsonb_array_elements_text(old->'kinds') one));
  END IF;

  kind := CASE
    -- An item of a quote or a trip.
    WHEN old ? 'sale' THEN old#>>'{sale,kind}'
    -- A cancellation line, or an item of a trip's summary.
    WHEN old ? 'listing' THEN old#>>'{listing,kind}'
    -- An order that an event or a case names.
    WHEN old ?& ARRAY['key', 'name', 'supplier'] THEN old->>'kind'
    -- A step of a trip's summary.
    WHEN old ? 'isUndo' THEN old->>'kind'
  END;
  RETURN CASE WHEN kind IS NULL THEN converted ELSE converted || jsonb_build_object('partId', kind || '-1') END;
END
$$;

UPDATE "Quote" SET "content" = with_part_ids("content");
UPDATE "Trip" SET "state" = with_part_ids("state");
UPDATE "TripItem" SET "state" = with_part_ids("state");
UPDATE "TripEvent" SET "event" = with_part_ids("event");
UPDATE "Message" SET "extras" = jsonb_set("extras", '{trip}', with_part_ids("extras"->'trip')) WHERE "extras" ? 'trip';
UPDATE "Case" SET "details" = with_part_ids("details");
-- Disruptions and seat holds need no change: they name their flight by its item.

DROP FUNCTION with_part_ids;

UPDATE "Attempt" SET "op" = 'refund_ticket' WHERE "op" = 'surrender';
