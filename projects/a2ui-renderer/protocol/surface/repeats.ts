import {isContainer, type Container} from '../data/data';
import type {DataModel} from '../data/data-model';
import {sizeOf, smallSize, valueSize} from '../data/size';
import {Overload, limitRefusal} from '../problem';

/** A list or a map may show in this many places at no charge, however large it is. */
const freeHoldersOfData = 8;
/** So may a text or a component. */
const freeHolders = 2;

interface Holding {
  holders: number;
  size: number;
  /** The data model's count of changes when `size` was taken. */
  measuredAt?: number;
}

/**
 * Bounds products of sizes, such as a large value that thousands of rows bind. What an agent sends
 * costs only its own size to show once; each repeat of it is charged here, until it is given back.
 */
export class Repeats {
  readonly values = new Map<unknown, Holding>();
  readonly lists = new Map<unknown, Holding>();
  /** How many times the limit applies for now. */
  allowance = 1;
  /** What is charged now. */
  size = 0;

  /** `overall` sums the charges of all the surfaces that are shown. */
  constructor(
    readonly data: DataModel,
    private readonly overall = {repeatedSize: 0},
  ) {}

  /** Charges a size, or throws if there is no room for it. A negative one gives room back. */
  charge(size: number): void {
    const {limits} = this.data;
    const share = (this.overall.repeatedSize + size) / limits.surfacesAtLimit;
    if (size > 0 && Math.max(this.size + size, share) > limits.repeatedSize * this.allowance) {
      throw new Overload(limitRefusal('Large values repeat too often', limits, 'repeatedSize'));
    }
    this.size += size;
    this.overall.repeatedSize += size;
  }
}

/** What one view or one computation has taken from `Repeats`. Each method throws past the limit. */
export class Claim {
  private held: [Map<unknown, Holding>, unknown][] = [];
  private size = 0;

  constructor(private readonly repeats: Repeats) {}

  /** Takes a value that is about to be copied or shown. */
  value(value: unknown): void {
    this.hold(this.repeats.values, value, () => sizeOf(value, true));
  }

  /** Takes a list that is about to become rows. */
  rows(list: Container): void {
    const count = Array.isArray(list) ? list.length : list.size;
    if (count * valueSize > smallSize) this.hold(this.repeats.lists, list, () => count * valueSize);
  }

  spend(size: number): void {
    const whole = Math.ceil(size);
    this.repeats.charge(whole);
    this.size += whole;
  }

  /** Gives everything back. The claim can then be used again. */
  release(): void {
    for (const [holdings, value] of this.held) {
      if (--holdings.get(value)!.holders === 0) holdings.delete(value);
    }
    this.repeats.charge(-this.size);
    this.held = [];
    this.size = 0;
  }

  private hold(holdings: Map<unknown, Holding>, value: unknown, measure: () => number): void {
    const holding = holdings.get(value) ?? {holders: 0, size: 0};
    if (holding.holders >= (isContainer(value) ? freeHoldersOfData : freeHolders)) {
      const {changes} = this.repeats.data;
      if (holding.measuredAt !== changes) [holding.size, holding.measuredAt] = [measure(), changes];
      this.spend(Math.max(0, holding.size - smallSize));
    }
    holding.holders++;
    holdings.set(value, holding);
    this.held.push([holdings, value]);
  }
}
