export const progress = {
  searching: "Searching {supplier}{kind, select, flight {} hotel { for hotels} other { for cars}}…",
  found:
    "{kind, select, flight {{count, plural, one {# fare} other {# fares}}} other {{count, plural, one {# rate} other {# rates}}}}{cached, select, true {, from a recent search} other {}}",
  checkingPolicy: "Checking policy…",
  passed: "{counted} allowed{dropped, plural, =0 {} other {, # withheld}}",
  verifying: "Verifying {counted}…",
  verified: "{count} verified{dropped, plural, =0 {} other {, # dropped}}",
  lookingUp: "Looking up “{name}”…",
  lookedUp: "{count, plural, =0 {not listed} other {listed}}",
  pricing: "Getting the final price…",
  priced: "{count, plural, =0 {no quote} other {priced}}",
  skipped: "search budget spent",
  noAnswer: "did not answer",
};
