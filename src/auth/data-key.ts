import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * The keys derived from DATA_KEY, one for each purpose. They are private fields, so no log can print them.
 */
export class DataKey {
  /** Identifies the key without revealing it. */
  readonly checkValue: Buffer;
  readonly #sealingKey: Buffer;
  readonly #hashingKey: Buffer;

  constructor(secret: string) {
    const derive = (purpose: string): Buffer =>
      Buffer.from(hkdfSync('sha256', secret, 'assessment-queue', purpose, 32));
    this.checkValue = derive('check');
    this.#sealingKey = derive('seal');
    this.#hashingKey = derive('hash');
  }

  /** The same value gives the same hash, so it can be matched without being read. */
  hash(value: string | Buffer): Buffer {
    return createHmac('sha256', this.#hashingKey).update(value).digest();
  }

  seal(value: Buffer): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#sealingKey, nonce);
    return Buffer.concat([nonce, cipher.update(value), cipher.final(), cipher.getAuthTag()]);
  }

  /** Throws if it was sealed with another key, or has been changed. */
  open(sealed: Buffer): Buffer {
    const decipher = createDecipheriv(CIPHER, this.#sealingKey, sealed.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    const body = sealed.subarray(NONCE_BYTES, -TAG_BYTES);
    return Buffer.concat([decipher.update(body), decipher.final()]);
  }
}
