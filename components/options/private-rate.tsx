import { Handshake, Users } from "lucide-react";
import type { ReactNode } from "react";
import { subtract } from "@/lib/travel/money";
import type { HotelListing } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import { defineWords, useWords } from "../i18n/words";
import { Badge } from "../ui/badge";

const words = defineWords({
  en: {
    negotiated: "Negotiated rate",
    group: "Group rate",
    quote: "{saving} below this hotel's usual {usual}. Quoted in writing, until {until}.",
  },
  es: {
    negotiated: "Tarifa negociada",
    group: "Tarifa de grupo",
    quote:
      "{saving} menos que los {usual} habituales de este hotel. Oferta por escrito, hasta el {until}.",
  },
  "zh-Hans": {
    negotiated: "协议价",
    group: "团体价",
    quote: "比这家酒店的原价 {usual} 低 {saving}。书面报价，有效期至 {until}。",
  },
  "zh-Hant": {
    negotiated: "協議價",
    group: "團體價",
    quote: "比這家飯店的原價 {usual} 低 {saving}。書面報價，有效期至 {until}。",
  },
});

/** Marks a rate that the public cannot book. */
export function PrivateRate({ hotel: { privateRate, price } }: { hotel: HotelListing }): ReactNode {
  const { format } = useI18n();
  const t = useWords(words);
  if (!privateRate) return null;
  const Icon = privateRate.kind === "group" ? Users : Handshake;
  return (
    <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
      <Badge tone="accent">
        <Icon className="size-3.5" />
        {t(privateRate.kind)}
      </Badge>{" "}
      {privateRate.kind === "group" &&
        t("quote", {
          saving: format.money(subtract(privateRate.publicTotal, price.total)),
          usual: format.money(privateRate.publicTotal),
          until: format.deadline(privateRate.expiresAt),
        })}
    </p>
  );
}
