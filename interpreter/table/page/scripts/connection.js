// The socket to the server. It comes back by itself after a sleep, a lost network or a restart of the server.

const PROTOCOL = 1;
const FINAL = 4000; // the close code after which there is no use in trying again
const PATIENCE = 8000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {resolve: (reply: never) => void, reject: (error: Error) => void}>} */
  #asked = new Map();
  #nextId = 1;
  #failures = 0;
  #retry = 0;
  #heard = 0;
  #isOver = false;
  #path;
  #listener;

  /**
   * @param {string} path
   * @param {{
   *   hello: () => object,
   *   message: (message: Message) => void,
   *   lost: (reason: string, isFinal: boolean) => void,
   * }} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#open();
    // A socket that died while the phone slept still looks open, and only silence gives it away.
    setInterval(() => this.#check(PATIENCE), 2 * PATIENCE);
    addEventListener("online", () => this.#check(2000));
    document.addEventListener("visibilitychange", () => this.#check(2000));
  }

  /** Rejects with the server's refusal, whose `cause` is the whole reply. @type {Ask} */
  ask = (action, fields = {}) =>
    new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) return reject(new Error("There is no connection just now."));
      const id = this.#nextId++;
      this.#asked.set(id, { resolve, reject });
      this.#socket.send(JSON.stringify({ ...fields, do: action, id }));
      if (action !== "ping") this.#expectNews(PATIENCE);
    });

  /** Starts again with a new hello. */
  renew() {
    if (this.#isOver) return;
    this.#drop();
    this.#open();
  }

  #open() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.#path}`);
    this.#socket = socket;
    this.#expectNews(PATIENCE);
    socket.onopen = () => socket.send(JSON.stringify({ protocol: PROTOCOL, ...this.#listener.hello() }));
    socket.onclose = ({ code, reason }) => this.#lose(reason, code === FINAL);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#heard += 1;
      if (message.type === "night") this.#failures = 0;
      if (message.type !== "reply") return this.#listener.message(message);
      const asked = this.#asked.get(message.id);
      this.#asked.delete(message.id);
      if (message.refused) asked?.reject(new Error(message.refused, { cause: message }));
      else asked?.resolve(/** @type {never} */ (message));
    };
  }

  /** @param {number} patience */
  #check(patience) {
    if (this.#isOver || document.hidden) return;
    if (!this.#socket) this.#open();
    else if (this.#socket.readyState === WebSocket.OPEN) {
      // If this fails the connection is lost, which is reported by itself.
      this.ask("ping").catch(() => {});
      this.#expectNews(patience);
    }
  }

  /** @param {number} patience */
  #expectNews(patience) {
    const [socket, heard] = [this.#socket, this.#heard];
    setTimeout(() => socket === this.#socket && heard === this.#heard && this.#lose("", false), patience);
  }

  #drop() {
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = null;
    for (const { reject } of this.#asked.values()) reject(new Error("The connection was lost."));
    this.#asked.clear();
  }

  /** @param {string} reason @param {boolean} isFinal */
  #lose(reason, isFinal) {
    this.#drop();
    this.#isOver = isFinal;
    this.#listener.lost(reason, isFinal);
    if (!isFinal) this.#retry = setTimeout(() => this.#open(), Math.min(4000, 250 * 2 ** this.#failures++));
  }
}
