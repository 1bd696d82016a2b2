-- A partly refundable Duffel stay was stored with the penalty of its first step, and without the
-- time at which that step ends. What cancelling it costs is therefore not known.
UPDATE "TripItem"
SET "state" = jsonb_set(
  jsonb_set("state", '{offer,terms,cancellation}', '{"kind": "unknown"}'),
  '{sale,terms,cancellation}', '{"kind": "unknown"}')
WHERE "state" #>> '{offer,kind}' = 'hotel'
  AND "state" #>> '{offer,supplier}' = 'duffel'
  AND "state" #>> '{offer,terms,cancellation,kind}' = 'refundable'
  AND "state" #> '{offer,terms,cancellation,until}' IS NULL;

-- A trip's last refund is still owed if it failed and its case is open.
UPDATE "Trip"
SET "state" = jsonb_set("state", '{refunds,-1,outstanding}', "state" #> '{refunds,-1,amount}')
WHERE "state" #>> '{refunds,-1,status}' = 'failed'
  AND ("state" ->> 'caseSubjectId') || ':refund' IN (SELECT "openKey" FROM "Case");
