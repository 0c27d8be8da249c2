// A large register's checks wait in a temporary file, so that memory grows with its workers and not with its rows.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FileError } from '../../registers/files/table.ts';
import type { Scratch } from '../../registers/reconcile/check-store.ts';

/** About 60,000 checks. A smaller register never touches the disk. */
const BYTES_HELD = 8 * 2 ** 20;

/** Each text follows its length, and its key is where that starts. */
const LENGTH_BYTES = 4;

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
    return this.#read(key + LENGTH_BYTES, this.#read(key, LENGTH_BYTES).readUInt32LE()).toString();
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
  }

  #read(position: number, length: number): Buffer {
    const at = position - this.#bytesWritten;
    if (at >= 0 || this.#file === undefined) return this.#held.subarray(at, at + length);
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.#file, bytes, 0, length, position));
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
