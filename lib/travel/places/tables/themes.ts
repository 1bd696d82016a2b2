export const THEMES = ["warm", "beach", "ski", "romantic", "family", "nature", "city"] as const;
export type Theme = (typeof THEMES)[number];

/** City codes, each with the first and last month of its season. */
export const SEASONS: Record<Theme, string> = {
  warm: `CUN 11-5, LIS 5-10, MIA 11-5, ATH 5-10, DPS 4-10, HNL 1-12, DXB 11-3, SVQ 3-6, BKK 11-3,
    PMI 6-10, SYD 11-3, LPA 1-12`,
  beach: `CUN 11-5, PMI 5-10, HNL 1-12, DPS 4-10, PUJ 12-5, FAO 5-10, HKT 11-4, RIO 11-3, SYX 10-4,
    SPU 6-9`,
  ski: "DEN 11-4, GVA 12-4, SLC 11-4, INN 11-4, CTS 12-3, ZQN 6-10, SCL 6-10, BRC 6-10, YYC 11-5",
  romantic: "PAR 1-12, VCE 3-10, PRG 1-12, FLR 3-11, MLE 11-4, DPS 4-10, VIE 1-12, BUE 10-4",
  family: "MCO 1-12, SAN 1-12, LON 4-10, CPH 5-9, TYO 1-12, SIN 1-12, CUN 11-4",
  nature: "KEF 5-9, SJO 12-4, YYC 6-9, ZQN 11-4, CPT 10-4, CUZ 4-10, BGO 5-9, KWL 3-11, NBO 1-12",
  city: "LIS 1-12, NYC 1-12, TYO 1-12, BCN 1-12, MEX 1-12, LON 1-12",
};
