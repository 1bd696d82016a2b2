import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { Stage } from "@/components/lab/stage/stage";
import { faultMenu } from "@/lab/instruments/fault-menu";
import { scenarioNamed } from "@/lab/scenarios/catalog";

type Props = { params: Promise<{ id: string }>; searchParams: Promise<{ step?: unknown }> };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: scenarioNamed((await params).id)?.title };
}

/** Plays to the end, or with `?step=3` pauses after the third step. */
export default async function ScenarioPage({ params, searchParams }: Props): Promise<ReactNode> {
  const scenario = scenarioNamed((await params).id) ?? notFound();
  const { length } = scenario.steps;
  const stepSchema = z.coerce.number().int().min(0).max(length).catch(length);
  const goal = stepSchema.parse((await searchParams).step);
  return <Stage key={scenario.id} scenario={scenario} faultMenu={faultMenu()} goal={goal} />;
}
