/**
 * The pieces of `store.py`, in IndexedDB. They belong to the tab that last took them. Each write
 * checks that in its own transaction, so a tab that was asleep when it lost them cannot write.
 */

const PIECES = "pieces";
const OWNER = "owner";

export class Saves {
  /**
   * @param {string} name
   * @param {() => void} lost Called once another tab has taken them.
   */
  constructor(name, lost) {
    this.name = name;
    this.lost = lost;
    this.id = crypto.getRandomValues(new Uint32Array(4)).join();
    /** @type {IDBDatabase | null} */
    this.db = null;
    this.tabs = new BroadcastChannel(name);
  }

  /** @returns {Promise<Uint8Array[]>} */
  async take() {
    const all = await this.transact((pieces, owner) => {
      owner.put(this.id, OWNER);
      return pieces.getAll();
    });
    this.tabs.onmessage = () => this.keep([]);
    this.tabs.postMessage("taken");
    return all.result;
  }

  /**
   * It never settles if they have been lost.
   * @param {[Uint8Array, boolean][]} pieces Each with whether it replaces all before it.
   */
  async keep(pieces) {
    const owner = await this.transact((kept, owners) => {
      const request = owners.get(OWNER);
      request.onsuccess = () => {
        for (const [piece, whole] of request.result === this.id ? pieces : []) {
          if (whole) kept.clear();
          kept.add(piece);
        }
      };
      return request;
    });
    if (owner.result !== this.id) await new Promise(() => this.lost());
  }

  /**
   * @param {(pieces: IDBObjectStore, owner: IDBObjectStore) => IDBRequest} work
   * @returns {Promise<IDBRequest>} Once it is committed.
   */
  async transact(work) {
    try {
      this.db ??= await open(this.name);
      const transaction = this.db.transaction([PIECES, OWNER], "readwrite");
      const request = work(transaction.objectStore(PIECES), transaction.objectStore(OWNER));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      // A browser may close the connection of a sleeping tab, so a retry makes a new one.
      this.db?.close();
      this.db = null;
      throw error;
    }
  }
}

/** @type {(name: string) => Promise<IDBDatabase>} */
function open(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(PIECES, { autoIncrement: true });
      request.result.createObjectStore(OWNER);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
