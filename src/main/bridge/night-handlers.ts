import type { Handlers, NightCall } from '../../contract/calls';
import { ok } from '../../engine/result';
import type { Nights } from '../night/nights';

export const createNightHandlers = (nights: Nights): Pick<Handlers, NightCall> => ({
  nightLobby: () => ok(nights.lobby),
  carryOnNight: () => ok({ night: nights.carryOn() }),
  startNight: (request) => nights.start(request),
  askFinger: ({ playerId }) => nights.askFinger(playerId),
  answerFinger: ({ playerId, response }) => nights.answerFinger(playerId, response),
  playTurn: ({ playerId }) => nights.playTurn(playerId),
  changeTurn: ({ playerId, change }) => nights.changeTurn(playerId, change),
  endNight: () => nights.end(),
});
