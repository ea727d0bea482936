// Has a bot choose a move in another thread, so that the page stays alive meanwhile.
/** @import { Game } from "./game.js" */
/** @import { Move } from "./types.js" */
import { BOTS, REQUESTS } from "./generated.js";
import { compiled, Reply, seedNumbers } from "./kernel.js";
import { page } from "./page.js";

const source = URL.createObjectURL(new Blob([page.worker], { type: "text/javascript" }));

/**
 * The same deal and the same moves always get the same answer.
 * @param {Game} game
 * @param {string} bot
 * @param {AbortSignal} signal after it, the promise never settles
 * @returns {Promise<Move>}
 */
export function botMove(game, bot, signal) {
  const [low, high] = seedNumbers(game.seed ?? 0);
  const seed = [low, high ^ (game.turns.length << 16)];
  const request = [REQUESTS.TELL_BOT_MOVE, BOTS.indexOf(bot), ...seed];
  const requests = [...game.requests(), request];
  return new Promise((resolve) => {
    // Some previews in mail programs allow no thread. A short wait is better than no game.
    const thinkHere = () => setTimeout(() => signal.aborted || resolve(game.ask(request).move()));
    try {
      const worker = new Worker(source);
      const { port1, port2 } = new MessageChannel();
      const end = () => {
        worker.terminate();
        port1.close();
      };
      signal.addEventListener("abort", end);
      port1.onmessage = ({ data }) => {
        end();
        resolve(new Reply(game.setting, data).move());
      };
      worker.onerror = (event) => {
        event.preventDefault();
        end();
        thinkHere();
      };
      worker.postMessage({ compiled, requests }, [port2]);
    } catch {
      thinkHere();
    }
  });
}
