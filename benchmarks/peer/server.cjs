// The peer of benchmarks/load.py: a trivial dice game, served from memory by boardgame.io.
const { Server } = require("boardgame.io/server");

const dice = {
  name: "dice",
  setup: () => ({ die: 0, totals: [0, 0, 0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: ({ G, random, playerID }) => {
      G.die = random.D6();
      G.totals[playerID] += G.die;
    },
  },
};

Server({ games: [dice], origins: [] })
  .run({ port: { port: Number(process.argv[2]), host: "127.0.0.1" } })
  .catch(console.error);
