import { BedDouble, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Property } from "@/lib/travel/offer";
import { useI18n } from "../i18n/provider";
import { useInstallation } from "../shell/installation";
import { classes } from "../ui/classes";

type Props = { property: Property; className: string };

/** One photo at a time. A tap shows the next, and one that fails to load is passed over. */
export function HotelPhotos({ property: { name, photos = [] }, className }: Props): ReactNode {
  const { t } = useI18n();
  const { isSandbox } = useInstallation();
  const [turns, setTurns] = useState(0);
  const [broken, setBroken] = useState<string[]>([]);
  const usable = photos.filter((photo) => !broken.includes(photo));
  const at = turns % usable.length;
  const photo = usable[at];
  const frame = classes("relative shrink-0 overflow-hidden rounded-xl bg-accent-soft", className);
  if (!photo) {
    return (
      <div className={classes(frame, "grid place-items-center text-accent")}>
        <BedDouble className="size-9 stroke-[1.25]" />
      </div>
    );
  }
  return (
    <button
      type="button"
      title={t("hotel.nextPhoto")}
      onClick={() => setTurns(turns + 1)}
      className={frame}
    >
      <img
        src={photo}
        alt={t("hotel.photo", { name, number: at + 1, count: usable.length })}
        loading="lazy"
        referrerPolicy="no-referrer"
        onError={() => setBroken([...broken, photo])}
        className="absolute inset-0 size-full object-cover"
      />
      {isSandbox && (
        <span className="absolute bottom-1 left-1 rounded-md bg-surface px-1 text-[0.625rem] text-muted">
          {t("hotel.simulated")}
        </span>
      )}
      {usable.length > 1 && (
        <span className="absolute top-1/2 right-1 grid size-5 -translate-y-1/2 place-items-center rounded-full bg-surface/90">
          <ChevronRight className="size-3.5" />
        </span>
      )}
    </button>
  );
}
