-- A conversation's state goes from format 1, with at most one part of each kind, to format 2, a plan
-- of parts with ids. Each old part becomes "<kind>-1", as it did in trips.
--
-- Searches and purchases are matched to the plan by a digest of their places and days, so those must
-- not move. Where format 2 would derive another place or day than format 1 did, the old one is
-- written into the part as if the traveler had stated it.
--
-- An absent value is SQL's NULL throughout. Every function is dropped at the end.

-- JSON ------------------------------------------------------------------------------------------

-- jsonb refuses NUL and half of a surrogate pair, which JSON text can hold. They are left out.
-- An escaped backslash is matched and kept, so that what follows it is not taken for an escape.
CREATE FUNCTION parse_json(json_text TEXT) RETURNS JSONB LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE
    WHEN strpos(json_text, '\u') = 0 THEN json_text
    ELSE regexp_replace(json_text, '(\\\\)|\\u(?:0000|d[89a-f]..)', '\1', 'g')
  END::JSONB
$$;

-- As canonicalJson in lib/platform/digest.ts: sorted keys and no whitespace.
CREATE FUNCTION canonical_json(whole JSONB) RETURNS TEXT LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
  RETURN CASE jsonb_typeof(whole)
    WHEN 'object' THEN (
      SELECT concat('{', string_agg(to_jsonb(key)::TEXT || ':' || canonical_json(value), ',' ORDER BY key COLLATE "C"), '}')
      FROM jsonb_each(whole))
    WHEN 'array' THEN (
      SELECT concat('[', string_agg(canonical_json(value), ',' ORDER BY ordinality), ']')
      FROM jsonb_array_elements(whole) WITH ORDINALITY)
    ELSE whole::TEXT
  END;
END
$$;

CREATE FUNCTION digest_of(whole JSONB) RETURNS TEXT LANGUAGE sql IMMUTABLE AS $$
  SELECT encode(sha256(convert_to(canonical_json(whole), 'UTF8')), 'hex')
$$;

-- An object of one key, or of none if the value is absent.
CREATE FUNCTION entry(name TEXT, content ANYELEMENT) RETURNS JSONB LANGUAGE sql STABLE AS $$
  SELECT CASE WHEN content IS NULL THEN '{}' ELSE jsonb_build_object(name, content) END
$$;

CREATE FUNCTION part_ids(kinds JSONB) RETURNS JSONB LANGUAGE sql IMMUTABLE AS $$
  SELECT coalesce(jsonb_agg(value || '-1' ORDER BY ordinality), '[]')
  FROM jsonb_array_elements_text(kinds) WITH ORDINALITY
$$;

-- Places and days, as lib/travel/itinerary.ts derives them -----------------------------------------

CREATE FUNCTION km_between(a JSONB, b JSONB) RETURNS FLOAT LANGUAGE sql IMMUTABLE AS $$
  SELECT 2 * 6371 * asin(least(1, sqrt(
    sind((b_lat - a_lat) / 2) ^ 2 + cosd(a_lat) * cosd(b_lat) * sind((b_lon - a_lon) / 2) ^ 2)))
  FROM jsonb_to_record(a->'center') AS one(latitude FLOAT, longitude FLOAT),
    jsonb_to_record(b->'center') AS other(latitude FLOAT, longitude FLOAT),
    LATERAL (VALUES (one.latitude, one.longitude, other.latitude, other.longitude)) AS ends(a_lat, a_lon, b_lat, b_lon)
$$;

