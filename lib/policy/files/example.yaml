# Every rule that a policy can have. One that is absent allows everything.
name: Acme travel policy
currency: USD
flights:
  cabins: [economy]
  fareFamilies: [standard, flexible]
  maxPerSegment: 600
  longFlights:
    - fromHours: 6.5
      cabins: [economy, premium_economy, business]
      maxPerSegment: 3500
  preferredCarriers: [UA, DL, BA]
  blockedCarriers: [NK]
  maxSeatFee: 30
  maxPaidBags: 1
  advanceDays: 7
hotels:
  maxNightly: 250
  cities:
    New York: 450.50
    Portland, Oregon: 220
    São Paulo: 180
cars:
  classes: [economy, compact, midsize]
tripBudget: 9000
personalTrips: false
