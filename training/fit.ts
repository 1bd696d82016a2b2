import type { Grounds, Reason } from "@/lib/interpreter/ranker/aspects/aspect";
import type { Features } from "@/lib/interpreter/ranker/aspects/evidence";
import type { Weights } from "@/lib/interpreter/ranker/weights";

// Log-linear training by FTRL-Proximal (McMahan and others, 2013), whose L1 term keeps few weights.

/** The candidates of one aspect, and which are right. If none is, the right answer is none. */
export type Contest = { candidates: Grounds[]; isRight: boolean[]; weight?: number };

const RATE = 0.12;
const FACT_RATE = 0.3;
const SMOOTHING = 0.3;
const L1 = 1;
const L2 = 0.3;
const EPOCHS = 8;
/** Leaving features out at random stops any one of them from deciding alone. */
const DROPOUT = 0.35;
/** A feature of fewer rows than this gets no weights. */
const MIN_ROWS = 3;
/**
 * The share of passes on which the grammar's reading is hidden. With it always in sight, the rows
 * that the grammar gets right would teach nothing about words.
 */
const BLIND_SHARE = 0.5;
const OF_GRAMMAR = /^(@heard|(.* )?(un)?heard( |$))/;
const NEGLIGIBLE = 0.002;

class Names {
  readonly ids = new Map<string, number>();
  readonly isOfGrammar: boolean[] = [];

  idOf(name: string): number {
    const id = this.ids.get(name) ?? this.ids.size;
    if (id === this.ids.size) this.isOfGrammar.push(OF_GRAMMAR.test(name));
    this.ids.set(name, id);
    return id;
  }
}

/** One message. A cell is a label over a set of features, or a fact; a candidate sums its cells. */
type Packed = {
  bags: Int32Array[];
  /** For each cell: its bag and label, or -1 and its fact. */
  cells: Int32Array;
  contests: { members: Uint16Array; ends: Int32Array; isRight: boolean[]; weight: number }[];
};

class Parameters {
  readonly weights: Float32Array;
  private readonly sums: Float32Array;
  private readonly squares: Float32Array;

  constructor(
    size: number,
    private readonly rate: number,
    private readonly l1: number,
  ) {
    this.weights = new Float32Array(size);
    this.sums = new Float32Array(size);
    this.squares = new Float32Array(size);
  }

  step(at: number, gradient: number): void {
    const before = this.squares[at] ?? 0;
    const root = Math.sqrt(before + gradient * gradient);
    const sum =
      (this.sums[at] ?? 0) +
      gradient -
      ((root - Math.sqrt(before)) / this.rate) * (this.weights[at] ?? 0);
    this.squares[at] = root * root;
    this.sums[at] = sum;
    const excess = Math.max(0, Math.abs(sum) - this.l1);
    this.weights[at] = (-Math.sign(sum) * excess) / ((SMOOTHING + root) / this.rate + L2);
  }
}

/** A small seeded generator, so that the same corpus gives the same weights. */
function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Adds to each cell's gradient that of the contest's negative log likelihood. */
function addGradients(
  { members, ends, isRight, weight }: Packed["contests"][number],
  scores: Float64Array,
  hidden: Uint8Array,
  gradients: Float64Array,
): void {
  const odds = new Float64Array(ends.length);
  let [total, right] = [1, isRight.includes(true) ? 0 : 1];
  for (let candidate = 0, at = 0; candidate < ends.length; candidate += 1) {
    let [score, isSeen] = [0, false];
    for (; at < (ends[candidate] ?? 0); at += 1) {
      score += scores[members[at] ?? 0] ?? 0;
      isSeen ||= !hidden[members[at] ?? 0];
    }
    const own = isSeen ? Math.exp(Math.max(-50, Math.min(score, 50))) : 0;
    odds[candidate] = own;
    total += own;
    if (isRight[candidate]) right += own;
  }
  // Only the grammar had the answer.
  if (right === 0) return;
  for (let candidate = 0, at = 0; candidate < ends.length; candidate += 1) {
    const own = odds[candidate] ?? 0;
    const gradient = weight * (own / total - (isRight[candidate] ? own / right : 0));
    for (; at < (ends[candidate] ?? 0); at += 1) {
      const cell = members[at] ?? 0;
      gradients[cell] = (gradients[cell] ?? 0) + gradient;
    }
  }
}

export class Trainer {
  private readonly features = new Names();
  private readonly labels = new Names();
  private readonly facts = new Names();
  private readonly rowCounts: number[] = [];
  private readonly messages: Packed[] = [];

