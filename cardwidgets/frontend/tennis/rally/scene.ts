import type { CourtScene, CourtWidgetTraits, HandScene, RallyFrame } from "../../scenes";
import type { Host } from "../../shared/host/host";

export type CourtHost = Host<CourtWidgetTraits>;

/** The seats whose hands are on show. */
export function seatsShown(hands: string): (0 | 1)[] {
  return ([0, 1] as const).filter((seat) => ["both", ["first", "second"][seat]].includes(hands));
}

/** A frame's court, with only those hands. */
export function seenWith({ court, hiding }: RallyFrame, shown: string): CourtScene {
  const { hands, told } = court;
  const seen = (hand: HandScene, seat: 0 | 1): HandScene =>
    seatsShown(shown).includes(seat) ? hand : { ...hand, cards: [] };
  return {
    ...court,
    hands: hands && [seen(hands[0], 0), seen(hands[1], 1)],
    told: told && { ...told, ...hiding?.[shown] },
  };
}
