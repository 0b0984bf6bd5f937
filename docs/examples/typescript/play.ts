// Plays one hand through `bourre-rules serve`. Arguments: a preset's name, and a seed.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Action, Card, Event, Hand, Settlement, Table, View } from "./bourre.js";

interface Methods {
  new_table(params: { players: string[]; rules: string; chips: number }): Table;
  shuffle(params: { seed: string | null }): Card[];
  deal(params: { table: Table; deck: Card[] }): Hand;
  view(params: { hand: Hand; player: string | null }): View;
  apply(params: { hand: Hand; player: string; action: Action }): Hand;
  settle(params: { hand: Hand }): Settlement;
  describe(params: { value: Event }): string;
}

const server = spawn("bourre-rules", ["serve"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
let id = 0;

async function call<M extends keyof Methods>(method: M, params: Parameters<Methods[M]>[0]) {
  server.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }) + "\n");
  const line = await replies.next();
  if (line.done) throw new Error("bourre-rules serve has stopped");
  const reply = JSON.parse(line.value);
  if (reply.error) throw new Error(reply.error.message, { cause: reply.error.data });
  return reply.result as ReturnType<Methods[M]>;
}

// Keep trumps, and fold without one. The view says what is allowed.
function choose(view: View): Action {
  const [card] = view.legal_cards;
  if (card) return { action: "play", card };
  const plain = view.cards.filter((held) => !held.endsWith(view.trump));
  if (view.can_fold && plain.length === view.cards.length) return { action: "fold" };
  if (view.phase === "declare") return { action: "stay" };
  return { action: "draw", cards: plain.slice(0, view.discard_limit) };
}

const [rules = "standard", seed = null] = process.argv.slice(2);
const table = await call("new_table", { players: ["Ann", "Bo", "Cy", "Di"], rules, chips: 20 });
let hand = await call("deal", { table, deck: await call("shuffle", { seed }) });
let seen = await call("view", { hand, player: null });
while (seen.turn !== null) {
  const player = seen.turn;
  const action = choose(await call("view", { hand, player }));
  hand = await call("apply", { hand, player, action });
  seen = await call("view", { hand, player: null });
}
for (const event of seen.events) {
  console.log(await call("describe", { value: { format: "bourre-event/1", ...event } }));
}
console.log(JSON.stringify((await call("settle", { hand })).net));
server.stdin.end();
