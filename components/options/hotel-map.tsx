import type { ReactNode } from "react";
import type { Coordinates } from "@/lib/travel/geo";

const PLOT_RADIUS = 36;

type Props = { label: string; center: Coordinates; hotel: Coordinates; others: Coordinates[] };

/** True bearings and distances from the landmark, north up, on one scale for the whole list. */
export function HotelMap({ label, center, hotel, others }: Props): ReactNode {
  const offsetOf = ({ latitude, longitude }: Coordinates): [number, number] => [
    (((longitude - center.longitude + 540) % 360) - 180) *
      Math.cos((center.latitude * Math.PI) / 180),
    center.latitude - latitude,
  ];
  const reach = Math.max(...[hotel, ...others].map((place) => Math.hypot(...offsetOf(place))));
  const plot = (place: Coordinates): { cx: number; cy: number } => {
    const [east, south] = offsetOf(place);
    const scale = reach > 0 ? PLOT_RADIUS / reach : 0;
    return { cx: east * scale, cy: south * scale };
  };
  const pin = plot(hotel);

  return (
    <svg role="img" aria-label={label} viewBox="-48 -48 96 96" className="size-full">
      <g className="fill-none stroke-accent/20">
        <path d="M-48 0H48M0 -48V48" strokeDasharray="1 3" />
        {[18, 36, 54].map((radius) => (
          <circle key={radius} r={radius} />
        ))}
      </g>
      <path
        d={others.map((place) => `M${plot(place).cx} ${plot(place).cy}h0`).join("")}
        strokeWidth={5}
        strokeLinecap="round"
        className="stroke-accent/35"
      />
      <line x2={pin.cx} y2={pin.cy} strokeDasharray="2 2" className="stroke-accent" />
      <path d="M0 -5 5 0 0 5 -5 0Z" strokeWidth={1.5} className="fill-ink stroke-surface" />
      <circle {...pin} r={9} className="fill-accent/20" />
      <circle {...pin} r={5} strokeWidth={1.5} className="fill-accent stroke-surface" />
    </svg>
  );
}