  /** A message that is added `times` over counts for that much more. */
  add(contests: Contest[], times = 1): void {
    const bags = new Map<Features, { number: number; cells: Map<string, number> }>();
    const factCells = new Map<string, number>();
    const cells: number[] = [];
    const cellOf = (
      known: Map<string, number>,
      name: string,
      bag: number,
      names: Names,
    ): number => {
      let cell = known.get(name);
      if (cell === undefined) {
        cell = cells.push(bag, names.idOf(name)) / 2 - 1;
        known.set(name, cell);
      }
      return cell;
    };
    const known = new Map<Reason, number[]>();
    const cellsOf = (reason: Reason): number[] => {
      const { facts, features, parts } = reason;
      const found = known.get(reason);
      if (found) return found;
      const own = facts.map((fact) => cellOf(factCells, fact, -1, this.facts));
      for (const part of parts) own.push(...cellsOf(part));
      if (features) {
        const bag = bags.get(features) ?? { number: bags.size, cells: new Map() };
        bags.set(features, bag);
        for (const label of facts) own.push(cellOf(bag.cells, label, bag.number, this.labels));
      }
      known.set(reason, own);
      return own;
    };
    const packed = contests.map(({ candidates, isRight, weight = 1 }) => {
      const members: number[] = [];
      const ends = candidates.map(({ why }) => members.push(...cellsOf(why)));
      return { members: Uint16Array.from(members), ends: Int32Array.from(ends), isRight, weight };
    });
    const ids = [...bags.keys()].map((it) =>
      Int32Array.from(it, (name) => this.features.idOf(name)),
    );
    for (const id of new Set(ids.flatMap((it) => [...it])))
      this.rowCounts[id] = (this.rowCounts[id] ?? 0) + 1;
    const message = { bags: ids, cells: Int32Array.from(cells), contests: packed };
    this.messages.push(...Array.from({ length: times }, () => message));
  }

  fit(): Weights {
    const width = this.labels.ids.size;
    const common = [...this.features.ids].filter(([, id]) => (this.rowCounts[id] ?? 0) >= MIN_ROWS);
    const offsets = new Int32Array(this.features.ids.size).fill(-1);
    for (const [at, [, id]] of common.entries()) offsets[id] = at * width;
    const ofFeatures = new Parameters(common.length * width, RATE, L1);
    const ofFacts = new Parameters(this.facts.ids.size, FACT_RATE, 0);
    const random = randomFrom(1);
    for (let epoch = 0; epoch < EPOCHS; epoch += 1) {
      const shuffled = this.messages
        .map((it) => ({ it, order: random() }))
        .sort((a, b) => a.order - b.order);
      for (const { it } of shuffled) {
        const isBlind = random() < BLIND_SHARE;
        const isShown = (id: number): boolean =>
          random() >= DROPOUT && !(isBlind && this.features.isOfGrammar[id]);
        const rows = it.bags.map((bag) =>
          bag.map((id) => (isShown(id) ? (offsets[id] ?? -1) : -1)).filter((row) => row >= 0),
        );
        const hidden = new Uint8Array(it.cells.length / 2).map((_, cell) => {
          const names = (it.cells[2 * cell] ?? 0) < 0 ? this.facts : this.labels;
          return Number(isBlind && names.isOfGrammar[it.cells[2 * cell + 1] ?? 0]);
        });
        learnFrom(it, rows, hidden, ofFeatures, ofFacts);
      }
    }
    const rowAt = (offset: number): number[] => {
      const row: number[] = [];
      ofFeatures.weights.subarray(offset, offset + width).forEach((weight, label) => {
        if (weight) row.push(label, weight * (1 - DROPOUT));
      });
      return row;
    };
    return {
      labels: this.labels.ids,
      facts: new Map([...this.facts.ids].map(([fact, id]) => [fact, ofFacts.weights[id] ?? 0])),
      features: new Map(common.map(([feature], at) => [feature, rowAt(at * width)])),
    };
  }
}

/** `rows` holds, for each bag, where the weights of its features begin. */
function learnFrom(
  { cells, contests }: Packed,
  rows: Int32Array[],
  hidden: Uint8Array,
  ofFeatures: Parameters,
  ofFacts: Parameters,
): void {
  const scores = new Float64Array(cells.length / 2).map((_, cell) => {
    const [bag = 0, name = 0] = [cells[2 * cell], cells[2 * cell + 1]];
    if (hidden[cell]) return 0;
    if (bag < 0) return ofFacts.weights[name] ?? 0;
    let score = 0;
    for (const row of rows[bag] ?? []) score += ofFeatures.weights[row + name] ?? 0;
    return score;
  });
  const gradients = new Float64Array(scores.length);
  for (const contest of contests) addGradients(contest, scores, hidden, gradients);
  for (const [cell, gradient] of gradients.entries()) {
    if (hidden[cell] || Math.abs(gradient) < NEGLIGIBLE) continue;
    const [bag = 0, name = 0] = [cells[2 * cell], cells[2 * cell + 1]];
    if (bag < 0) ofFacts.step(name, gradient);
    else for (const row of rows[bag] ?? []) ofFeatures.step(row + name, gradient);
  }
}
