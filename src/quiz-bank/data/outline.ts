// Draws the outline of a country from Natural Earth's map, which the package `world-atlas` holds.

import { geoArea, geoAzimuthalEqualArea, geoBounds, geoCentroid, geoPath } from 'd3-geo';
import type { MultiPolygon, Polygon, Position } from 'geojson';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { present } from '../../engine/result';

export type Atlas = Topology<{ countries: GeometryCollection }>;

/** An island is left out if it lies more than this many degrees from the rest, as Alaska and the Canaries do. */
const WIDEST_SEA = 2.5;
const MARGIN = 36;

const asPolygon = (coordinates: Position[][]): Polygon => ({ type: 'Polygon', coordinates });

type Bounds = ReturnType<typeof geoBounds>;

const areNear = (
  [[aWest, aSouth], [aEast, aNorth]]: Bounds,
  [[bWest, bSouth], [bEast, bNorth]]: Bounds,
): boolean => Math.max(aWest - bEast, bWest - aEast, aSouth - bNorth, bSouth - aNorth) < WIDEST_SEA;

/** The largest piece of land, with the islands that can be reached from it in short crossings. */
function mainland(polygons: Polygon[]): MultiPolygon {
  const pieces = polygons
    .map((polygon) => ({ polygon, area: geoArea(polygon), bounds: geoBounds(polygon) }))
    .sort((a, b) => b.area - a.area);
  const reached = new Set(pieces.slice(0, 1));
  for (const from of reached)
    for (const piece of pieces) if (areNear(from.bounds, piece.bounds)) reached.add(piece);
  return { type: 'MultiPolygon', coordinates: [...reached].map(({ polygon }) => polygon.coordinates) };
}

function polygonsOf(atlas: Atlas, country: string): Polygon[] {
  // The atlas knows a country by its UN number, which `Intl` turns into its two letters.
  const geometries = atlas.objects.countries.geometries.filter(
    ({ id }) => id && new Intl.Locale(`und-${id}`).region === country,
  );
  return feature(atlas, { type: 'GeometryCollection', geometries }).features.flatMap(({ geometry }) => {
    if (geometry.type === 'Polygon') return [geometry];
    return geometry.type === 'MultiPolygon' ? geometry.coordinates.map(asPolygon) : [];
  });
}

export function outlineAsSvg(atlas: Atlas, country: string, width: number, height: number): string {
  const land = mainland(polygonsOf(atlas, country));
  const [longitude, latitude] = geoCentroid(land);
  const projection = geoAzimuthalEqualArea()
    .rotate([-longitude, -latitude])
    .fitExtent(
      [
        [MARGIN, MARGIN],
        [width - MARGIN, height - MARGIN],
      ],
      land,
    );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
    <rect width="100%" height="100%" fill="#dceefb"/>
    <path d="${present(geoPath(projection)(land))}" fill="#2f9e6b" stroke="#145c3c" stroke-width="2" stroke-linejoin="round"/>
  </svg>`;
}
