import { readFileSync } from "node:fs";
import { packagePath } from "@/lib/platform/files/package-root";
import { lazy } from "@/lib/travel/lazy";
import type { Reason } from "./aspects/aspect";
import type { Features } from "./aspects/evidence";

/** Most features say nothing of most labels, so each lists its own: label, weight, label, weight. */
export type Weights = {
  labels: Map<string, number>;
  facts: Map<string, number>;
  features: Map<string, number[]>;
};

export const WEIGHTS_FILE = "lib/interpreter/ranker/weights.tsv";
/** Weights are stored as whole numbers. */
const SCALE = 20;
const FACT = "=";
/** A smaller weight is not worth its place. */
const LEAST = 0.04;

/** The labels on the first line, then a line for each fact and each feature. */
export function formatWeights({ labels, facts, features }: Weights): string {
  const whole = (weight: number): number => Math.round(weight * SCALE);
  const factLines = [...facts].flatMap(([fact, it]) =>
    whole(it) ? `${FACT} ${fact}\t${whole(it)}` : [],
  );
  const featureLines = [...features].flatMap(([feature, row]) => {
    const pairs = row.flatMap((it, at) =>
      at % 2 === 1 && Math.abs(it) >= LEAST ? [row[at - 1], whole(it)] : [],
    );
    return pairs.length > 0 ? `${feature}\t${pairs.join(" ")}` : [];
  });
  return [[...labels.keys()].join("\t"), ...factLines.sort(), ...featureLines.sort()].join("\n");
}

export function parseWeights(text: string): Weights {
  const [head = "", ...lines] = text.split(/\r?\n/);
  const weights: Weights = {
    labels: new Map(head.split("\t").map((label, at) => [label, at])),
    facts: new Map(),
    features: new Map(),
  };
  for (const line of lines) {
    const [name = "", row = ""] = line.split("\t");
    const numbers = row
      .split(" ")
      .map((it, at) => (at % 2 === 1 ? Number(it) / SCALE : Number(it)));
    if (numbers.length === 1) weights.facts.set(name.slice(FACT.length + 1), Number(row) / SCALE);
    else weights.features.set(name, numbers);
  }
  return weights;
}

export const trainedWeights = lazy(() =>
  parseWeights(readFileSync(packagePath(WEIGHTS_FILE), "utf8")),
);

/** Scores the candidates of one message. Each set of features is summed once, for every label. */
export function scorerOf({ labels, facts, features }: Weights): (reason: Reason) => number {
  const summed = new Map<Features, Float32Array>();
  function sumsOf(names: Features): Float32Array {
    const sums = new Float32Array(labels.size);
    for (const name of names) {
      const row = features.get(name) ?? [];
      for (let at = 0; at < row.length; at += 2) {
        const label = row[at] ?? 0;
        sums[label] = (sums[label] ?? 0) + (row[at + 1] ?? 0);
      }
    }
    summed.set(names, sums);
    return sums;
  }
  function scoreOf(reason: Reason): number {
    if (reason.score !== undefined) return reason.score;
    const sums = reason.features && (summed.get(reason.features) ?? sumsOf(reason.features));
    let score = 0;
    for (const part of reason.parts) score += scoreOf(part);
    for (const fact of reason.facts)
      score += (facts.get(fact) ?? 0) + (sums?.[labels.get(fact) ?? -1] ?? 0);
    reason.score = score;
    return score;
  }
  return scoreOf;
}
