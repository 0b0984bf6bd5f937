// Compiled beside the generated types. An expected error that does not come fails the build.
import type { Action, Event, Refusal, Stored, View } from "./bourre.js";
import type { HandRecord, Move } from "./log.js";

export function amount(event: Event): number {
  switch (event.event) {
    case "dealt":
      return event.cards?.length ?? 0;
    case "drew":
    case "reshuffled":
      return event.count;
    case "hand_over":
      return event.result.table.rules.ante + (event.result.net["Ann"] ?? 0);
    case "played":
    case "misplayed":
      return event.card.length;
    case "stayed":
    case "folded":
    case "trick_taken":
      return event.player.length;
    default:
      return event satisfies never;
  }
}

export const cards = (action: Action): string[] => (action.action === "draw" ? action.cards : []);
export const pot = (value: Stored): number => (value.format === "bourre-view/1" ? value.pot : 0);
export const net = (record: HandRecord): number | undefined => record.result?.net?.["Ann"];
export const own: HandRecord = { players: ["Ann", "Bo"], rules: { ante: 0.5 }, "x-app": [1] };

// @ts-expect-error: a play needs a card
export const noCard: Action = { action: "play" };
// @ts-expect-error: a fold has none
export const extraCard: Action = { action: "fold", card: "AS" };
// @ts-expect-error: so does a logged play need one
export const noLoggedCard: Move = { player: "Ann", action: "play" };
// @ts-expect-error: a view has no deck
export const deck = (view: View) => view.deck;
// @ts-expect-error: no rule has this id
export const misspelt = (refusal: Refusal) => refusal.rule === "play.follow";
