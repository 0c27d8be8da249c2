// A large register's checks wait in a temporary file, so that memory grows with its workers and not with its rows.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Scratch } from '../../registers/files/spool.ts';
import { FileError } from '../../registers/files/table.ts';

/** Tens of thousands of checks. A smaller register never touches the disk. */
const BYTES_HELD = 8 * 2 ** 20;

/** Each text follows its length, and its key is where that starts. */
const LENGTH_BYTES = 4;

/** Texts are often wanted in the order in which they were put, so each read takes in the next few too. */
const BYTES_READ = 4096;

/** The file holds pay, so only its owner may read it, and it loses its name at once: not even a crash leaves it behind. */
function openNameless(): number {
  const path = join(tmpdir(), `us-paycheck-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}

export class ScratchFile implements Scratch {
  #held: Buffer;
  #bytesHeld = 0;
  #bytesWritten = 0;
  #file: number | undefined;
  /** The bytes that were read last, and where in the file they are. */
  readonly #window = { bytes: Buffer.allocUnsafe(BYTES_READ), start: 0, end: 0 };

  constructor(bytesHeld = BYTES_HELD) {
    this.#held = Buffer.allocUnsafe(bytesHeld);
  }

  put(text: string): number {
    const length = Buffer.byteLength(text);
    const size = LENGTH_BYTES + length;
    if (this.#bytesHeld + size > this.#held.length) this.#writeOut();
    if (size > this.#held.length) this.#held = Buffer.allocUnsafe(size);
    const at = this.#bytesHeld;
    this.#held.write(text, this.#held.writeUInt32LE(length, at));
    this.#bytesHeld += size;
    return this.#bytesWritten + at;
  }

  get(key: number): string {
    const [head, headAt] = this.#bytesAt(key, LENGTH_BYTES);
    const length = head.readUInt32LE(headAt);
    const [bytes, at] = this.#bytesAt(key + LENGTH_BYTES, length);
    return bytes.toString('utf8', at, at + length);
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
  }

  /** A buffer that holds these bytes of the file, and where they start in it. */
  #bytesAt(position: number, length: number): [Buffer, number] {
    if (position >= this.#bytesWritten || this.#file === undefined) return [this.#held, position - this.#bytesWritten];
    const window = this.#window;
    if (position < window.start || position + length > window.end) {
      if (length > window.bytes.length) window.bytes = Buffer.allocUnsafe(length);
      window.start = position;
      window.end = position + readSync(this.#file, window.bytes, 0, Math.max(length, BYTES_READ), position);
    }
    return [window.bytes, position - window.start];
  }

  #writeOut(): void {
    try {
      this.#file ??= openNameless();
      writeFileSync(this.#file, this.#held.subarray(0, this.#bytesHeld));
    } catch (error) {
      throw new FileError(
        `a register this large needs a temporary file, and ${tmpdir()} cannot take one: ${(error as Error).message}. Set TMPDIR to a folder that can.`,
      );
    }
    this.#bytesWritten += this.#bytesHeld;
    this.#bytesHeld = 0;
  }
}
