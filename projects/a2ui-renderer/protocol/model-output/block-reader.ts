import type {ModelOutputEvent} from './model-output-event';

/** Reads the `<a2ui>` blocks of one reply. */
export interface BlockReader {
  /** Whether the block's closing tag has been read. */
  readonly isClosed: boolean;
  readonly line: number;
  /** Begins a block, whose tag is on this line. */
  open(line: number): void;
  /** Reads up to the end of the block, or as far as it can tell, and gives the index it reached. */
  read(text: string, index: number, isLast: boolean): number;
  end(): void;
}

/** What `expressReader` gives. `surfaceId` is for a block that names no surface. */
export type ExpressReader = (
  emit: (event: ModelOutputEvent) => void,
  surfaceId?: string,
) => BlockReader;
