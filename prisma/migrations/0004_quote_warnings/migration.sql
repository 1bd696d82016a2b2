-- A quote that buys something now carries the trip check's warnings. Older ones showed none.
UPDATE "Quote"
SET "content" = "content" || '{"warnings": []}'
WHERE "content" -> 'items' IS NOT NULL AND "content" -> 'warnings' IS NULL;
