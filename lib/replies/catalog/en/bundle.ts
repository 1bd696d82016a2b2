export const bundle = {
  best_value: "the best value package",
  cheapest: "the cheapest package",
  most_convenient: "the most convenient package",
  offered:
    "I have also put together {count, plural, one {a package at} other {# packages, from}} {total} for the whole trip.",
  chose: "You chose {name}: {parts}, for {total} in all.",
  is: "{parts} make {name}, at {total} in all.",
  saves: "That is {saving} less than booking them apart.",
  sameForLess: "Taken as {name}, the same choices cost {saving} less.",
  left: "That is no longer the package, so each part is at its own price.",
  savingIncluded: "The package saving of {saving} is already taken off.",
  savingShrank: "The package saving of {was} that I showed can no longer be given in full.",
  none: "I have no package for this trip as it stands, but you can choose each part.",
  needsBoth:
    "A package needs both a flight and a hotel. Ask for the one that is missing and I will put some together.",
  organiserInBrief:
    "Bought together, these are a package under EU law, with {agency} as its organiser: your rights are set out in the review.",
  organiser:
    "This combination of travel services is a package within the meaning of Directive (EU) 2015/2302, so you have all the EU rights that apply to packages. {agency} is its organiser, and is fully responsible for the proper performance of the package as a whole.",
  protectedBy:
    "Should {agency} become insolvent, your payments and your return are protected by: {protector}",
  protectionOwed:
    "The law requires {agency} to protect your payments and your return against its insolvency. Before you confirm, you can ask us who provides that protection.",
  echo: "I'll take {name}.",
};
