/** The words of the topics on shapes, remainders, mixed numbers, ratio, averages and sequences. The rules in `maths.ts` hold here too. */
export const mathsFurtherEn = {} as const;
