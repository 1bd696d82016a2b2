import { nameOf, type Offer, type SupplierName } from "@/lib/travel/offer";
import type { CachedOffers } from "./cached-offers";
import type { Product } from "./product";
import type { SearchContext } from "./search-context";
import { type Candidate, verify } from "./verification-gate";

/** Puts offers to their suppliers, and corrects the cache by the answers. */
export class OfferVerifier<O extends Offer> {
  /** Suppliers that answered none of a batch of checks, and are not troubled further. */
  readonly silentSuppliers: SupplierName[] = [];
  private readonly unanswered: O[] = [];
  private readonly results: { name: string; supplier: string; result: string }[] = [];

  constructor(
    private readonly context: SearchContext,
    private readonly product: Product<O>,
    private readonly caches: CachedOffers<O>[],
  ) {}

  /** What may still be shown. An offer that could not be checked is left out for this turn. */
  pool(): Candidate<O>[] {
    const isInDoubt = (offer: Candidate<O>): boolean =>
      (!offer.verifiedAt && this.silentSuppliers.includes(offer.supplier)) ||
      this.unanswered.some((checked) => this.settles(checked, offer));
    return this.caches.flatMap(({ offers }) => offers).filter((offer) => !isInDoubt(offer));
  }

  /** What `derive` makes of the pool, worked out again only after a check. */
  following<T>(derive: (pool: Candidate<O>[]) => T): () => T {
    let last: { checks: number; value: T } | undefined;
    return () => {
      const checks = this.results.length;
      if (last?.checks !== checks) last = { checks, value: derive(this.pool()) };
      return last.value;
    };
  }

  get hasUnanswered(): boolean {
    return this.unanswered.length > 0;
  }

  get counts(): { verified: number; dropped: number } {
    const verified = this.results.filter(({ result }) => result === "verified").length;
    return { verified, dropped: this.results.length - verified };
  }

  async run(offers: O[]): Promise<void> {
    await Promise.all(this.caches.map((cache) => this.runAt(cache, offers)));
  }

  /** Enters the gate's verdict in the audit trail, if it checked anything. */
  record(): void {
    if (this.results.length === 0) return;
    const { verified, dropped } = this.counts;
    const verdict = dropped === 0 ? "passed" : verified > 0 ? "partial" : "blocked";
    const { kind } = this.product;
    this.context.audit({
      type: "node_verdict",
      data: { node: "verification_gate", kind, verdict, counts: { verified, dropped } },
      personal: { subjects: this.results },
    });
  }

  private async runAt(cache: CachedOffers<O>, offers: O[]): Promise<void> {
    const { supplier } = cache.source;
    const own = offers.filter((offer) => offer.supplier === supplier);
    const distinct = own.filter((offer) => offer === own.find((o) => this.settles(o, offer)));
    const answered = await Promise.all(distinct.map((offer) => this.checkOne(cache, offer)));
    if (answered.length > 1 && !answered.includes(true)) this.silentSuppliers.push(supplier);
  }

  private async checkOne(cache: CachedOffers<O>, offer: O): Promise<boolean> {
    const answer = await verify(this.context, offer, cache.source.check);
    const fresh = answer.kind === "vouched" ? answer.offers : [];
    const result = answer.kind !== "vouched" ? answer.kind : fresh.length ? "verified" : "sold_out";
    this.results.push({ name: nameOf(offer), supplier: offer.supplier, result });
    if (answer.kind === "failed") {
      this.unanswered.push(offer);
      return false;
    }
    cache.offers = [...cache.offers.filter((other) => !this.settles(offer, other)), ...fresh];
    cache.isSaved = false;
    return true;
  }

  private settles(checked: O, other: O): boolean {
    return checked.supplier === other.supplier && this.product.isCheckedWith(checked, other);
  }
}
