import { Landmark } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import type { OptionView, PartView } from "@/lib/conversation/view/schema";
import { languageOf } from "@/lib/travel/language";
import { decimalsOf, type Money } from "@/lib/travel/money";
import { nameIn } from "@/lib/travel/place";
import { useI18n } from "../../i18n/provider";
import { useInstallation } from "../../shell/installation";
import { onDemand } from "../../ui/on-demand";
import { type Camera, cameraFor, type Point, type Size, spreadLabels } from "./layout";

const Streets = onDemand(
  async () => (await import("./streets")).Streets,
  null,
  () => null,
);

/** The rings around the landmark are about this far apart. */
const RING_PX = 70;

type Props = {
  anchor: NonNullable<PartView["anchor"]>;
  options: OptionView[];
  onPick(index: number): void;
};

/** Every hotel of a list as a price pin, north up, with the landmark or the town's center. */
export function HotelMap(props: Props): ReactNode {
  const { t, locale } = useI18n();
  const [size, setSize] = useState<Size>();
  const measure = useCallback((frame: HTMLElement) => {
    const observer = new ResizeObserver(() =>
      setSize({ width: frame.clientWidth, height: frame.clientHeight }),
    );
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);
  const place = nameIn(props.anchor, languageOf(locale));
  return (
    <figure
      ref={measure}
      aria-label={t("hotel.map", { place })}
      className="relative isolate h-52 overflow-hidden rounded-2xl border bg-accent-soft"
    >
      {size && <Plot {...props} size={size} place={place} />}
    </figure>
  );
}

function Plot({
  anchor,
  options,
  onPick,
  size,
  place,
}: Props & { size: Size; place: string }): ReactNode {
  const { t, locale } = useI18n();
  const { mapStyle } = useInstallation();
  // A hotel with several cards has one pin, for the first.
  const hotels = options.flatMap(({ listing, name, total, propertyId }, index) =>
    listing.kind === "hotel" && options.findIndex((it) => it.propertyId === propertyId) === index
      ? { index, name, total, location: listing.property.location }
      : [],
  );
  const locations = hotels.map(({ location }) => location);
  const camera = cameraFor(anchor.location, locations, size);
  const [center, points] = [camera.place(anchor.location), locations.map(camera.place)];
  const labels = spreadLabels(points, [center], size);
  const at = ({ x, y }: Point = center): { left: number; top: number } => ({ left: x, top: y });

  return (
    <>
      <Rings center={center} camera={camera} size={size} />
      {mapStyle && <Streets styleUrl={mapStyle} center={camera.center} zoom={camera.zoom} />}
      <svg
        aria-hidden
        className="pointer-events-none absolute inset-0 size-full fill-accent stroke-accent"
      >
        {points.map(({ x, y }, index) => (
          <g key={hotels[index]?.index}>
            <line x1={x} y1={y} x2={labels[index]?.x} y2={labels[index]?.y} />
            <circle cx={x} cy={y} r={2.5} />
          </g>
        ))}
      </svg>
      <span
        style={at()}
        className="absolute grid size-6 -translate-1/2 place-items-center rounded-full bg-ink text-page"
      >
        <Landmark className="size-3.5" />
      </span>
      {hotels.map(({ index, name, total }, pin) => (
        <button
          key={index}
          type="button"
          title={name}
          onClick={() => onPick(index)}
          style={at(labels[pin])}
          className="absolute flex h-6 -translate-1/2 items-center gap-1 rounded-full border border-accent/40 bg-surface pr-2 pl-0.5 text-xs font-semibold whitespace-nowrap tabular-nums shadow-raised hover:z-10 hover:border-accent"
        >
          <span className="grid size-4.5 place-items-center rounded-full bg-ink text-[0.625rem] text-page">
            {index + 1}
          </span>{" "}
          <span className="sr-only">{name}</span> {formatRounded(total, locale)}
        </button>
      ))}
      <figcaption className="pointer-events-none absolute top-1.5 left-1.5 flex max-w-1/2 items-center gap-1 rounded-md bg-surface px-1.5 text-xs text-muted">
        <Landmark className="size-3" />
        <span className="truncate">{anchor.isLandmark ? place : t("hotel.center", { place })}</span>
      </figcaption>
    </>
  );
}

/** Up to the next whole amount, so that a pin never shows less than the card. */
function formatRounded({ minor, currency }: Money, locale: string): string {
  const amount = Math.ceil(minor / 10 ** decimalsOf(currency));
  const style = { style: "currency", currency, currencyDisplay: "narrowSymbol" } as const;
  return amount.toLocaleString(locale, { ...style, maximumFractionDigits: 0 });
}

function Rings({ center, camera, size }: { center: Point; camera: Camera; size: Size }): ReactNode {
  const { format } = useI18n();
  const rings = Array.from(
    { length: Math.ceil(size.width / RING_PX) },
    (_, at) => (at + 1) * RING_PX,
  );
  return (
    <svg aria-hidden className="absolute inset-0 size-full">
      {rings.map((radius, at) => (
        <g key={radius}>
          <circle cx={center.x} cy={center.y} r={radius} className="fill-none stroke-accent/20" />
          {at % 2 === 1 && center.x + radius + RING_PX < size.width && (
            <text x={center.x + radius + 4} y={center.y + 4} className="fill-muted text-[0.625rem]">
              {format.distance(radius / camera.pixelsPerKm)}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
