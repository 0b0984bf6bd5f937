// A game's snapshot and the pace in the browser's storage, which every tab shares, and which may be full or blocked.

function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

// Returns whether it worked. `null` removes the key.
function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

// One pace serves every game.
export function rememberPace(select) {
  const key = "bourre-pace";
  const kept = stored(key);
  if ([...select.options].some(({ value }) => value === kept)) select.value = kept;
  select.onchange = () => store(key, select.value);
}

export class GameStore {
  #key;
  #asideKey;
  #lastSeen = null; // what this tab last read or wrote
  #behind = false; // whether the last write failed, so that this tab alone has the latest moves
  #stranded = null; // an unreadable snapshot that there was no room to move

  constructor(name) {
    this.#key = `bourre-game/${name}`;
    this.#asideKey = `bourre-unreadable-game/${name}`;
  }

  read() {
    return (this.#lastSeen = stored(this.#key));
  }

  // Returns whether the snapshot was kept. It never writes over one that this tab has not taken up.
  write(snapshot) {
    const kept = !this.#changedElsewhere() && !this.#stranded && store(this.#key, snapshot);
    if (kept) this.#lastSeen = snapshot;
    this.#behind = !kept;
    return kept;
  }

  // Whether another tab has moved the game on, and this one can follow it without loss.
  overtaken() {
    return this.#changedElsewhere() && !this.#behind;
  }

  #changedElsewhere() {
    return ![null, "", this.#lastSeen].includes(stored(this.#key));
  }

  // An unreadable snapshot may still hold a log, so it stays until it has been downloaded.
  setAside(snapshot) {
    const all = [this.unreadable, snapshot].filter(Boolean).join("\n");
    this.#stranded = store(this.#asideKey, all) ? null : all;
  }

  get unreadable() {
    return this.#stranded ?? stored(this.#asideKey);
  }

  forgetUnreadable() {
    this.#stranded = null;
    store(this.#asideKey, null);
  }
}