-- The day on which most flights of a leg land. Both formats use it until a flight is chosen.
CREATE FUNCTION likeliest_landing(leg JSONB) RETURNS DATE LANGUAGE plpgsql STABLE AS $$
DECLARE
  day DATE := leg->>'date';
  km FLOAT := km_between(leg->'from', leg->'to');
  degrees_east NUMERIC := ((leg#>>'{to,center,longitude}')::NUMERIC - (leg#>>'{from,center,longitude}')::NUMERIC + 540) % 360 - 180;
  leaves_at TIME := CASE WHEN km > 4500 AND degrees_east > 0 THEN '18:00' ELSE '11:00' END;
  departure TIMESTAMPTZ;
BEGIN
  IF NOT leg ?& ARRAY['from', 'to'] THEN
    RETURN day;
  END IF;
  departure := (day + leaves_at) AT TIME ZONE (leg#>>'{from,timeZone}');
  RETURN (departure + (1 + km / 820) * INTERVAL '1 hour') AT TIME ZONE (leg#>>'{to,timeZone}');
EXCEPTION WHEN invalid_parameter_value THEN
  -- This server does not know one of the zones. A day's difference is judged by longitude instead.
  RETURN day + leaves_at + (1 + km / 820
    + ((leg#>>'{to,center,longitude}')::FLOAT - (leg#>>'{from,center,longitude}')::FLOAT) / 15) * INTERVAL '1 hour';
END
$$;

CREATE FUNCTION landing_day(leg JSONB) RETURNS DATE LANGUAGE sql STABLE AS $$
  SELECT coalesce(left(leg#>>'{chosen,arrival,at}', 10)::DATE, likeliest_landing(leg))
$$;

-- In format 2, a landing before 05:00 keeps the night before.
CREATE FUNCTION first_night(leg JSONB) RETURNS DATE LANGUAGE sql STABLE AS $$
  SELECT landing_day(leg) - CASE WHEN substr(leg#>>'{chosen,arrival,at}', 12, 2)::INT < 5 THEN 1 ELSE 0 END
$$;

-- In format 2, a car is back 90 minutes before take-off, which may be the day before.
CREATE FUNCTION car_due_day(leg JSONB) RETURNS DATE LANGUAGE sql STABLE AS $$
  SELECT coalesce((left(leg#>>'{chosen,departure,at}', 16)::TIMESTAMP - INTERVAL '90 minutes')::DATE, (leg->>'date')::DATE)
$$;

CREATE FUNCTION is_plain_return(legs JSONB) RETURNS BOOLEAN LANGUAGE sql IMMUTABLE AS $$
  SELECT jsonb_array_length(legs) = 2
    AND legs#>'{1,to,code}' IS NOT DISTINCT FROM legs#>'{0,from,code}'
    AND legs#>'{1,from,code}' IS NOT DISTINCT FROM legs#>'{0,to,code}'
$$;

-- Format 1 put every stay and car in the first city. Format 2 goes by the stated day, or else place.
CREATE FUNCTION may_follow_later_leg(legs JSONB, place JSONB, day DATE) RETURNS BOOLEAN LANGUAGE sql STABLE AS $$
  SELECT CASE
    WHEN legs->1 IS NULL OR is_plain_return(legs) THEN FALSE
    WHEN day IS NOT NULL THEN EXISTS (
      SELECT FROM jsonb_array_elements(legs - 0) leg WHERE (leg->>'date')::DATE <= day)
    ELSE place IS NOT NULL AND coalesce(km_between(place, legs#>'{0,to}') >= 80, TRUE)
  END
$$;

-- The parts of a plan ---------------------------------------------------------------------------

CREATE FUNCTION stated_check_in(hotel JSONB) RETURNS DATE LANGUAGE sql STABLE AS $$
  SELECT coalesce((hotel->>'checkIn')::DATE, (hotel->>'checkOut')::DATE - nullif((hotel->>'nights')::INT, 0))
$$;

-- Where and when the party slept in format 1. A car followed this even with no hotel.
CREATE FUNCTION old_stay(hotel JSONB, slices JSONB, lands_on DATE) RETURNS JSONB LANGUAGE sql STABLE AS $$
  SELECT entry('place', coalesce(hotel->'place', slices#>'{0,to}'))
    || entry('checkIn', check_in)
    || entry('checkOut', coalesce(
      (hotel->>'checkOut')::DATE, check_in + nullif((hotel->>'nights')::INT, 0), (slices#>>'{1,date}')::DATE))
  FROM coalesce(stated_check_in(hotel), lands_on, likeliest_landing(slices->0)) check_in
$$;

CREATE FUNCTION hotel_part(hotel JSONB, named JSONB, legs JSONB, stay JSONB) RETURNS JSONB LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
  IF stated_check_in(hotel) IS NULL AND first_night(legs->0) <> (stay->>'checkIn')::DATE THEN
    hotel := hotel || entry('checkIn', stay->'checkIn');
  END IF;
  IF may_follow_later_leg(legs, hotel->'place', stated_check_in(hotel)) THEN
    hotel := hotel || CASE
      WHEN coalesce((hotel->>'nights')::INT, 0) = 0 THEN stay
      WHEN hotel ? 'checkOut' THEN stay - 'checkIn'
      ELSE stay - 'checkOut'
    END;
  END IF;
  IF named->'asTyped' = hotel->'name' THEN
    hotel := hotel || jsonb_build_object('property', (
      SELECT jsonb_object_agg(key, value) FROM jsonb_each(named->'property')
      WHERE key IN ('id', 'name', 'location', 'address', 'countryCode', 'stars', 'amenities')));
  END IF;
  RETURN hotel || '{"id": "hotel-1", "kind": "hotel"}';
END
$$;

-- A car followed the stay, and now follows the flights if there are any.
CREATE FUNCTION car_part(car JSONB, legs JSONB, stay JSONB) RETURNS JSONB LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
  old JSONB := entry('place', stay->'place') || entry('pickUpDate', stay->'checkIn')
    || entry('dropOffDate', stay->'checkOut') || car;
  airport JSONB := old#>'{place,code}';
BEGIN
  IF legs->0 IS NOT NULL THEN
    -- With no place of its own, it would be driven from the landing to the next take-off.
    IF old->'place' IS DISTINCT FROM legs#>'{0,to}' OR airport <> legs#>'{1,from,code}' THEN
      car := car || entry('place', old->'place');
    END IF;
    IF (old->>'pickUpDate')::DATE IS DISTINCT FROM landing_day(legs->0) THEN
      car := car || entry('pickUpDate', old->'pickUpDate');
    END IF;
    IF legs->1 IS NOT NULL AND (old->>'dropOffDate')::DATE IS DISTINCT FROM car_due_day(legs->1) THEN
      car := car || entry('dropOffDate', old->'dropOffDate');
    END IF;
    IF may_follow_later_leg(legs, car->'place', (car->>'pickUpDate')::DATE) THEN
      car := old;
    END IF;
  END IF;
  IF car ? 'hours' AND airport IS NOT NULL THEN
    car := car || jsonb_build_object('fitted', (
      SELECT jsonb_object_agg(key, jsonb_build_object('airport', airport, 'time', value))
      FROM jsonb_each(car->'hours')));
  END IF;
  RETURN car - 'hours' || '{"id": "car-1", "kind": "car"}';
END
$$;

-- `held` is a state or a booked plan. `flown` is the slices of its chosen flight, if it has one.
CREATE FUNCTION plan_of(held JSONB, flown JSONB) RETURNS JSONB LANGUAGE plpgsql STABLE AS $$
DECLARE
  request JSONB := held->'request';
  slices JSONB := request#>'{flight,slices}';
  stay JSONB := old_stay(request->'hotel', slices, (held->>'landsOn')::DATE);
  legs JSONB;
BEGIN
  SELECT coalesce(jsonb_agg(value || entry('chosen', CASE WHEN segments IS NOT NULL THEN
    jsonb_build_object('departure', segments->0->'departure', 'arrival', segments->-1->'arrival')
  END) ORDER BY ordinality), '[]')
  INTO legs
  FROM jsonb_array_elements(slices) WITH ORDINALITY,
    jsonb_extract_path(flown, (ordinality - 1)::TEXT, 'segments') segments;

  RETURN request - ARRAY['flight', 'hotel', 'car'] || jsonb_build_object('parts', array_remove(ARRAY[
    (request->'flight') - 'slices' || jsonb_build_object('id', 'flight-1', 'kind', 'flight', 'legs', legs),
    hotel_part(request->'hotel', coalesce(held->'namedHotel', '{}'), legs, stay),
    car_part(request->'car', legs, stay)
  ], NULL));
END
$$;

-- The chosen flight -----------------------------------------------------------------------------

CREATE FUNCTION route_of(held JSONB) RETURNS TEXT[] LANGUAGE sql IMMUTABLE AS $$
  SELECT array_agg(concat_ws(' ', value#>>'{from,code}', value#>>'{to,code}', value->>'date') ORDER BY ordinality)
  FROM jsonb_array_elements(held#>'{request,flight,slices}') WITH ORDINALITY
$$;

CREATE FUNCTION selected_flight(held JSONB) RETURNS JSONB LANGUAGE sql IMMUTABLE AS $$
  SELECT card#>'{offer,slices}' FROM jsonb_array_elements(held#>'{aisles,flight,shelf,cards}') card
  WHERE card->'id' = held#>'{aisles,flight,selectedId}'
$$;

-- A flight that replaced a cancelled one, or that outlived a failed trip, has no card. It is the
-- latest of that trip or journey that leaves on the plan's days.
CREATE FUNCTION bought_flight(held JSONB, conversation_id TEXT, trip_id TEXT) RETURNS JSONB LANGUAGE sql STABLE STRICT AS $$
  SELECT item."state"#>'{offer,slices}'
  FROM "Trip" trip JOIN "TripItem" item ON item."tripId" = trip."id"
  WHERE trip."conversationId" = conversation_id AND trip_id IN (trip."id", trip."state"->>'journeyId')
    AND trip."status" <> 'rolled_back' AND item."state"->>'partId' = 'flight-1'
    AND ARRAY(SELECT left(value#>>'{segments,0,departure,at}', 10) FROM jsonb_array_elements(item."state"#>'{offer,slices}'))
      = ARRAY(SELECT value->>'date' FROM jsonb_array_elements(held#>'{request,flight,slices}'))
  ORDER BY trip."serial" DESC LIMIT 1
$$;

CREATE FUNCTION booked_flight(booked JSONB, conversation_id TEXT) RETURNS JSONB LANGUAGE sql STABLE AS $$
  SELECT coalesce(selected_flight(booked), bought_flight(booked, conversation_id, booked->>'journeyId'))
$$;

CREATE FUNCTION flight_in_hand(old JSONB, conversation_id TEXT) RETURNS JSONB LANGUAGE sql STABLE AS $$
  SELECT CASE WHEN old->'aisles' ? 'flight' THEN selected_flight(old) ELSE coalesce(
    bought_flight(old, conversation_id, CASE WHEN old#>'{survivors,kinds}' ? 'flight' THEN old#>>'{survivors,tripId}' END),
    (SELECT booked_flight(booked, conversation_id) FROM jsonb_array_elements(old->'bookedPlans') booked
      WHERE booked->'journeyId' = old->'journeyId' AND route_of(booked) = route_of(old) LIMIT 1))
  END
$$;

-- The rest of the state -------------------------------------------------------------------------

-- Cards keep their ids. `searchedFor` will not match a new digest, so the next edit of the plan
-- passes the same search through the gates again, and keeps what was chosen.
CREATE FUNCTION searches_of(aisles JSONB) RETURNS JSONB LANGUAGE sql IMMUTABLE AS $$
  SELECT coalesce(jsonb_object_agg(kind || '-1', aisle - ARRAY['stockedFor', 'shelf'] || jsonb_build_object(
    'searchedFor', aisle->'stockedFor',
    'results', aisle->'shelf' || jsonb_build_object('cards', (
      SELECT coalesce(jsonb_agg(value || jsonb_build_object('partId', kind || '-1') ORDER BY ordinality), '[]')
      FROM jsonb_array_elements(aisle#>'{shelf,cards}') WITH ORDINALITY)))), '{}')
  FROM jsonb_each(aisles) AS aisles(kind, aisle)
$$;

-- A plan that kept its journey's id but went on to shop for something else is a trip of its own.
CREATE FUNCTION phase_of(old JSONB) RETURNS JSONB LANGUAGE sql STABLE AS $$
  SELECT CASE
    WHEN old ?& ARRAY['journeyId', 'changing'] THEN jsonb_build_object(
      'name', 'changing', 'journeyId', old->'journeyId',
      'partIds', part_ids(old#>'{changing,kinds}'), 'ruledOut', old#>'{changing,ruledOut}')
    WHEN old ? 'journeyId' AND (old->'aisles' = '{}' OR EXISTS (
      SELECT FROM jsonb_array_elements(old->'purchases') purchase
      WHERE purchase->'queryKey' = old->'aisles'->(purchase->>'kind')#>'{shelf,queryKey}'))
      THEN jsonb_build_object('name', 'booked', 'journeyId', old->'journeyId')
    ELSE '{"name": "planning"}'
  END
$$;

-- The party names no part. A flight's places and dates name their leg.
CREATE FUNCTION slot_of(field TEXT, slice INT, slices JSONB) RETURNS JSONB LANGUAGE sql STABLE AS $$
  SELECT jsonb_build_object('field', field)
    || entry('partId', CASE
      WHEN field NOT LIKE 'party.%' AND field NOT IN ('flight.travelers', 'hotel.adults', 'hotel.children')
      THEN split_part(field, '.', 1) || '-1'
    END)
    || entry('leg', CASE
      WHEN field = 'flight.returnDate' THEN greatest(1, jsonb_array_length(slices) - 1)
      WHEN field IN ('flight.from', 'flight.to', 'flight.departDate') THEN coalesce(slice, 0)
    END)
$$;

-- `asked` held only fields. A field's nth mention there is of its nth question.
CREATE FUNCTION asked_of(old JSONB) RETURNS JSONB LANGUAGE sql STABLE AS $$
  SELECT coalesce(jsonb_agg(slot_of(field, slice, old#>'{request,flight,slices}') ORDER BY ordinality), '[]')
  FROM (
    SELECT value AS field, ordinality, row_number() OVER (PARTITION BY value ORDER BY ordinality) AS nth
    FROM jsonb_array_elements_text(old->'asked') WITH ORDINALITY
  ) asked LEFT JOIN (
    SELECT value->>'field' AS field, (value->>'slice')::INT AS slice,
      row_number() OVER (PARTITION BY value->>'field' ORDER BY value->>'type' = 'missing', ordinality) AS nth
    FROM jsonb_array_elements(old->'questions') WITH ORDINALITY
  ) questions USING (field, nth)
$$;

-- A chip's key is "<part>/<leg>/<chip>". One chip used to stand for all legs of a multi-city ticket.
CREATE FUNCTION chip_keys(chip TEXT, slices JSONB) RETURNS SETOF TEXT LANGUAGE sql IMMUTABLE AS $$
  SELECT concat(part, '/', leg, '/', chip)
  FROM unnest(CASE
    WHEN chip IN ('to', 'departDate', 'times') AND slices->1 IS NOT NULL AND NOT is_plain_return(slices)
      THEN ARRAY(SELECT generate_series(0, jsonb_array_length(slices) - 1))
    WHEN chip IN ('from', 'to', 'departDate') THEN ARRAY[0]
    WHEN chip = 'returnDate' THEN ARRAY[1]
    ELSE ARRAY[NULL::INT]
  END) leg, LATERAL (SELECT CASE
    WHEN chip IN ('party', 'budget') THEN ''
    WHEN chip IN ('car', 'carPlace', 'pickUpDate', 'dropOffDate', 'carClass') THEN 'car-1'
    WHEN chip IN ('hotel', 'hotelPlace', 'hotelName', 'checkIn', 'checkOut', 'rooms', 'stars', 'maxNightly',
      'near', 'amenities', 'freeCancellation') THEN 'hotel-1'
    ELSE 'flight-1'
  END) AS parts(part)
$$;

-- A package's parts, chosen one by one, were quoted at their own prices. Format 2 would show that
-- package as chosen beside a quote without its saving, so it comes off show until the next search.
CREATE FUNCTION without_unquoted_package(old JSONB) RETURNS JSONB LANGUAGE sql STABLE AS $$
  SELECT coalesce((
    SELECT old || jsonb_build_object(
      'bundles', (old->'bundles') - (ordinality - 1)::INT,
      'suggestions', ARRAY(
        SELECT tap FROM jsonb_array_elements(old->'suggestions') tap
        WHERE tap#>'{send,action,bundleId}' IS DISTINCT FROM value->'id'))
    FROM jsonb_array_elements(old->'bundles') WITH ORDINALITY
    WHERE old ? 'quotedFor' AND NOT old ? 'chosenBundle' AND value ? 'saving'
      AND jsonb_path_query_array(value, '$.parts[*].optionId') <@ jsonb_path_query_array(old, '$.aisles.*.selectedId')
    LIMIT 1), old)
$$;

-- Whatever is not named here is the same in both formats, suggested replies included.
CREATE FUNCTION state_of(old JSONB, conversation_id TEXT) RETURNS JSONB LANGUAGE plpgsql STABLE AS $$
DECLARE
  slices JSONB := old#>'{request,flight,slices}';
BEGIN
  IF old->'format' IS DISTINCT FROM '1' THEN
    RETURN old;
  END IF;
  old := without_unquoted_package(old);
  RETURN old - ARRAY['request', 'namedHotel', 'landsOn', 'aisles', 'group', 'journeyId', 'changing', 'isOverBudget', 'copilot']
    || '{"format": 2, "checkpoints": [], "unheard": []}'
    || jsonb_build_object(
      'phase', phase_of(old),
      'plan', plan_of(old, flight_in_hand(old, conversation_id)),
      'searches', searches_of(old->'aisles'),
      'groups', entry('hotel-1', old->'group'),
      'asked', asked_of(old),
      'questions', ARRAY(
        SELECT value - 'slice' || slot_of(value->>'field', (value->>'slice')::INT, slices)
        FROM jsonb_array_elements(old->'questions')),
      'purchases', ARRAY(
        SELECT value - 'kind' || jsonb_build_object('partId', value->>'kind' || '-1')
        FROM jsonb_array_elements(old->'purchases')),
      'bookedPlans', ARRAY(
        SELECT jsonb_build_object(
          'journeyId', value->'journeyId',
          'plan', plan_of(value, booked_flight(value, conversation_id)),
          'searches', searches_of(value->'aisles'))
        FROM jsonb_array_elements(old->'bookedPlans')),
      'changedChips', ARRAY(SELECT chip_keys(value, slices) FROM jsonb_array_elements_text(old->'changedChips')))
    || entry('survivors', (old->'survivors') - 'kinds' || jsonb_build_object('partIds', part_ids(old#>'{survivors,kinds}')))
    || entry('isUnquotable', old->'isOverBudget')
    || entry('stall', old#>'{copilot,stall}')
    || entry('personOffer', old#>'{copilot,offer}');
END
$$;

-- An agent's search carries on while its `basis` is the digest of the traveler's plan.
CREATE FUNCTION workbench_of(old JSONB, travelers_state JSONB, conversation_id TEXT) RETURNS JSONB LANGUAGE sql STABLE AS $$
  SELECT old || jsonb_build_object('state', state_of(old->'state', conversation_id))
    || entry('basis', CASE WHEN old->>'basis' = digest_of(travelers_state->'request')
      THEN digest_of(state_of(travelers_state, conversation_id)->'plan')
    END)
$$;

-- The rows. Cases go first, since they read their conversation's old state. ------------------------

UPDATE "Case" k SET "workbench" = workbench_of(parse_json(k."workbench"), parse_json(c."state"), c."id")::TEXT
FROM "Conversation" c WHERE c."id" = k."conversationId" AND k."workbench" IS NOT NULL;

UPDATE "Conversation" SET "state" = state_of(parse_json("state"), "id")::TEXT;

DROP FUNCTION workbench_of, state_of, without_unquoted_package, chip_keys, asked_of, slot_of, phase_of, searches_of,
  flight_in_hand, booked_flight, bought_flight, selected_flight, route_of,
  plan_of, car_part, hotel_part, old_stay, stated_check_in,
  may_follow_later_leg, is_plain_return, car_due_day, first_night, landing_day, likeliest_landing, km_between,
  part_ids, entry, digest_of, canonical_json, parse_json;
