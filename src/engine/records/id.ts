import * as v from 'valibot';

export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
