// What a job has printed. Stop ends the worker without warning, so the page must always have the
// latest; but a message for each line of a flood would freeze the page.

const HEAD = 8000; // the characters kept from the start of a long output
const TAIL = 2000; // and from its end
const GAP = "\n[Too much output. Some of it is left out here.]\n";
const BEHIND = "\n[Later lines may be missing.]\n";
const PROMPT_WRITES = 4000; // so many are each passed on at once
const INTERVAL = 50; // milliseconds between messages, after those

export class Output {
  #head = "";
  #tail = "";
  #gap = "";
  #writes = 0;
  #behind = false;
  #writtenAt = 0;
  #sentAt = 0;
  #send;

  /** @param {(text: string) => void} send gets the whole output so far */
  constructor(send) {
    this.#send = send;
  }

  /** @param {string} text */
  write(text) {
    const room = HEAD - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room);
    if (this.#tail.length > TAIL) {
      this.#tail = this.#tail.slice(-TAIL);
      this.#gap = GAP;
    }
    this.#writes += 1;
    this.#writtenAt = performance.now();
    if (this.#writes <= PROMPT_WRITES) {
      this.#tell(false);
    } else if (!this.#behind || this.#writtenAt - this.#sentAt >= INTERVAL) {
      this.#tell(true);
    }
  }

  flushIfQuiet() {
    if (this.#behind && performance.now() - this.#writtenAt >= INTERVAL) this.flush();
  }

  flush() {
    if (this.#behind) this.#tell(false);
  }

  /** @param {boolean} behind whether the next writes will be held back */
  #tell(behind) {
    this.#send(this.#head + this.#gap + this.#tail + (behind ? BEHIND : ""));
    this.#behind = behind;
    this.#sentAt = performance.now();
  }
}
