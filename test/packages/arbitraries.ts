import fc from "fast-check";

export const SEEDED = { seed: 7, numRuns: 300 };

export const money = (minor: number) => ({ minor, currency: "USD" });

/** Prepaid, partly prepaid or paid on site, with or without commission. */
export const sale = fc
  .record({
    total: fc.integer({ min: 1, max: 500_000 }),
    prepaidPercent: fc.oneof(fc.constantFrom(100, 100, 0), fc.nat(100)),
    commissionPercent: fc.option(fc.nat(30), { nil: undefined }),
  })
  .map(({ total, prepaidPercent, commissionPercent }) => {
    const share = (percent: number) => money(Math.floor((total * percent) / 100));
    const dueNow = share(prepaidPercent);
    const dueLater = money(total - dueNow.minor);
    return {
      price: { total: money(total), dueNow, dueLater, lines: [], hasUnknownFees: false },
      commission: commissionPercent === undefined ? undefined : share(commissionPercent),
    };
  });

export const margins = fc.tuple(fc.nat(2000), fc.nat(2000)).map((points) => ({
  targetPercent: Math.max(...points) / 100,
  floorPercent: Math.min(...points) / 100,
}));
