import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Stage } from "@/components/lab/stage/stage";
import { faultMenu } from "@/lab/instruments/fault-menu";
import { FREE_PLAY } from "@/lab/scenarios/free-play";

export const metadata: Metadata = { title: FREE_PLAY.title };

export default function FreePlayPage(): ReactNode {
  return <Stage scenario={FREE_PLAY} faultMenu={faultMenu()} goal={0} />;
}
