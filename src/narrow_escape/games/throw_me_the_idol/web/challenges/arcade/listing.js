/** The cards that the arcade offers. A test holds them to `challenges/deck.py`. */

export const CARDS = [
  { id: "throw-me-the-idol", shape: "ladder", perTeam: 2 },
  { id: "pressure-plate", shape: "ladder", perTeam: 1 },
  { id: "arrow-alley", shape: "block", perTeam: 1 },
  { id: "the-swap", shape: "ladder", perTeam: 1 },
  { id: "whip-swing", shape: "ladder", perTeam: 1 },
  { id: "quick-draw", shape: "duel", perTeam: 1 },
  { id: "blind-passage", shape: "ladder", perTeam: 2 },
  { id: "idol-balance", shape: "duel", perTeam: 1 },
  { id: "boulder-run", shape: "duel", perTeam: 1 },
  { id: "tarantula-bluff", shape: "block", perTeam: 1 },
  { id: "dark-steps", shape: "ladder", perTeam: 1 },
  { id: "spider-brush", shape: "ladder", perTeam: 2 },
];
