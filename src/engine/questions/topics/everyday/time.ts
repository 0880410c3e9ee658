// Telling the time. A time is written as 3:05, which needs no words and so is the same in every language.

import type { RandomStream } from '../../../random-stream';
import type { Clock } from '../../diagrams/everyday';
import { span } from '../../numbers';
import { phrase, type Phrase } from '../../phrase';
import { worked, type Line, type Working } from '../../workings/working';
import { forPairs, type Family } from '../sources';
import type { Exercise } from '../topic';
import { withSlips } from './slips';

/** A time is held as the minutes after 12:00. Any whole number will do, since the clock goes round. */
type Time = number;

const HOUR = 60;
/** The minutes from one number of the clock to the next. */
const FIVE = 5;

const remainder = (number: number, by: number): number => ((number % by) + by) % by;
const minuteOf = (time: Time): number => remainder(time, HOUR);
const hourOf = (time: Time): number => remainder(Math.floor(time / HOUR), 12) || 12;
const written = (time: Time, minute = minuteOf(time)): string =>
  `${hourOf(time)}:${String(minute).padStart(2, '0')}`;

const handsSwapped = (time: Time): Time => (minuteOf(time) / FIVE) * HOUR + (hourOf(time) % 12) * FIVE;

/** The child mixes up "past" and "to", or "o'clock" and "half past". */
function oppositeSide(time: Time): Time {
  const minute = minuteOf(time);
  return time - minute + (minute % 30 === 0 ? 30 - minute : HOUR - minute);
}

/** The child takes the number at the long hand for the minutes: 3:04 for 3:20. */
const numberAsMinutes = (time: Time): string => written(time, minuteOf(time) / FIVE || 12);

const clock = (time: Time, hasFives = false, shaded = 0): Clock => ({
  kind: 'clock',
  hour: hourOf(time),
  minute: minuteOf(time),
  hasFives,
  shaded,
});

function timeInWords(time: Time): Phrase {
  const name = { 0: 'oClock', 15: 'quarterPast', 30: 'halfPast', 45: 'quarterTo' }[minuteOf(time)];
  if (!name) return phrase('clock.itIs', { time: written(time) });
  return phrase(`clock.${name}`, { hour: hourOf(time), next: hourOf(time + HOUR), time: written(time) });
}

function reading(time: Time): Working {
  const [hour, minute] = [hourOf(time), minuteOf(time)];
  const lines: Line[] = [
    phrase(minute === 0 ? 'clock.hourAt' : 'clock.hourPast', { hour }),
    minute === 0
      ? phrase('clock.noMinutes')
      : phrase('clock.minutes', { number: minute / FIVE, minutes: minute }),
    timeInWords(time),
  ];
  return worked(phrase('clock.hands'), lines, clock(time, true, minute));
}

const whatTime = (time: Time): Exercise => ({
  text: `clock(${written(time)})`,
  wording: phrase('ask.time'),
  answer: written(time),
  mistakes: [
    numberAsMinutes(time),
    ...[
      ...withSlips([time, oppositeSide(time)], [HOUR]),
      handsSwapped(time),
      handsSwapped(oppositeSide(time)),
      oppositeSide(handsSwapped(time)),
    ].map((each) => written(each)),
  ],
  diagram: clock(time),
  hintDiagram: clock(time, true),
  working: () => reading(time),
});

/** A time and its opposite, and each of them an hour later, as the short hand can seem. */
const opposites = (time: Time): Family => ({
  exercises: forPairs([time, oppositeSide(time)], [0, HOUR], (each, later) => whatTime(each + later)),
  decoy: numberAsMinutes(time),
});

/** A time and its opposite, and each of them with its hands swapped. */
const swaps = (time: Time): Family => ({
  exercises: [time, oppositeSide(time)].flatMap((each) => [each, handsSwapped(each)]).map(whatTime),
});

const HOURS = span(0, 11);
const OTHER_FIVES = span(0, 55, FIVE).filter((minute) => minute % 15 !== 0);

export const quartersOpposite = (stream: RandomStream): Family =>
  opposites(stream.pick(HOURS) * HOUR + stream.pick([0, 15, 30]));

/** Only 12:15 and 6:15 give four different quarters of an hour. */
export const quartersSwapped = (stream: RandomStream): Family => swaps(stream.pick([0, 6]) * HOUR + 15);

export const fivesOpposite = (stream: RandomStream): Family =>
  opposites(stream.pick(HOURS) * HOUR + stream.pick(OTHER_FIVES));

export const fivesSwapped = (stream: RandomStream): Family =>
  swaps((stream.pick(OTHER_FIVES) / FIVE) * HOUR + stream.pick(OTHER_FIVES));

function countingOn(start: Time, minutes: number): Working {
  const toTheHour = HOUR - minuteOf(start);
  const later = (from: Time, by: number): Line =>
    phrase('clock.later', { start: written(from), minutes: by, time: written(from + by) });
  const [shows, diagram] = [
    phrase('clock.shows', { time: written(start) }),
    clock(start + minutes, false, minutes),
  ];
  if (minutes <= toTheHour) {
    const sum = `${minuteOf(start)} + ${minutes} = ${minuteOf(start) + minutes}`;
    return worked(phrase('clock.countOn'), [shows, sum, later(start, minutes)], diagram);
  }
  const rest = minutes - toTheHour;
  const lines = [
    shows,
    later(start, toTheHour),
    `${minutes} − ${toTheHour} = ${rest}`,
    later(start + toTheHour, rest),
  ];
  return worked(phrase('clock.toTheHour'), lines, diagram);
}

/** The mistakes forget that the hour changes, count one five too many or too few, or give the time that is shown. */
const timeLater = (start: Time, minutes: number): Exercise => ({
  text: `later(${written(start)}, ${minutes})`,
  wording: phrase('ask.timeLater', { minutes }),
  answer: written(start + minutes),
  mistakes: [start, ...withSlips([start + minutes, start + minutes - HOUR], [FIVE, HOUR])].map((each) =>
    written(each),
  ),
  diagram: clock(start),
  hintDiagram: clock(start, true),
  working: () => countingOn(start, minutes),
});

export function timesLater(stream: RandomStream): Family {
  const start = stream.pick(HOURS) * HOUR + stream.pick(span(10, 55, FIVE));
  const minutes = stream.pick(span(15, 45, FIVE));
  return {
    exercises: forPairs([0, HOUR], [0, FIVE], (hour, five) => timeLater(start + hour, minutes + five)),
    decoy: written(start),
  };
}
