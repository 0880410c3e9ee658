import type { Clock } from '../../engine/questions/diagrams/everyday';
import { span } from '../../engine/questions/numbers';
import { message, type Message } from '../../messages/message';
import { circle, label, line, path, type Drawing, type Point, type Shape } from '../shapes';

const RADIUS = 130;
/** The room around the face for the minutes. */
const AROUND = 34;

/** It says where the hands are, and leaves the reading to the child. */
function descriptionOf({ hour, minute }: Clock): Message {
  if (minute === 0) return message('picture.clock.onTheHour', { hour });
  return message('picture.clock', { hour, next: (hour % 12) + 1, number: minute / 5 });
}

export function drawClock(diagram: Clock): Drawing {
  const { hour, minute, hasFives, shaded } = diagram;
  const middle = RADIUS + (hasFives ? AROUND : 0);
  const centre: Point = [middle, middle];
  const at = (minutes: number, reach: number): Point => {
    const angle = (minutes * Math.PI) / 30;
    return [middle + reach * Math.sin(angle), middle - reach * Math.cos(angle)];
  };
  const shapes: Shape[] = [];
  if (shaded > 0) {
    const arc = `A${RADIUS} ${RADIUS} 0 ${Number(shaded > 30)} 1 ${at(minute, RADIUS).join(' ')}`;
    shapes.push(
      path(`M${centre.join(' ')}L${at(minute - shaded, RADIUS).join(' ')}${arc}z`, { fill: 'tint' }),
    );
  }
  shapes.push(circle(centre, RADIUS, { stroke: 'ink', thickness: 5 }));
  for (const mark of span(0, 59)) {
    if (mark % 5 > 0) {
      shapes.push(line(at(mark, RADIUS - 8), at(mark, RADIUS - 3), { stroke: 'faint', thickness: 1.5 }));
      continue;
    }
    shapes.push(line(at(mark, RADIUS - 11), at(mark, RADIUS - 2), { stroke: 'ink', thickness: 3 }));
    shapes.push(label(at(mark, RADIUS - 29), String(mark / 5 || 12), 27));
    if (hasFives)
      shapes.push(label(at(mark, RADIUS + 20), String(mark).padStart(2, '0'), 22, { colour: 'first' }));
  }
  // The long hand stops short of the numbers, so that it hides none of them.
  shapes.push(
    line(centre, at(5 * hour + minute / 12, 52), { stroke: 'second', thickness: 11 }),
    line(centre, at(minute, 85), { stroke: 'first', thickness: 5.5 }),
    circle(centre, 8, { fill: 'ink' }),
  );
  return { width: 2 * middle, height: 2 * middle, shapes, description: descriptionOf(diagram) };
}
