import { unwrap } from '../src/engine/result';

/**
 * Starts a hosted Deal or No Deal and plays it without the screen, opening the cases from the highest number down. Each
 * seat's plan is the round that it deals in, `keep` or `swap`. It stops at the podium, or where `isThere` says.
 */
export async function playDeal(host, request, plans, isThere = ({ phase }) => phase === 'over') {
  const { primetime } = host;
  const { plan } = unwrap(await primetime.call('hostLobby'));
  let show = unwrap(await primetime.call('startHosted', { ...plan, way: 'deal', ...request }));
  const play = async (move) => {
    show = unwrap(await primetime.call('hostMove', { gameId: show.id, turn: show.turn, move }));
  };
  while (!isThere(show.room.scene)) {
    const { phase, round, onStage } = show.room.scene;
    for (const [position, { id }] of show.roll.entries()) {
      const response = { offer: plans[position] === round && 'deal', swap: plans[position] }[phase];
      if (response === 'deal' || response === 'swap') await play({ kind: 'enter', seat: id, response });
    }
    await play(show.controls.next ? { kind: 'next' } : { kind: 'case', number: onStage.at(-1) });
  }
  await primetime.page.reload();
  await host.readGame();
}
