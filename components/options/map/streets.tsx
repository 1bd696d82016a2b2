import "maplibre-gl/dist/maplibre-gl.css";
import { Map as StreetMap } from "maplibre-gl";
import { type ReactNode, useEffect, useRef } from "react";
import type { Camera } from "./layout";

type Props = { styleUrl: string } & Pick<Camera, "center" | "zoom">;

/** The operator's street map, held still behind the pins. */
export function Streets({ styleUrl, center: { longitude, latitude }, zoom }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const map = useRef<StreetMap>(null);

  useEffect(() => {
    if (!frame.current) return;
    try {
      map.current = new StreetMap({
        container: frame.current,
        style: styleUrl,
        interactive: false,
      });
    } catch {
      // A browser with no WebGL keeps the pins on their plain ground.
    }
    return () => map.current?.remove();
  }, [styleUrl]);
  useEffect(() => {
    map.current?.jumpTo({ center: [longitude, latitude], zoom });
  }, [longitude, latitude, zoom]);

  return <div ref={frame} className="absolute! inset-0" />;
}
