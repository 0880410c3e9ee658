// These functions run inside the page, so that the debugger's round trips are not measured.

/** Times each move of whole games, from the call to main's reply. */
export async function timeMoves(games) {
  const times = { any: [], last: [] };
  for (let count = 0; count < games; count++) {
    const setup = { show: 'deal', options: { banker: 'tv' } };
    let { game } = (await window.api.call('start', { source: { from: 'random', setup } })).value;
    while (!game.result) {
      const start = performance.now();
      game = (
        await window.api.call('move', { gameId: game.id, turn: game.turn, move: game.view.legalMoves[0] })
      ).value;
      times[game.result ? 'last' : 'any'].push(performance.now() - start);
    }
  }
  return times;
}

/** Plays whole games of the two shows in turn, from Home to Home, by pressing what is on screen. */
export async function playOnScreen(games) {
  const MOST_FRAMES = 1000;
  const frame = () => new Promise(requestAnimationFrame);
  const find = (selector) => document.querySelector(selector);
  const press = async (selector) => {
    while (!find(selector)) await frame();
    find(selector).click();
    await frame();
  };
  for (let count = 0; count < games; count++) {
    await press(`section[data-show=${count % 2 ? 'deal' : 'millionaire'}] .primary`);
    for (let frames = 0; !find('[aria-label=Result]'); frames++) {
      if (frames > MOST_FRAMES) throw new Error(`Stuck at: ${document.body.innerText}`);
      (
        find('.instruction button') ??
        find(':is([aria-label=Answers], [aria-label=Cases], [aria-label=Offer]) :enabled')
      )?.click();
      await frame();
    }
    await press('[aria-label=Home]');
  }
}

/** Starts recording the time between each frame and the next. */
export function watchFrames() {
  window.frameGaps = [];
  const onFrame = (last) => (now) => {
    if (last) window.frameGaps.push(now - last);
    requestAnimationFrame(onFrame(now));
  };
  requestAnimationFrame(onFrame(0));
}

/**
 * Starts recording the time from each key press to its paint. Chromium reports only times of 16 ms or more, rounded to
 * 8 ms.
 */
export function watchKeys() {
  window.keyDelays = new Map();
  addEventListener('keydown', ({ timeStamp }) => window.keyDelays.set(timeStamp, 16), true);
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries()) {
      if (name === 'keydown') window.keyDelays.set(startTime, duration);
    }
  }).observe({ type: 'event', durationThreshold: 16 });
}

/** Times the calls behind three screens, from the call to main's reply. */
export async function timeScreens(rounds) {
  const source = { from: 'practice', topics: [] };
  const times = { progress: [], history: [], start: [] };
  const timed = async (name, request) => {
    const start = performance.now();
    const { value } = await window.api.call(name, request);
    times[name].push(performance.now() - start);
    return value;
  };
  let replace = (await window.api.call('lobby')).value.openGames.find(({ kind }) => kind === 'practice')?.id;
  for (let round = 0; round < rounds; round++) {
    await timed('progress');
    await timed('history');
    replace = (await timed('start', { source, replace })).game.id;
  }
  return times;
}

/**
 * Times the call that starts each kind of game, taking the kinds in turn. Each new game replaces the unfinished one.
 */
export async function timeStarts([sources, rounds]) {
  const times = Object.fromEntries(Object.keys(sources).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, source] of Object.entries(sources)) {
      const { openGames } = (await window.api.call('lobby')).value;
      const [show, kind] = source.setup ? [source.setup.show, 'random'] : ['millionaire', 'practice'];
      const replace = openGames.find((game) => game.show === show && game.kind === kind)?.id;
      const start = performance.now();
      const started = await window.api.call('start', { source, replace });
      times[name].push(performance.now() - start);
      if (!started.value?.game) throw new Error(`${name} did not start`);
    }
  }
  return times;
}

/** Starts recording when each new instruction for the room is drawn. The time is taken just after its frame. */
export function watchPaints() {
  const prompt = () => document.querySelector('.bar > p, .projector main > p').textContent.trim();
  let last = prompt();
  window.paints = [];
  new MutationObserver(() => {
    if (prompt() === last) return;
    last = prompt();
    requestAnimationFrame(() =>
      setTimeout(() => window.paints.push(performance.timeOrigin + performance.now())),
    );
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}
