import type { Handlers, HostingCall } from '../../contract/calls';
import type { ShownHosted } from '../../contract/hosting';
import { parsePrizeList } from '../../engine/hosting/prize-lists';
import type { HostedState } from '../../engine/hosting/state';
import { parseOffer } from '../../engine/hosting/typed-offer';
import { roomView } from '../../engine/hosting/view';
import type { OwnUnit, Unit } from '../../engine/prize';
import { andThen, ok, present, refuse, type Result } from '../../engine/result';
import { amountIn } from '../../messages/figures';
import type { Message } from '../../messages/message';
import type { Words } from '../../messages/words';
import type { Classes } from '../classes/classes';
import type { Clock } from '../clock';
import type { Advisor } from '../games/advisor/advisor';
import { randomSeed } from '../games/new-game';
import { HostSetup } from '../hosting/host-setup';
import type { LiveShow } from '../hosting/live-show';
import { repairsOf } from '../hosting/repairs';
import type { AppLanguage } from '../language';
import type { Library } from '../packs/library';
import type { Phones } from '../phones/phones';
import type { Storage } from '../storage/storage';
import type { Projector } from '../window/projector';
import type { ShowViews } from './show-views';

export interface HostingParts {
  storage: Storage;
  language: AppLanguage;
  library: Library;
  classes: Classes;
  clock: Clock;
  hosted: LiveShow;
  projector: Projector;
  phones: Phones;
  views: ShowViews;
}

/** Gives the words or sign that a person would type beside an amount. For the app's own money, they are taken from its wording. */
function asTyped(unit: Unit, words: Words): OwnUnit {
  const around = (amount: number): string => words.say(amountIn(unit, amount)).replace(/\d/g, '').trim();
  return 'id' in unit ? { one: around(100), other: around(200) } : unit;
}

/** Asks the advisor for the least offer that a balanced player would take. */
async function adviceOn(state: HostedState, advisor: Advisor): Promise<Result<number, Message>> {
  const { options } = state.record;
  const { scene } = roomView(state);
  if (scene.way !== 'deal' || scene.phase !== 'offer' || options.way !== 'deal')
    return refuse({ id: 'host.notNow' });
  if (options.board !== 'us' || options.banker === 'person') return refuse({ id: 'host.notNow' });
  const remaining = scene.tiles.filter(({ isGone }) => !isGone).map(({ amount }) => present(amount));
  const advice = await advisor.advise(
    options.banker,
    remaining,
    present(scene.offers.at(-1)?.amount),
    'balanced',
  );
  return andThen(advice, ({ threshold }) => ok(threshold));
}

/** The handlers of the calls that the hosting screens make. */
export function createHostingHandlers(
  { storage, language, library, classes, clock, hosted, projector, phones, views }: HostingParts,
  advisor: Advisor,
): Pick<Handlers, HostingCall> {
  const setup = new HostSetup({ storage, language, library, classes, clock, hosted });
  const shownAfter = (change: Result<null, Message>): Result<ShownHosted, Message> =>
    andThen(change, () => {
      views.update();
      return ok(present(views.forHost));
    });
  return {
    hostLobby: () => ok(setup.lobby),
    rememberPlan: ({ was, plan }) => {
      setup.remember(was, plan);
      views.update();
      return ok(null);
    },
    markAbsent: ({ classId, absentIds }) => {
      setup.absences.mark(classId, absentIds);
      return ok(null);
    },
    pickableQuestions: ({ packId, classId }) => setup.pickable(packId, classId),
    prizeLists: () => ok(setup.lists),
    previewPrizes: (draft) => parsePrizeList(draft, 'preview'),
    savePrizes: ({ draft, was }) => setup.saveList(draft, was),

    startHosted: (request) => shownAfter(setup.start(request, randomSeed())),
    showHosted: ({ gameId }) => shownAfter(hosted.show(gameId)),
    hostMove: ({ move, ...at }) => shownAfter(hosted.move(at, move)),
    hostUndo: (at) => shownAfter(hosted.undo(at)),
    hostOffer: ({ text, ...at }) => {
      const prize = andThen(hosted.stateAt(at), (state) =>
        parseOffer(text, asTyped(roomView(state).scene.unit, language.words), state.record.options),
      );
      return shownAfter(andThen(prize, (offered) => hosted.move(at, { kind: 'offer', prize: offered })));
    },
    hostRepairs: (at) =>
      andThen(hosted.stateAt(at), (state) => ok(repairsOf(state, projector.isConsolePrivate))),
    hostAdmit: ({ playerId, ...at }) => shownAfter(hosted.admit(at, playerId)),
    hostContestant: ({ who, ...at }) => shownAfter(hosted.seatContestant(at, who, library, randomSeed())),
    hostAdvice: async (at) => {
      const state = hosted.stateAt(at);
      const advice = state.ok ? await adviceOn(state.value, advisor) : state;
      return storage.act(() =>
        shownAfter(andThen(advice, (threshold) => hosted.move(at, { kind: 'advice', threshold }))),
      );
    },
    hostedOnScreen: () => ok(views.forHost),
    changeDoor: (change) => shownAfter(phones.change(change)),
    setBlank: ({ isBlank }) => shownAfter(hosted.setBlank(isBlank)),
    changeTimer: ({ change }) => shownAfter(hosted.changeTimer(change)),
    setEnlarged: ({ isEnlarged }) => shownAfter(hosted.setEnlarged(isEnlarged)),
    leaveHosted: ({ gameId }) => {
      hosted.leave(gameId);
      views.update();
      return ok(null);
    },

    projectorDisplays: () => ok(projector.choices),
    setProjector: ({ isOpen, displayId }) => {
      if (isOpen) projector.open(language.words.t('projector.title'), displayId);
      else projector.close();
      return ok(null);
    },
    confirmPrivate: () => {
      projector.confirmPrivate();
      return ok(null);
    },
    projection: () => ok(views.projection),
  };
}
